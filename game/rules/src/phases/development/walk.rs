//! Settlers walk.

use bevy_ecs::prelude::*;

use super::{Stage, Turns};
use crate::entities::{Herd, Plots};
use crate::event::News;
use crate::phases::Calendar;
use crate::phases::script::{Flow, Inbox};
use crate::planet::{Gait, Heading, Place, STREET_END};
use crate::{Event, Features, Input, Refusal, Rules, Seat, Ticks};

fn may_leave(herd: &Herd, seat: Seat) -> bool {
    herd.led_by(seat).is_none_or(|mule| mule.outfit.is_some())
}

/// Whether a step makes news: through the town's gate, or up to it with a bare mule.
fn is_news(from: Place, to: Place) -> bool {
    from.is_in_town() != to.is_in_town()
        || (from != to && matches!(to, Place::Street(at) if at.abs() == STREET_END))
}

pub fn steer(inbox: Res<Inbox>, mut turns: Turns) {
    for &(seat, input) in &inbox.0 {
        if let (Input::Walk(heading), Stage::Walking) = (input, turns[seat].stage) {
            turns[seat].heading = heading;
        }
    }
}

pub fn take_tunnels(
    rules: Res<Rules>,
    inbox: Res<Inbox>,
    calendar: Res<Calendar>,
    features: Res<Features>,
    mut turns: Turns,
    mut news: ResMut<News>,
) {
    for &(seat, input) in &inbox.0 {
        let Input::Tunnel(from) = input else { continue };
        if turns[seat].can_act() {
            news.tell(match turns[seat].take_tunnel(from, &features, &rules, calendar.tick) {
                Some(to) => Event::Tunnelled { seat, from, to },
                None => Event::Refused { seat, why: Refusal::NotAtTunnel },
            });
        }
    }
}

pub fn foresee(rules: Res<Rules>, turns: Turns, plots: Plots, herd: Herd, mut flow: ResMut<Flow>) {
    for seat in turns.seats() {
        let turn = &turns[seat];
        if turn.stage != Stage::Walking
            || turn.heading == Heading::STILL
            || turn.busy + Ticks::ONE >= flow.elapsed
        {
            continue;
        }
        let (gait, mut from) = (Gait::new(&rules, turn.heading), turn.place);
        let strides = gait.strides(from, may_leave(&herd, seat), |plot| plots[plot]);
        let eventful = (turn.busy.0 + 1..flow.elapsed.0).zip(strides).find(|&(_, place)| {
            is_news(std::mem::replace(&mut from, place), place) || turn.wampus.is_within_reach(place)
        });
        flow.due_in(eventful.map_or(Ticks::NEVER, |(ticks, _)| Ticks(ticks)));
    }
}

pub fn walk(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    flow: Res<Flow>,
    plots: Plots,
    herd: Herd,
    mut turns: Turns,
    mut news: ResMut<News>,
) {
    for seat in turns.seats() {
        let turn = &mut turns[seat];
        if turn.stage != Stage::Walking {
            continue;
        }
        let free = flow.elapsed - turn.busy;
        turn.busy.count_down(flow.elapsed);
        if turn.heading == Heading::STILL || free <= Ticks::ZERO {
            continue;
        }
        let strides =
            Gait::new(&rules, turn.heading).strides(turn.place, may_leave(&herd, seat), |plot| plots[plot]);
        let grid = rules.grid();
        for (ago, place) in (0..free.0).rev().zip(strides) {
            let from = turn.place;
            turn.step_to(grid, place, calendar.tick - Ticks(ago));
            if is_news(from, turn.place) {
                news.tell(match (from.is_in_town(), turn.place.is_in_town()) {
                    (true, true) => Event::Refused { seat, why: Refusal::BareMule },
                    (true, false) => Event::LeftTown(seat),
                    (false, _) => Event::EnteredTown(seat),
                });
            }
        }
    }
}
