//! Walks a settler to a goal with ordinary inputs, so it is no faster than a person with a joystick.
//!
//! The autopilot keeps no state. Call [`steer`] again when the wait in its last decision is over.

mod goal;
mod journey;
mod route;

use faracre_rules::planet::{Area, Gait, Heading, Place, STREET_END, Spot};
use faracre_rules::{Decision, Input, Seat, Ticks, View};

pub use goal::Goal;
pub(crate) use goal::Goals;
pub(crate) use journey::JourneyCache;
use journey::{Journey, min_journey_time};

/// The autopilot plans its route again after at most this many ticks.
const MAX_TICKS_BEFORE_REPLANNING: Ticks = Ticks(300);

/// Returns the next input on the way to a goal. The last input is the goal's own press, or a stop; [`Input::Tunnel`] is
/// only a step on the way.
pub fn steer(view: View, seat: Seat, goal: Goal) -> Decision {
    steer_with_cache(view, seat, goal, &mut JourneyCache::default())
}

pub(crate) fn steer_with_cache(view: View, seat: Seat, goal: Goal, journeys: &mut JourneyCache) -> Decision {
    let turn = view.turn(seat);
    if turn.busy > Ticks::ZERO {
        return Decision::wait(turn.busy);
    }
    if goal.is_reached_at(view.grid(), turn.place) {
        return Decision::send(match goal {
            Goal::Visit(shop) => Input::Visit(shop),
            Goal::Use(plot) => Input::UseIfInMiddle(plot),
            Goal::Stand(_) => Input::Walk(Heading::STILL),
        });
    }
    let (heading, wait) = match (turn.place, goal) {
        (Place::Street(from), Goal::Visit(shop)) => steer_along_street(view, from, shop.doorstep(from)),
        (Place::Street(from), _) => {
            steer_along_street(view, from, quickest_street_exit(view, journeys, from, goal).0)
        }
        (Place::Map(from), _) => {
            let journey = journeys.get_or_plan(view, from, goal);
            if let Some(mouth) = journey.mouth.filter(|&mouth| Area::mouth(mouth).contains(from)) {
                return Decision::send(Input::Tunnel(mouth));
            }
            steer_across_map(view, from, journey.first_route.next, goal)
        }
    };
    Decision { input: (heading != turn.heading).then_some(Input::Walk(heading)), wait }
}

/// Estimates how long it takes to reach each goal in turn, including the service time at every goal but the last.
pub fn travel_time(view: View, from: Place, goals: &[Goal]) -> Ticks {
    travel_time_with_cache(view, from, goals, &mut JourneyCache::default())
}

pub(crate) fn travel_time_with_cache(
    view: View,
    mut from: Place,
    goals: &[Goal],
    journeys: &mut JourneyCache,
) -> Ticks {
    let (mut total, mut service) = (Ticks::ZERO, Ticks::ZERO);
    for &goal in goals {
        total += service;
        if let (Place::Street(position), Goal::Use(_) | Goal::Stand(_)) = (from, goal) {
            let (exit, journey) = quickest_street_exit(view, journeys, position, goal);
            total += street_walk_time(view, position, exit) + journey.time;
            from = Place::Map(journey.end);
        } else if let Place::Map(spot) = from {
            let journey = journeys.get_or_plan(view, spot, goal);
            total += journey.time;
            from = if matches!(goal, Goal::Visit(_)) { Place::MID_STREET } else { Place::Map(journey.end) };
        }
        service = view.rules().walking.install_service;
        if let (Place::Street(position), Goal::Visit(shop)) = (from, goal) {
            total += street_walk_time(view, position, shop.doorstep(position));
            (from, service) = (Place::Street(shop.doorstep(position)), shop.visit_length(view.rules()));
        }
    }
    total
}

/// Returns the spots that a settler on the map will pass on the way to a goal, for drawing the path. The list ends
/// early at a tunnel or at the map's edge.
pub fn waypoints(view: View, from: Spot, goal: Goal) -> Vec<Spot> {
    let route = JourneyCache::default().get_or_plan(view, from, goal).first_route;
    [Some(route.next), route.then, Some(route.end)].into_iter().flatten().collect()
}

