//! Seals a game's ticks as they fall due, and runs the simulation only when something depends on it.
//!
//! Sealing a tick fixes its inputs, and the rest follows from those. Most ticks have none, and a full server
//! that stepped every table for each of them would spend its time on cache misses.

use std::time::Duration;

use faracre_rules::{Pilot, Seat, Ticks};

use super::inlet::Inlets;
use faracre_record::{Host, InputSource, Pace};

/// A little over a beat, for a table at which nobody is listening.
const LONGEST_UNCOUNTED: Duration = Duration::from_millis(60);

pub struct Sealer {
    pub pace: Pace,
    /// The ticks between the simulation's and this have no input from any person.
    sealed: Ticks,
    /// These two are as of the simulation's last step.
    only_bots_act: bool,
    patience_ends: Ticks,
}

impl Sealer {
    pub fn new(host: &Host, speed: f64) -> Self {
        Self {
            pace: Pace::new(speed, 1.0),
            sealed: host.view().tick(),
            only_bots_act: false,
            patience_ends: Ticks::ZERO,
        }
    }

    pub fn only_bots_act(&self) -> bool {
        self.only_bots_act
    }

    /// Every frame before this tick has been made.
    pub fn known(&self, host: &Host) -> Ticks {
        host.quiet_until().min(self.sealed)
    }

    /// Makes the frames of all the ticks that are sealed.
    pub fn make_known(&mut self, host: &mut Host, inlets: &mut Inlets) {
        self.count_ticks(host, inlets, false);
        if self.known(host) < self.sealed {
            self.step(host, inlets);
        }
    }

    pub fn catch_up(&mut self, host: &mut Host, inlets: &mut Inlets) {
        self.count_ticks(host, inlets, false);
        self.step(host, inlets);
    }

    /// The new pilot has no say in the ticks that are sealed.
    pub fn set_pilot(
        &mut self,
        host: &mut Host,
        inlets: &mut Inlets,
        seat: Seat,
        pilot: Option<Box<dyn Pilot>>,
    ) {
        self.catch_up(host, inlets);
        host.set_pilot(seat, pilot);
        self.take_stock(host, inlets);
    }

    pub fn advance(&mut self, now: Duration, host: &mut Host, inlets: &mut Inlets) {
        let has_input = inlets.need_state();
        if has_input {
            self.count_ticks(host, inlets, false);
        }
        self.pace.wind(now);
        // While only bots act, it takes the simulation to say how many ticks a stretch of time holds, since
        // fast-forward stops when a person is needed. So the time is sealed, and its ticks are counted later.
        if has_input || !self.only_bots_act || self.pace.owes(LONGEST_UNCOUNTED) {
            self.count_ticks(host, inlets, true);
        }
    }

    /// Turns the time that has passed into ticks. Those of a time that was sealed earlier take no new input.
    fn count_ticks(&mut self, host: &mut Host, inlets: &mut Inlets, is_open: bool) {
        while !host.is_over() && self.pace.take_tick(self.only_bots_act) {
            if self.sealed >= self.patience_ends || is_open && inlets.need_state() {
                host.play_until(self.sealed, inlets);
                if !host.is_over() {
                    inlets.inputs(host.view()).into_iter().for_each(|(seat, input)| host.submit(seat, input));
                }
                self.sealed += Ticks::ONE;
                self.step(host, inlets);
            } else if self.only_bots_act {
                self.stride(host, inlets);
            } else {
                self.sealed += Ticks::ONE;
            }
            // At once, or the beat that ends on this tick would go without it, and the next one can't carry it.
            if self.sealed.0 % inlets.check_period.0 == 0 {
                self.step(host, inlets);
                if !host.is_over() {
                    inlets.check(host.view());
                }
            }
        }
    }

    /// A step stops at an event, and a person is never needed without one.
    fn stride(&mut self, host: &mut Host, inlets: &mut Inlets) {
        let (from, period) = (self.sealed, inlets.check_period);
        let most = (Ticks::ONE + self.pace.fast_ticks_owed()).min(period - Ticks(from.0 % period.0));
        host.step_up_to(most, inlets);
        self.take_stock(host, inlets);
        self.pace.take_fast_ticks(self.sealed - from - Ticks::ONE);
    }

    fn step(&mut self, host: &mut Host, inlets: &mut Inlets) {
        if host.view().tick() < self.sealed {
            host.play_until(self.sealed, inlets);
            self.take_stock(host, inlets);
        }
    }

    fn take_stock(&mut self, host: &Host, inlets: &Inlets) {
        // A game can end short of the last tick that was sealed.
        self.sealed = host.view().tick();
        (self.only_bots_act, self.patience_ends) = (host.only_bots_act(), inlets.patience_ends(host.view()));
    }
}
