//! Queues the people's inputs for the game. Each is played in order and only once, or dropped if it has gone stale.

use std::collections::VecDeque;

use faracre_record::{InputSource, StepObserver};
use faracre_rules::planet::Heading;
use faracre_rules::{Event, Input, PerSeat, Phase, Seat, Stage, Ticks, View};

use crate::protocol::{InputBatch, MemberId, StampedInput};

const MAX_QUEUED_INPUTS: usize = 64;
/// A seat may play a burst of [`MAX_INPUT_BURST`] inputs, and then one each time that this has passed.
const INPUT_RATE_LIMIT_INTERVAL: Ticks = Ticks(2);
const MAX_INPUT_BURST: i32 = 60;
/// The host presses Ready for a person who keeps the others waiting for this many of the rules' beats.
const BEATS_BEFORE_AUTO_READY: i32 = 255;

/// Holds one seat's waiting inputs, and what the host knows about the person who sends them.
#[derive(Default)]
pub struct InputQueue {
    /// A bot's seat has no member.
    pub member: Option<MemberId>,
    /// The host has played or dropped this many of the seat's inputs.
    pub inputs_taken: u32,
    /// The member's machine has gone silent, so the host lets go of any direction that it holds.
    pub is_silent: bool,
    /// The seat's settler was walking after the simulation's last step.
    pub holds_direction: bool,
    pub has_stand_in: bool,
    /// A stand-in has the seat for good, and the member's inputs are dropped.
    pub has_conceded: bool,
    /// The person let a whole turn pass, and hasn't pressed anything since.
    pub is_idle: bool,
    has_acted_this_turn: bool,
    waiting: VecDeque<StampedInput>,
    /// The seat may play a full burst again from this tick.
    burst_restored_at: Ticks,
}

pub struct InputQueues {
    pub seats: PerSeat<InputQueue>,
    /// An input waits for the tick that its guest predicted it for, unless that is further ahead than this.
    max_wait: Ticks,
    /// A bid for land waits until this long after the tick that its bidder saw, so that lag gives no bidder an edge.
    pub bid_delay: Ticks,
    /// The latest event happened on the tick before this one.
    pub last_event_before: Ticks,
}

impl InputQueue {
    pub fn new(member: Option<MemberId>, inputs_taken: u32) -> Self {
        Self { member, inputs_taken, ..Self::default() }
    }

    /// Queues those of the batch's inputs that come next by number, and ignores repeats.
    pub fn push_batch(&mut self, batch: &InputBatch) {
        for (offset, &stamped) in (0..).zip(&batch.inputs) {
            let next_number = self.inputs_taken.wrapping_add(self.waiting.len() as u32);
            if batch.first_number.wrapping_add(offset) == next_number
                && self.waiting.len() < MAX_QUEUED_INPUTS
            {
                self.waiting.push_back(stamped);
                self.is_idle = false;
            }
        }
    }

    pub fn backlog_bytes(&self) -> usize {
        self.waiting.len() * size_of::<StampedInput>()
    }

    /// Must be called before a sync, because the guest then numbers its inputs from `inputs_taken` again.
    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    fn pop_due_input(&mut self, now: Ticks, max_wait: Ticks, bid_delay: Ticks) -> Option<StampedInput> {
        let burst_restored_at = self.burst_restored_at.max(now) + INPUT_RATE_LIMIT_INTERVAL;
        let is_due = |stamped: &mut StampedInput| {
            let is_early = match stamped.input {
                Input::Offer { .. } | Input::StepOff => {
                    (now + Ticks::ONE - bid_delay..=now).contains(&stamped.seen)
                }
                _ => (now + Ticks::ONE..=now + max_wait).contains(&stamped.due),
            };
            !is_early && burst_restored_at <= now + INPUT_RATE_LIMIT_INTERVAL * MAX_INPUT_BURST
        };
        let stamped = self.waiting.pop_front_if(is_due)?;
        (self.burst_restored_at, self.has_acted_this_turn) = (burst_restored_at, true);
        self.inputs_taken = self.inputs_taken.wrapping_add(1);
        Some(stamped)
    }

    fn is_played_by_person(&self) -> bool {
        self.member.is_some() && !self.has_stand_in
    }

    /// Returns the input that the host makes for a person who is silent or is keeping the others waiting.
    fn automatic_input(&self, view: View, seat: Seat) -> Option<Input> {
        let (phase, turn) = (view.phase(), view.turn(seat));
        if phase == Phase::Development && turn.stage == Stage::Walking {
            return (self.is_silent && turn.heading != Heading::STILL).then_some(Input::Walk(Heading::STILL));
        }
        (view.tick() >= auto_ready_tick(view, seat)?).then_some(Input::Ready(phase))
    }
}

