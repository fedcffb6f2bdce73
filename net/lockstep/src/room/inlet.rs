//! The people's inputs on their way into the game: in order, once each, and only while they still mean what they did.

use std::collections::VecDeque;

use faracre_rules::planet::Heading;
use faracre_rules::{Event, Input, PerSeat, Phase, Seat, Stage, Ticks, View};

use crate::protocol::{InputBatch, MemberId, StampedInput};
use faracre_record::{Hash, InputSource, StepObserver, codec};

/// How far a seat's inputs may run ahead of those taken.
const LONGEST_QUEUE: usize = 64;
/// A seat earns an input every two ticks, and saves up to this many.
const BURST: i32 = 60;
/// The host presses for anyone who keeps the others waiting longer than this.
const PATIENCE_BEATS: i32 = 255;
/// The states that a guest may still dispute.
const CHECKS_KEPT: usize = 4;

#[derive(Default)]
pub struct Inlet {
    /// None for a bot's seat.
    pub member: Option<MemberId>,
    pub taken: u32,
    /// Whether their machine has gone quiet, so that a held direction lapses.
    pub is_quiet: bool,
    pub has_stand_in: bool,
    /// They let a whole turn pass, and haven't pressed anything since.
    pub is_idle: bool,
    has_acted: bool,
    queue: VecDeque<StampedInput>,
    /// The tick by which its spent inputs will have been earned back.
    rested_at: Ticks,
}

pub struct Check {
    pub tick: Ticks,
    pub hash: Hash,
    /// Encoded, which is a third of the size.
    pub snapshot: Vec<u8>,
}

pub struct Inlets {
    pub seats: PerSeat<Inlet>,
    pub checks: VecDeque<Check>,
    pub check_period: Ticks,
    /// A bid for land waits until this long after the tick that its bidder saw, so that rivals walk in step.
    pub bid_delay: Ticks,
}

impl Inlet {
    pub fn take(&mut self, batch: &InputBatch) {
        for (offset, &stamped) in (0..).zip(&batch.inputs) {
            let is_next =
                batch.first.wrapping_add(offset) == self.taken.wrapping_add(self.queue.len() as u32);
            if is_next && self.queue.len() < LONGEST_QUEUE {
                self.queue.push_back(stamped);
                self.is_idle = false;
            }
        }
    }

    pub fn backlog_bytes(&self) -> usize {
        self.queue.len() * size_of::<StampedInput>()
    }

    /// A sync says how many have been taken, and the guest numbers on from there.
    pub fn forget_untaken(&mut self) {
        self.queue.clear();
    }

    /// A press that was predicted for further ahead than `lead` is played now.
    fn next_due(&mut self, now: Ticks, lead: Ticks, bid_delay: Ticks) -> Option<StampedInput> {
        let rested_at = self.rested_at.max(now) + Ticks(2);
        let may_go = |stamped: &mut StampedInput| {
            let is_early = match stamped.input {
                Input::Offer { .. } | Input::StepOff => {
                    (now + Ticks::ONE - bid_delay..=now).contains(&stamped.seen)
                }
                _ => (now + Ticks::ONE..=now + lead).contains(&stamped.due),
            };
            !is_early && rested_at <= now + Ticks(2) * BURST
        };
        let stamped = self.queue.pop_front_if(may_go)?;
        (self.rested_at, self.taken, self.has_acted) = (rested_at, self.taken.wrapping_add(1), true);
        Some(stamped)
    }

    fn is_covered(&self) -> bool {
        self.member.is_none() || self.has_stand_in
    }

    /// What the host sends for them.
    fn on_their_behalf(&self, view: View, seat: Seat) -> Option<Input> {
        let (phase, turn) = (view.phase(), view.turn(seat));
        if phase == Phase::Development && turn.stage == Stage::Walking {
            return (self.is_quiet && turn.heading != Heading::STILL).then_some(Input::Walk(Heading::STILL));
        }
        (view.tick() >= patience_ends(view, seat)?).then_some(Input::Ready(phase))
    }
}

