//! Moves the settlers along their headings and through tunnels.

use bevy_ecs::prelude::*;

use crate::entities::{Mules, Plots, Turns};
use crate::event::{Event, EventQueue, Refusal};
use crate::input::Input;
use crate::phases::schedules::{StepControl, TickInputs};
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Calendar, Features, Stage};
use crate::terrain::{Gait, Heading, Place, STREET_END};
use crate::units::Ticks;

fn may_leave_town(mules: &Mules, seat: Seat) -> bool {
    mules.led_by(seat).is_none_or(|mule| mule.outfit.is_some())
}

/// A stride causes an event if it passes through the town's gate, or reaches the gate with a bare mule.
fn stride_causes_event(from: Place, to: Place) -> bool {
    from.is_in_town() != to.is_in_town()
        || (from != to && matches!(to, Place::Street(at) if at.abs() == STREET_END))
}

pub fn apply_headings(inputs: Res<TickInputs>, mut turns: Turns) {
    for &(seat, input) in &inputs.0 {
        if let (Input::Walk(heading), Stage::Walking) = (input, turns[seat].stage) {
            turns[seat].heading = heading;
        }
    }
}

pub fn apply_tunnel_inputs(
    rules: Res<Rules>,
    inputs: Res<TickInputs>,
    calendar: Res<Calendar>,
    features: Res<Features>,
    mut turns: Turns,
    mut events: ResMut<EventQueue>,
) {
    for &(seat, input) in &inputs.0 {
        let Input::Tunnel(from) = input else { continue };
        if turns[seat].can_act() {
            events.emit(match turns[seat].take_tunnel(from, &features, &rules, calendar.tick) {
                Some(to) => Event::Tunnelled { seat, from, to },
                None => Event::Refused { seat, why: Refusal::NotAtTunnel },
            });
        }
    }
}

pub fn limit_step_to_next_walk_event(
    rules: Res<Rules>,
    turns: Turns,
    plots: Plots,
    mules: Mules,
    mut step: ResMut<StepControl>,
) {
    for seat in turns.seats() {
        let turn = &turns[seat];
        if turn.stage != Stage::Walking
            || turn.heading == Heading::STILL
            || turn.busy + Ticks::ONE >= step.elapsed
        {
            continue;
        }
        let (gait, mut from) = (Gait::new(&rules, turn.heading), turn.place);
        let strides = gait.strides(from, may_leave_town(&mules, seat), |plot| plots[plot]);
        let eventful = (turn.busy.0 + 1..step.elapsed.0).zip(strides).find(|&(_, place)| {
            stride_causes_event(std::mem::replace(&mut from, place), place)
                || turn.wampus.is_within_reach(place)
        });
        step.limit_to(eventful.map_or(Ticks::NEVER, |(ticks, _)| Ticks(ticks)));
    }
}

pub fn move_settlers(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    step: Res<StepControl>,
    plots: Plots,
    mules: Mules,
    mut turns: Turns,
    mut events: ResMut<EventQueue>,
) {
    for seat in turns.seats() {
        let turn = &mut turns[seat];
        if turn.stage != Stage::Walking {
            continue;
        }
        let free = step.elapsed - turn.busy;
        turn.busy.count_down(step.elapsed);
        if turn.heading == Heading::STILL || free <= Ticks::ZERO {
            continue;
        }
        let strides =
            Gait::new(&rules, turn.heading)
                .strides(turn.place, may_leave_town(&mules, seat), |plot| plots[plot]);
        let grid = rules.grid();
        for (ago, place) in (0..free.0).rev().zip(strides) {
            let from = turn.place;
            turn.step_to(grid, place, calendar.tick - Ticks(ago));
            if stride_causes_event(from, turn.place) {
                events.emit(match (from.is_in_town(), turn.place.is_in_town()) {
                    (true, true) => Event::Refused { seat, why: Refusal::BareMule },
                    (true, false) => Event::LeftTown(seat),
                    (false, _) => Event::EnteredTown(seat),
                });
            }
        }
    }
}
