//! Notices when a local game only waits for a person, so that its clock can stand still for those who turn clocks off.

use faracre_rules::planet::Heading;
use faracre_rules::{Claim, Money, Phase, Stage, Ticks, View};

use crate::controller::SeatController;

/// The game goes on for this long after anything has happened, so that the bots have time to answer.
const SETTLING_TIME: Ticks = Ticks(45);

#[derive(Default)]
pub struct IdleWatch {
    last_active_at: Ticks,
    /// Holds the start of the phase and the sum of all prices on the floor, which change when anybody moves.
    last_seen: (Ticks, Money),
}

impl IdleWatch {
    /// Returns whether the game awaits one of these people, and nothing has happened for a moment. Call it each frame.
    pub fn waits_for_a_person(&mut self, view: View, people: &[SeatController]) -> bool {
        let seen = (view.calendar().phase_began, view.seats().map(|seat| view.line(seat).price).sum());
        let is_busy = |person: &SeatController| {
            let turn = view.turn(person.seat);
            let is_at_work =
                turn.stage == Stage::Walking && (!turn.can_act() || turn.heading != Heading::STILL);
            person.has_something_to_send(view) || (view.phase() == Phase::Development && is_at_work)
        };
        let is_awaited = |person: &SeatController| match view.phase() {
            Phase::LandGrant => view.claim(person.seat) == Claim::None && view.awaits(person.seat),
            Phase::Bidding | Phase::Trading(_) => !view.player(person.seat).is_ready,
            _ => view.awaits(person.seat),
        };
        let is_active = std::mem::replace(&mut self.last_seen, seen) != seen
            || view.market().run.is_some()
            || people.iter().any(is_busy)
            || !people.iter().any(is_awaited);
        if is_active {
            self.last_active_at = view.tick();
        }
        view.tick() >= self.last_active_at + SETTLING_TIME
    }
}
