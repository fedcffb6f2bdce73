//! Walks a settler to a goal with ordinary inputs, so it is no faster than a stick.
//!
//! It keeps no state: ask it again whenever its decision says to.

mod route;
mod way;

use faracre_rules::planet::{Area, Gait, Heading, Place, STREET_END, Shop, Spot, Zone};
use faracre_rules::{Decision, Input, PlotId, Seat, Ticks, View};

use route::Chart;
use way::way;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Walk to a shop and go in.
    Visit(Shop),
    /// Walk to the middle of a plot and press.
    Use(PlotId),
    /// Walk to a spot, and stop.
    Stand(Spot),
}

/// No leg of a route takes longer than this without a fresh look.
const LONGEST_LEG: i64 = 300;

impl Goal {
    /// Where on the map to aim for.
    fn area(self) -> Area {
        match self {
            Goal::Visit(_) => Area::TOWN.grown(-route::MARGIN),
            Goal::Use(plot) => Area::middle_of(plot).grown(-route::MARGIN),
            Goal::Stand(spot) => Area::around(spot, 0, 0),
        }
    }

    pub fn is_reached(self, place: Place) -> bool {
        match (self, place) {
            (Goal::Visit(shop), _) => place.zone() == Some(Zone::Door(shop)),
            (Goal::Use(plot), _) => place.zone() == Some(Zone::Middle(plot)),
            (Goal::Stand(spot), Place::Map(at)) => at.distance(spot) <= route::MARGIN,
            (Goal::Stand(spot), Place::Street(_)) => Area::TOWN.grown(route::MARGIN).contains(spot),
        }
    }
}

/// The next input on the way to a goal. The last is the goal's own press, or a stop; [`Input::Tunnel`] is
/// only a step on the way.
pub fn steer(view: View, seat: Seat, goal: Goal) -> Decision {
    let turn = view.turn(seat);
    if turn.busy > Ticks::ZERO {
        return Decision::wait(turn.busy);
    }
    if goal.is_reached(turn.place) {
        return Decision::send(match goal {
            Goal::Visit(shop) => Input::Visit(shop),
            Goal::Use(plot) => Input::Install(plot),
            Goal::Stand(_) => Input::Walk(Heading::STILL),
        });
    }
    let (heading, wait) = match (turn.place, goal) {
        (Place::Street(from), Goal::Visit(shop)) => along_street(view, from, shop.doorstep(from)),
        (Place::Street(from), _) => {
            along_street(view, from, best_exit(view, &Chart::new(view), from, goal).0)
        }
        (Place::Map(from), _) => {
            let way = way(view, &Chart::new(view), from, goal);
            if let Some(mouth) = way.mouth.filter(|&mouth| Area::mouth(mouth).contains(from)) {
                return Decision::send(Input::Tunnel(mouth));
            }
            across_map(view, from, way.first.next, goal)
        }
    };
    Decision { input: (heading != turn.heading).then_some(Input::Walk(heading)), wait }
}

/// How long it takes to reach each goal in turn and be served there, all but the last.
pub fn travel_time(view: View, mut from: Place, goals: &[Goal]) -> Ticks {
    let chart = Chart::new(view);
    let (mut total, mut service) = (Ticks::ZERO, Ticks::ZERO);
    for &goal in goals {
        total += service;
        if let (Place::Street(position), Goal::Use(_) | Goal::Stand(_)) = (from, goal) {
            let exit = best_exit(view, &chart, position, goal).0;
            total += street_time(view, position, exit);
            from = Place::Map(Place::outside_exit(exit));
        }
        if let Place::Map(spot) = from {
            let way = way(view, &chart, spot, goal);
            total += way.time;
            from = if matches!(goal, Goal::Visit(_)) { Place::MID_STREET } else { Place::Map(way.end) };
        }
        service = view.rules().walking.install_service;
        if let (Place::Street(position), Goal::Visit(shop)) = (from, goal) {
            total += street_time(view, position, shop.doorstep(position));
            (from, service) = (Place::Street(shop.doorstep(position)), shop.service(view.rules()));
        }
    }
    total
}

/// The spots that a settler on the map will pass on the way to a goal, for drawing the path. It ends
/// early at a tunnel or at the map's edge.
pub fn waypoints(view: View, from: Spot, goal: Goal) -> Vec<Spot> {
    let route = way(view, &Chart::new(view), from, goal).first;
    [Some(route.next), route.then, Some(route.end)].into_iter().flatten().collect()
}

fn street_time(view: View, from: i32, to: i32) -> Ticks {
    Ticks(from.abs_diff(to).div_ceil(Gait::street_speed(view.rules()).unsigned_abs()).into())
}

fn along_street(view: View, from: i32, to: i32) -> (Heading, Ticks) {
    // A settler who was held at the gate with a bare mule is already standing on the exit.
    let side = if from == to { to } else { to - from };
    (Heading::along(side, 0), street_time(view, from, to).max(Ticks::ONE))
}

fn best_exit(view: View, chart: &Chart, from: i32, goal: Goal) -> (i32, Ticks) {
    let by =
        |exit| (exit, street_time(view, from, exit) + way(view, chart, Place::outside_exit(exit), goal).time);
    std::cmp::min_by_key(by(-STREET_END), by(STREET_END), |&(_, time)| time)
}

/// Heads for a waypoint, for as many ticks as bring the settler closer to it.
fn across_map(view: View, from: Spot, to: Spot, goal: Goal) -> (Heading, Ticks) {
    let heading = Heading::along(to.x - from.x, to.y - from.y);
    let gait = Gait::new(view.rules(), heading);
    let gap = |spot: Spot| i64::from(spot.x - to.x).pow(2) + i64::from(spot.y - to.y).pow(2);
    let mut at = from;
    for (ticks, place) in (1..LONGEST_LEG).zip(gait.strides(Place::Map(from), true, |plot| *view.plot(plot)))
    {
        match place {
            Place::Map(next) if gap(next) >= gap(at) => return (heading, Ticks(ticks - 1).max(Ticks::ONE)),
            Place::Map(next) if !goal.is_reached(Place::Map(next)) => at = next,
            _ => return (heading, Ticks(ticks)),
        }
    }
    (heading, Ticks(LONGEST_LEG))
}