/// Returns the tick at which the host will press Ready for a seat, if the game is waiting for that seat.
fn auto_ready_tick(view: View, seat: Seat) -> Option<Ticks> {
    let waiting_since = match view.phase() {
        Phase::Development => Some(view.turn(seat)).filter(|turn| turn.stage == Stage::Briefing)?.opened_at,
        phase if phase.is_display_only() && view.awaits(seat) => view.calendar().phase_began,
        _ => return None,
    };
    Some(waiting_since + view.rules().beats(BEATS_BEFORE_AUTO_READY) + Ticks::ONE)
}

/// An input is stale if its player was looking at an earlier phase or round, or at an auction whose time had run out.
fn is_from_earlier_phase(view: View, stamped: StampedInput) -> bool {
    let (calendar, clock) = (view.calendar(), view.floor().clock);
    let is_past_deadline = || {
        // The grace period is only for bids that were already on their way, so a player with no lag gains no time.
        let ran_out_at = view.tick() - (view.rules().time.grace - clock.grace_left);
        clock.units_left == 0 && view.market().run.is_none() && stamped.seen >= ran_out_at
    };
    match stamped.input {
        Input::Walk(_) | Input::HideStock(_) => false,
        Input::Claim(_) => stamped.seen < calendar.round_began,
        Input::Offer { .. } => stamped.seen < calendar.phase_began || is_past_deadline(),
        _ => stamped.seen < calendar.phase_began,
    }
}

impl InputQueues {
    pub fn new(seats: PerSeat<InputQueue>, max_wait: Ticks) -> Self {
        Self { seats, max_wait, bid_delay: Ticks::ZERO, last_event_before: Ticks::ZERO }
    }

    /// Returns true if the next tick may have an input, apart from those that [`Self::next_auto_ready_tick`] announces.
    pub fn may_have_input(&self) -> bool {
        self.seats.iter().any(|queue| {
            !queue.waiting.is_empty()
                || queue.is_silent && queue.holds_direction && queue.is_played_by_person()
        })
    }

    pub fn next_auto_ready_tick(&self, view: View) -> Ticks {
        let people = self.seats.seats().filter(|&seat| self.seats[seat].is_played_by_person());
        people.filter_map(|seat| auto_ready_tick(view, seat)).min().unwrap_or(Ticks::NEVER)
    }
}

impl InputSource for InputQueues {
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)> {
        let mut inputs = Vec::new();
        for seat in view.seats() {
            let queue = &mut self.seats[seat];
            // A seat gets one input a tick, so that each is played on the tick at which it is counted as taken.
            let pressed = queue.pop_due_input(view.tick(), self.max_wait, self.bid_delay);
            let counts = |&stamped: &StampedInput| {
                !queue.has_conceded && !stamped.input.is_the_hosts() && !is_from_earlier_phase(view, stamped)
            };
            let input = match pressed.filter(counts) {
                Some(stamped) => Some(stamped.input),
                None if queue.is_played_by_person() => queue.automatic_input(view, seat),
                None => None,
            };
            inputs.extend(input.map(|input| (seat, input)));
        }
        inputs
    }
}

impl StepObserver for InputQueues {
    fn on_step(&mut self, view: View, events: &[Event]) {
        self.last_event_before = view.tick();
        for &event in events {
            match event {
                Event::TurnOpened { seat, .. } => self.seats[seat].has_acted_this_turn = false,
                Event::TurnEnded(seat) => {
                    let queue = &mut self.seats[seat];
                    queue.is_idle |= !queue.has_acted_this_turn && !queue.has_stand_in;
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::{Grid, Rules, Setup, Sim};

    use super::*;

    fn stamped_land_claim(seen: i64) -> StampedInput {
        StampedInput {
            input: Input::Claim(Grid::STANDARD.plot(0).unwrap()),
            seen: Ticks(seen),
            due: Ticks::ZERO,
        }
    }

    #[test]
    fn at_most_64_inputs_wait() {
        let mut queue = InputQueue::default();
        for first_number in 0..100 {
            queue.push_batch(&InputBatch {
                seat: Seat::FIRST,
                first_number,
                inputs: vec![stamped_land_claim(0)],
            });
        }
        assert_eq!(queue.waiting.len(), 64);
    }

    #[test]
    fn a_claim_from_an_earlier_round_is_stale() {
        let rules = Rules::preset("standard").unwrap();
        let mut sim = Sim::new(rules.clone(), &Setup::bots_for(&rules));
        let mut state = sim.snapshot();
        state.calendar.round_began = Ticks(500);
        sim.restore(&state);
        assert_eq!(
            [499, 500].map(|seen| is_from_earlier_phase(sim.view(), stamped_land_claim(seen))),
            [true, false]
        );
    }
}
