//! Commits a game's ticks as they fall due, and runs the simulation only when something needs its state.
//!
//! Committing a tick fixes its inputs, and everything else follows from those. Most ticks have no input, and a full
//! server that simulated every table on every tick would spend its time on cache misses.

use std::collections::VecDeque;
use std::time::Duration;

use faracre_record::{Hash, Host, InputSource, TickPacer, codec};
use faracre_rules::planet::Heading;
use faracre_rules::{PerSeat, Pilot, Seat, Stage, Ticks, View};

use super::input_queue::InputQueues;
use super::seat_activity::SeatActivity;

/// This is a little over the heartbeat interval, so it takes effect only at a table with no guest listening.
const MAX_TIME_BETWEEN_COMMITS: Duration = Duration::from_millis(60);
/// A guest that reports a desync at one of the last few checks is sent the host's state at that tick.
const MAX_HASH_CHECKS_KEPT: usize = 4;

/// A state of the game whose hash the guests compare with their own.
pub struct HashCheck {
    pub tick: Ticks,
    pub hash: Hash,
    /// The snapshot is stored encoded, which takes a third of the memory.
    pub encoded_snapshot: Vec<u8>,
}

pub struct TickCommitter {
    pub pacer: TickPacer,
    /// The newest check comes first.
    pub hash_checks: VecDeque<HashCheck>,
    hash_check_period: Ticks,
    /// No person has an input on the ticks from the simulation's current one up to this one.
    committed_until: Ticks,
    /// This field and the next two are read from the simulation after each of its steps.
    pub activities: PerSeat<SeatActivity>,
    only_bots_act: bool,
    next_auto_ready: Ticks,
}

impl TickCommitter {
    pub fn new(host: &Host, speed: f64, hash_check_period: Ticks) -> Self {
        Self {
            pacer: TickPacer::new(speed),
            hash_checks: VecDeque::new(),
            hash_check_period,
            committed_until: host.tick(),
            activities: host.view().per_seat(|_| SeatActivity::Racing),
            only_bots_act: false,
            next_auto_ready: Ticks::ZERO,
        }
    }

    pub fn only_bots_act(&self) -> bool {
        self.only_bots_act
    }

    /// The host has made every frame before this tick.
    pub fn frames_made_until(&self, host: &Host) -> Ticks {
        host.quiet_until().min(self.committed_until)
    }

    /// Simulates the committed ticks, unless they are already known to have no frames.
    pub fn simulate_if_frames_possible(&mut self, host: &mut Host, inputs: &mut InputQueues) {
        self.commit_due_ticks(host, inputs, false);
        if self.frames_made_until(host) < self.committed_until {
            self.simulate_committed_ticks(host, inputs);
        }
    }

    /// Simulates all the committed ticks.
    pub fn catch_up(&mut self, host: &mut Host, inputs: &mut InputQueues) {
        self.commit_due_ticks(host, inputs, false);
        self.simulate_committed_ticks(host, inputs);
    }

    /// Catches up first, so that the new pilot can't act on ticks that are already committed.
    pub fn set_pilot(
        &mut self,
        host: &mut Host,
        inputs: &mut InputQueues,
        seat: Seat,
        pilot: Option<Box<dyn Pilot>>,
    ) {
        self.catch_up(host, inputs);
        host.set_pilot(seat, pilot);
        self.refresh_from_simulation(host, inputs);
    }

    pub fn advance(&mut self, now: Duration, host: &mut Host, inputs: &mut InputQueues) {
        let has_input = inputs.may_have_input();
        if has_input {
            self.commit_due_ticks(host, inputs, false);
        }
        self.pacer.advance_to(now);
        // Fast-forward stops as soon as a person is needed, so while only bots act it takes the simulation to tell
        // how many ticks fit in a stretch of time. The pacer therefore keeps the time, and the ticks are counted later.
        if has_input || !self.only_bots_act || self.pacer.owes(MAX_TIME_BETWEEN_COMMITS) {
            self.commit_due_ticks(host, inputs, true);
        }
    }

    pub fn record_hash_check(&mut self, view: View) {
        let snapshot = view.snapshot();
        let (hash, encoded_snapshot) = (Hash::of_snapshot(&snapshot), codec::encode(&snapshot));
        self.hash_checks.push_front(HashCheck { tick: view.tick(), hash, encoded_snapshot });
        self.hash_checks.truncate(MAX_HASH_CHECKS_KEPT);
    }

    /// Turns the pacer's time into ticks. `takes_input` is false for time left over from an earlier call.
    fn commit_due_ticks(&mut self, host: &mut Host, inputs: &mut InputQueues, takes_input: bool) {
        while !host.is_over() && self.pacer.take_tick(self.only_bots_act) {
            if self.committed_until >= self.next_auto_ready || takes_input && inputs.may_have_input() {
                host.play_until(self.committed_until, inputs);
                if !host.is_over() {
                    inputs.inputs(host.view()).into_iter().for_each(|(seat, input)| host.submit(seat, input));
                }
                self.committed_until += Ticks::ONE;
                self.simulate_committed_ticks(host, inputs);
                self.pacer.count_in_if_bidding_opens(host.view(), self.only_bots_act);
            } else if self.only_bots_act {
                self.fast_forward_to_next_event(host, inputs);
            } else {
                self.committed_until += Ticks::ONE;
            }
            // The check can't wait: a heartbeat that ends on this tick must carry it, because the next one can't.
            if self.committed_until.0 % self.hash_check_period.0 == 0 {
                self.simulate_committed_ticks(host, inputs);
                if !host.is_over() {
                    self.record_hash_check(host.view());
                }
            }
        }
    }

    /// This can't run past the moment that a person is needed, because an event always marks that moment.
    fn fast_forward_to_next_event(&mut self, host: &mut Host, inputs: &mut InputQueues) {
        let (from, period) = (self.committed_until, self.hash_check_period);
        let max_ticks = (Ticks::ONE + self.pacer.fast_ticks_owed()).min(period - Ticks(from.0 % period.0));
        host.step_up_to(max_ticks, inputs);
        self.refresh_from_simulation(host, inputs);
        self.pacer.take_fast_ticks(self.committed_until - from - Ticks::ONE);
    }

    fn simulate_committed_ticks(&mut self, host: &mut Host, inputs: &mut InputQueues) {
        if host.tick() < self.committed_until {
            host.play_until(self.committed_until, inputs);
            self.refresh_from_simulation(host, inputs);
        }
    }

    fn refresh_from_simulation(&mut self, host: &Host, inputs: &mut InputQueues) {
        // A game can end before the last tick that was committed.
        self.committed_until = host.tick();
        let view = host.view();
        (self.only_bots_act, self.next_auto_ready) =
            (host.only_bots_act(), inputs.next_auto_ready_tick(view));
        for seat in view.seats() {
            self.activities[seat] = SeatActivity::of_seat(view, seat);
            let turn = view.turn(seat);
            inputs.seats[seat].holds_direction =
                turn.stage == Stage::Walking && turn.heading != Heading::STILL;
        }
    }
}
