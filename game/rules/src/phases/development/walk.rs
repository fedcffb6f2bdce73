//! Moves the settlers along their headings and through tunnels.

use crate::entities::Colony;
use crate::entities::Turns;
use crate::event::{Event, Refusal};
use crate::input::Input;
use crate::phases::step::Step;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Features, Mule, Stage, Turn};
use crate::terrain::{Gait, Heading, Leg, Place, Plot, STREET_END};
use crate::units::Ticks;

pub fn apply_headings(Step { inputs, .. }: Step, mut turns: Turns) {
    let turns = turns.all_mut();
    for &(seat, input) in inputs {
        if let (Input::Walk(heading), Stage::Walking) = (input, turns[seat].stage) {
            turns[seat].heading = heading;
        }
    }
}

pub fn apply_tunnel_inputs(
    Step { rules, inputs, calendar, events, .. }: Step,
    features: Colony<Features>,
    mut turns: Turns,
) {
    for &(seat, input) in inputs {
        let Input::Tunnel(from) = input else { continue };
        if turns[seat].can_act() {
            events.emit(match turns[seat].take_tunnel(from, &features, rules, calendar.tick) {
                Some(to) => Event::Tunnelled { seat, from, to },
                None => Event::Refused { seat, why: Refusal::NotAtTunnel },
            });
        }
    }
}

/// A settler whose turn is running, for the length of one step.
pub struct Walk<'a> {
    pub seat: Seat,
    pub leads_mule: bool,
    gait: Gait<'a>,
    /// This is `None` while the settler is busy or standing still.
    pub leg: Option<Leg>,
}

impl<'a> Walk<'a> {
    pub fn new(rules: &'a Rules, seat: Seat, turn: &Turn, led: Option<&Mule>) -> Self {
        let gait = Gait::new(rules, turn.heading, led.is_none_or(|mule| mule.outfit.is_some()));
        Self { seat, leads_mule: led.is_some(), gait, leg: None }
    }

    /// Returns for how long the settler goes on as they are now.
    pub fn plan_next_leg(&mut self, turn: &Turn, plots: &[Plot]) -> Ticks {
        let wants_to_move = turn.heading != Heading::STILL;
        self.leg = (wants_to_move && turn.busy == Ticks::ZERO).then(|| self.gait.leg_from(turn.place, plots));
        self.leg.map_or(if wants_to_move { turn.busy } else { Ticks::NEVER }, |leg| leg.ticks)
    }

    pub fn advance(&self, step: &mut Step, turn: &mut Turn, elapsed: Ticks) {
        turn.busy.count_down(elapsed);
        let Some(leg) = self.leg else { return };
        let (seat, from, to) = (self.seat, turn.place, self.gait.place_after(leg, elapsed));
        turn.step_to(self.gait.grid(), to, step.calendar.tick);
        match (from, to) {
            (Place::Street(_), Place::Map(_)) => step.events.emit(Event::LeftTown(seat)),
            (Place::Map(_), Place::Street(_)) => step.events.emit(Event::EnteredTown(seat)),
            (_, Place::Street(at)) if from != to && at.abs() == STREET_END => {
                step.events.emit(Event::Refused { seat, why: Refusal::BareMule });
            }
            _ => {}
        }
    }
}
