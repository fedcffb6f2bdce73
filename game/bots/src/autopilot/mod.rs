//! Walks a settler to a goal with ordinary inputs, so it is no faster than a person with a joystick.
//!
//! The autopilot keeps no state. Call [`steer`] again when the wait in its last decision is over.

mod goal;
mod journey;
mod route;

use faracre_rules::planet::{Area, Gait, Heading, Place, STREET_END, Spot};
use faracre_rules::{Decision, Input, Seat, Ticks, View};

pub use goal::Goal;
use journey::plan_journey;
use route::WalkingSpeedMap;

/// The autopilot plans its route again after at most this many ticks.
const MAX_TICKS_BEFORE_REPLANNING: i64 = 300;

/// Returns the next input on the way to a goal. The last input is the goal's own press, or a stop; [`Input::Tunnel`] is
/// only a step on the way.
pub fn steer(view: View, seat: Seat, goal: Goal) -> Decision {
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
        (Place::Street(from), _) => steer_along_street(
            view,
            from,
            quickest_street_exit(view, &WalkingSpeedMap::new(view), from, goal).0,
        ),
        (Place::Map(from), _) => {
            let journey = plan_journey(view, &WalkingSpeedMap::new(view), from, goal);
            if let Some(mouth) = journey.mouth.filter(|&mouth| Area::mouth(mouth).contains(from)) {
                return Decision::send(Input::Tunnel(mouth));
            }
            steer_across_map(view, from, journey.first_route.next, goal)
        }
    };
    Decision { input: (heading != turn.heading).then_some(Input::Walk(heading)), wait }
}

/// Estimates how long it takes to reach each goal in turn, including the service time at every goal but the last.
pub fn travel_time(view: View, mut from: Place, goals: &[Goal]) -> Ticks {
    let terrain = WalkingSpeedMap::new(view);
    let (mut total, mut service) = (Ticks::ZERO, Ticks::ZERO);
    for &goal in goals {
        total += service;
        if let (Place::Street(position), Goal::Use(_) | Goal::Stand(_)) = (from, goal) {
            let exit = quickest_street_exit(view, &terrain, position, goal).0;
            total += street_walk_time(view, position, exit);
            from = Place::Map(view.grid().outside_exit(exit));
        }
        if let Place::Map(spot) = from {
            let journey = plan_journey(view, &terrain, spot, goal);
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
    let route = plan_journey(view, &WalkingSpeedMap::new(view), from, goal).first_route;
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

fn quickest_street_exit(view: View, terrain: &WalkingSpeedMap, from: i32, goal: Goal) -> (i32, Ticks) {
    let via = |exit| {
        (
            exit,
            street_walk_time(view, from, exit)
                + plan_journey(view, terrain, view.grid().outside_exit(exit), goal).time,
        )
    };
    std::cmp::min_by_key(via(-STREET_END), via(STREET_END), |&(_, time)| time)
}

/// Returns the heading towards a waypoint, and the number of ticks for which it brings the settler closer.
fn steer_across_map(view: View, from: Spot, to: Spot, goal: Goal) -> (Heading, Ticks) {
    let heading = Heading::along(to.x - from.x, to.y - from.y);
    let gait = Gait::new(view.rules(), heading);
    let squared_gap = |spot: Spot| i64::from(spot.x - to.x).pow(2) + i64::from(spot.y - to.y).pow(2);
    let mut at = from;
    for (ticks, place) in
        (1..MAX_TICKS_BEFORE_REPLANNING).zip(gait.strides(Place::Map(from), true, |plot| *view.plot(plot)))
    {
        match place {
            Place::Map(next) if squared_gap(next) >= squared_gap(at) => {
                return (heading, Ticks(ticks - 1).max(Ticks::ONE));
            }
            Place::Map(next) if !goal.is_reached_at(view.grid(), Place::Map(next)) => at = next,
            _ => return (heading, Ticks(ticks)),
        }
    }
    (heading, Ticks(MAX_TICKS_BEFORE_REPLANNING))
}