/// When the host will press for a person that the others are waiting for.
fn patience_ends(view: View, seat: Seat) -> Option<Ticks> {
    let waiting_since = match view.phase() {
        Phase::Development => Some(view.turn(seat)).filter(|turn| turn.stage == Stage::Briefing)?.opened_at,
        phase if phase.is_screen() && view.awaits(seat) => view.calendar().phase_began,
        _ => return None,
    };
    Some(waiting_since + view.rules().beats(PATIENCE_BEATS) + Ticks::ONE)
}

/// Whether an input answers something that is over.
fn is_void(view: View, stamped: StampedInput) -> bool {
    let (calendar, clock) = (view.calendar(), view.floor().clock);
    let is_past_deadline = || {
        // The grace is for bids that were on their way, so having no lag buys no time.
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

impl Inlets {
    pub fn new(check_period: Ticks) -> Self {
        Self { seats: PerSeat::default(), checks: VecDeque::new(), check_period, bid_delay: Ticks::ZERO }
    }

    /// Whether this tick may have an input other than for [`Self::patience_ends`].
    pub fn need_state(&self) -> bool {
        let may_act = |inlet: &Inlet| !inlet.queue.is_empty() || inlet.is_quiet && !inlet.is_covered();
        self.seats.0.iter().any(may_act)
    }

    pub fn patience_ends(&self, view: View) -> Ticks {
        let people = Seat::ALL.into_iter().filter(|&seat| !self.seats[seat].is_covered());
        people.filter_map(|seat| patience_ends(view, seat)).min().unwrap_or(Ticks::NEVER)
    }

    /// Notes a state for the guests to compare theirs with.
    pub fn check(&mut self, view: View) {
        let snapshot = codec::encode(&view.snapshot());
        self.checks.push_front(Check { tick: view.tick(), hash: Hash::of_bytes(&snapshot), snapshot });
        self.checks.truncate(CHECKS_KEPT);
    }
}

impl InputSource for Inlets {
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)> {
        let now = view.tick();
        let mut inputs = Vec::new();
        for seat in Seat::ALL {
            let inlet = &mut self.seats[seat];
            // One a tick, so that each is played on the tick that it is counted as taken.
            let theirs = inlet
                .next_due(now, self.check_period, self.bid_delay)
                .filter(|&stamped| !is_void(view, stamped));
            let input = theirs
                .map(|stamped| stamped.input)
                .or_else(|| (!inlet.is_covered()).then(|| inlet.on_their_behalf(view, seat))?);
            inputs.extend(input.map(|input| (seat, input)));
        }
        inputs
    }
}

impl StepObserver for Inlets {
    fn on_step(&mut self, _: View, events: &[Event]) {
        for &event in events {
            match event {
                Event::TurnOpened { seat, .. } => self.seats[seat].has_acted = false,
                Event::TurnEnded(seat) => {
                    let inlet = &mut self.seats[seat];
                    inlet.is_idle |= !inlet.has_acted && !inlet.has_stand_in;
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::{PlotId, Rules, Setup, Sim};

    use super::*;

    fn claim(seen: i64) -> StampedInput {
        StampedInput {
            input: Input::Claim(PlotId::all().next().unwrap()),
            seen: Ticks(seen),
            due: Ticks::ZERO,
        }
    }

    #[test]
    fn at_most_64_inputs_wait() {
        let mut inlet = Inlet::default();
        for first in 0..100 {
            inlet.take(&InputBatch { seat: Seat::ALL[0], first, inputs: vec![claim(0)] });
        }
        assert_eq!(inlet.queue.len(), 64);
    }

    #[test]
    fn a_claim_from_an_earlier_round_is_void() {
        let mut sim = Sim::new(Rules::preset("standard").unwrap(), &Setup::bots());
        let mut state = sim.snapshot();
        state.calendar.round_began = Ticks(500);
        sim.restore(&state);
        assert_eq!([499, 500].map(|seen| is_void(sim.view(), claim(seen))), [true, false]);
    }
}
