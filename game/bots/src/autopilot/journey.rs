//! Finds the quickest journey to a goal: overland, through a tunnel, or across the edge of a planet that wraps.

use arrayvec::ArrayVec;
use faracre_rules::planet::{Area, PLOT_SIDE, Shop, Spot};
use faracre_rules::{PlotId, Ticks, View};

use super::goal::Goal;
use super::route::{Route, STEERING_MARGIN, WalkingSpeedMap};

#[derive(Clone, Copy)]
pub struct Journey {
    /// This route ends at the goal, or at the shortcut's entrance if the journey takes one.
    pub first_route: Route,
    /// This is the plot whose tunnel the journey enters, if any.
    pub mouth: Option<PlotId>,
    pub end: Spot,
    pub time: Ticks,
}

/// Remembers the journeys that were planned last. A bot plans each one to see if it has the time, again to choose an
/// exit from the town, and again to walk it. Peaks and tunnels move between turns, so a cache must not outlive one.
#[derive(Default)]
pub struct JourneyCache(ArrayVec<(Spot, Goal, Journey), 16>);

impl JourneyCache {
    pub(super) fn get_or_plan(&mut self, view: View, from: Spot, goal: Goal) -> Journey {
        // Every shop is reached through the same gate.
        let goal = if let Goal::Visit(_) = goal { Goal::Visit(Shop::Pub) } else { goal };
        if let Some(&(.., journey)) = self.0.iter().rfind(|known| (known.0, known.1) == (from, goal)) {
            return journey;
        }
        if self.0.is_full() {
            self.0.clear();
        }
        let journey = plan_journey(view, &WalkingSpeedMap::new(view), from, goal);
        self.0.push((from, goal, journey));
        journey
    }
}

struct Shortcut {
    mouth: Option<PlotId>,
    entrance: Area,
    exit: Spot,
    time: Ticks,
}

/// Returns a time that no journey from this spot can beat.
pub fn min_journey_time(view: View, from: Spot, goal: Goal) -> Ticks {
    if has_shortcuts(view) {
        Ticks::ZERO
    } else {
        WalkingSpeedMap::new(view).min_walk_time(from, goal.target_area(view.grid()))
    }
}

fn has_shortcuts(view: View) -> bool {
    view.rules().planet.wrap || !view.features().tunnels.is_empty()
}

/// Plans at most one shortcut. A settler can still take several, because it plans again after each.
fn plan_journey(view: View, terrain: &WalkingSpeedMap, from: Spot, goal: Goal) -> Journey {
    let (area, enters_town) = (goal.target_area(view.grid()), matches!(goal, Goal::Visit(_)));
    let first_route = terrain.quickest_route(from, area, enters_town);
    let mut best = Journey { first_route, mouth: None, end: first_route.end, time: first_route.time };
    if !has_shortcuts(view) {
        return best;
    }
    // A shortcut must be clearly better, or a settler might go back and forth through it.
    let mut to_beat = first_route.time - Ticks(view.rules().walking.plot_ticks.into()) / 3;
    for Shortcut { mouth, entrance, exit, time } in
        tunnel_shortcuts(view).chain(edge_shortcut(view, from, first_route.end))
    {
        let least = terrain.min_walk_time(from, entrance) + time + terrain.min_walk_time(exit, area);
        if least >= to_beat {
            continue;
        }
        let (first_route, rest) =
            (terrain.quickest_route(from, entrance, false), terrain.quickest_route(exit, area, enters_town));
        let time = first_route.time + time + rest.time;
        if time < to_beat {
            (best, to_beat) = (Journey { first_route, mouth, end: rest.end, time }, time);
        }
    }
    best
}

fn tunnel_shortcuts(view: View<'_>) -> impl Iterator<Item = Shortcut> {
    view.features().passages().map(move |(from, to)| Shortcut {
        mouth: Some(from),
        entrance: Area::mouth(from).grown(-STEERING_MARGIN),
        exit: Spot::mouth_of(to),
        time: view.rules().walking.tunnel_ticks,
    })
}

/// Returns the shortcut across the map's edge, where a straight line the other way round the planet leaves the map.
fn edge_shortcut(view: View, from: Spot, to: Spot) -> Option<Shortcut> {
    if !view.rules().planet.wrap {
        return None;
    }
    let width = view.grid().columns() * PLOT_SIDE;
    let (leaves, returns) = if from.x < to.x {
        (-STEERING_MARGIN, width - STEERING_MARGIN)
    } else {
        (width + STEERING_MARGIN, STEERING_MARGIN)
    };
    let (before, after) = (i64::from((from.x - leaves).abs()), i64::from((to.x - returns).abs()));
    let y = from.y + (i64::from(to.y - from.y) * before / (before + after)) as i32;
    let entrance = Area::around(Spot { x: leaves, y }, 0, 0);
    Some(Shortcut { mouth: None, entrance, exit: Spot { x: returns, y }, time: Ticks::ZERO })
}
