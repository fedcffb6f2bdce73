//! Seals a game's ticks as they fall due, and runs the simulation only when something depends on it.
//!
//! Sealing a tick fixes its inputs, and the rest follows from those. Most ticks have none, and a full server
//! that stepped every table for each of them would spend its time on cache misses.

use std::time::Duration;

use faracre_rules::{PerSeat, Pilot, Seat, Ticks};

use super::inlet::Inlets;
use crate::{Host, Pace, People};

pub struct Sealer {
    pub pace: Pace,
    /// The ticks between the simulation's and this have no input from any person.
    sealed: Ticks,
    has_pilot: PerSeat<bool>,
    /// These two are as of the simulation's last step.
    only_bots_act: bool,
    patience_ends: Ticks,
}

impl Sealer {
    pub fn new(host: &Host, speed: f64) -> Self {
        Self {
            pace: Pace::new(speed, 1.0),
            sealed: host.view().tick(),
            has_pilot: PerSeat::default(),
            only_bots_act: false,
            patience_ends: Ticks::ZERO,
        }
    }

    pub fn only_bots_act(&self) -> bool {
        self.only_bots_act
    }

    /// Every frame before this tick has been made.
    pub fn known(&self, host: &Host) -> Ticks {
        let view = host.view();
        if self.has_pilot.0.contains(&true) { view.tick() } else { view.quiet_until().min(self.sealed) }
    }

    /// Makes the frames of all the ticks that are sealed.
    pub fn make_known(&mut self, host: &mut Host, inlets: &mut Inlets) {
        if self.known(host) < self.sealed {
            self.catch_up(host, inlets);
        }
    }

    pub fn catch_up(&mut self, host: &mut Host, inlets: &mut Inlets) {
        if host.view().tick() < self.sealed {
            host.play_until(self.sealed, inlets);
            self.take_stock(host, inlets);
        }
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
        self.has_pilot[seat] = pilot.is_some();
        host.set_pilot(seat, pilot);
        self.take_stock(host, inlets);
    }

    pub fn advance(&mut self, now: Duration, host: &mut Host, inlets: &mut Inlets) {
        self.pace.wind(now);
        while !host.is_over() && self.pace.take_tick(self.only_bots_act) {
            // Fast-forward must stop on the very tick that a person is needed.
            if self.only_bots_act || self.sealed >= self.patience_ends || inlets.need_state() {
                host.play_until(self.sealed, inlets);
                if !host.is_over() {
                    inlets.inputs(host.view()).into_iter().for_each(|(seat, input)| host.submit(seat, input));
                }
                self.sealed += Ticks::ONE;
                self.catch_up(host, inlets);
            } else {
                self.sealed += Ticks::ONE;
            }
            // At once, or the beat that ends on this tick would go without it, and the next one can't carry it.
            if self.sealed.0 % inlets.check_period.0 == 0 {
                self.catch_up(host, inlets);
                if !host.is_over() {
                    inlets.check(host.view());
                }
            }
        }
    }

    fn take_stock(&mut self, host: &Host, inlets: &Inlets) {
        // A game can end short of the last tick that was sealed.
        self.sealed = host.view().tick();
        (self.only_bots_act, self.patience_ends) = (host.only_bots_act(), inlets.patience_ends(host.view()));
    }
}