fn street_walk_time(view: View, from: i32, to: i32) -> Ticks {
    Ticks(from.abs_diff(to).div_ceil(Gait::street_speed(view.rules()).unsigned_abs()).into())
}

fn steer_along_street(view: View, from: i32, to: i32) -> (Heading, Ticks) {
    // A settler who was held at the gate with a bare mule is already standing on the exit.
    let side = if from == to { to } else { to - from };
    (Heading::along(side, 0), street_walk_time(view, from, to).max(Ticks::ONE))
}

/// Returns the exit that leads to the goal soonest, and the journey from there. The west exit wins a tie.
fn quickest_street_exit(view: View, journeys: &mut JourneyCache, from: i32, goal: Goal) -> (i32, Journey) {
    let outside = |exit| view.grid().outside_exit(exit);
    let least = |exit| street_walk_time(view, from, exit) + min_journey_time(view, outside(exit), goal);
    let mut via = |exit| (exit, journeys.get_or_plan(view, outside(exit), goal));
    let time = |(exit, journey): &(i32, Journey)| street_walk_time(view, from, *exit) + journey.time;
    let [west, east] = [-STREET_END, STREET_END].map(|exit| (least(exit), exit));
    let ((_, likelier), (bound, other)) = (west.min(east), west.max(east));
    let best = via(likelier);
    if time(&best) < bound { best } else { std::cmp::min_by_key(best, via(other), |way| (time(way), way.0)) }
}

/// Returns the heading towards a waypoint, and the number of ticks for which it brings the settler closer.
fn steer_across_map(view: View, from: Spot, to: Spot, goal: Goal) -> (Heading, Ticks) {
    let heading = Heading::along(to.x - from.x, to.y - from.y);
    let mut gait = Gait::new(view.rules(), heading, true);
    let squared_gap = |spot: Spot| i64::from(spot.x - to.x).pow(2) + i64::from(spot.y - to.y).pow(2);
    let (mut at, mut walked) = (from, Ticks::ZERO);
    while walked < MAX_TICKS_BEFORE_REPLANNING {
        let leg = gait.leg_from(Place::Map(at), view.all_plots());
        // Only a leg's last stride can enter a zone, so the others are taken all at once.
        let (plain, closing) = (
            leg.ticks.min(MAX_TICKS_BEFORE_REPLANNING - walked).0 - 1,
            strides_closing_gap(at, to, leg.stride),
        );
        let after = |strides: i64| at.moved(leg.stride.0 * strides as i32, leg.stride.1 * strides as i32);
        let arrives = |&strides: &i64| goal.is_reached_at(view.grid(), Place::Map(after(strides)));
        let arrival =
            matches!(goal, Goal::Stand(_)).then(|| (1..=plain.min(closing)).find(arrives)).flatten();
        if let Some(strides) = arrival.or((closing < plain).then_some(closing)) {
            return (heading, (walked + Ticks(strides)).max(Ticks::ONE));
        }
        (at, walked) = (after(plain), walked + Ticks(plain));
        match gait.place_after(leg, leg.ticks) {
            _ if walked + Ticks::ONE == MAX_TICKS_BEFORE_REPLANNING => break,
            Place::Map(next) if squared_gap(next) >= squared_gap(at) => {
                return (heading, walked.max(Ticks::ONE));
            }
            Place::Map(next) if !goal.is_reached_at(view.grid(), Place::Map(next)) => at = next,
            _ => return (heading, walked + Ticks::ONE),
        }
        walked += Ticks::ONE;
    }
    (heading, MAX_TICKS_BEFORE_REPLANNING)
}

/// Counts the equal strides that each bring a settler closer to a spot.
fn strides_closing_gap(from: Spot, to: Spot, (x, y): (i32, i32)) -> i64 {
    let along = i64::from(to.x - from.x) * i64::from(x) + i64::from(to.y - from.y) * i64::from(y);
    let squared = i64::from(x * x + y * y);
    // Stride k closes the gap if its middle, k - ½ strides along, is short of the point nearest to the spot.
    (2 * along + squared - 1).checked_div(2 * squared).unwrap_or(0).max(0)
}
