//! The quickest way to a goal: overland, through a tunnel, or round the back of a planet that wraps.

use faracre_rules::planet::{Area, COLUMNS, PLOT, Spot};
use faracre_rules::{PlotId, Ticks, View};

use super::Goal;
use super::route::{Chart, MARGIN, Route};

pub struct Way {
    /// As far as the goal, or the shortcut.
    pub first: Route,
    /// The tunnel that `first` leads to.
    pub mouth: Option<PlotId>,
    pub end: Spot,
    pub time: Ticks,
}

struct Shortcut {
    mouth: Option<PlotId>,
    entrance: Area,
    exit: Spot,
    time: Ticks,
}

/// It takes one shortcut at most, but the settler looks again after each.
pub fn way(view: View, chart: &Chart, from: Spot, goal: Goal) -> Way {
    let (area, enters_town) = (goal.area(), matches!(goal, Goal::Visit(_)));
    let first = chart.route(from, area, enters_town);
    let mut best = Way { first, mouth: None, end: first.end, time: first.time };
    // A shortcut must be clearly better, or a settler might go back and forth through it.
    let mut to_beat = first.time - Ticks(view.rules().walking.plot_ticks.into()) / 3;
    for Shortcut { mouth, entrance, exit, time } in tunnels(view).chain(edge(view, from, first.end)) {
        let least = chart.least_time(from, entrance) + time + chart.least_time(exit, area);
        if least >= to_beat {
            continue;
        }
        let (first, rest) = (chart.route(from, entrance, false), chart.route(exit, area, enters_town));
        let time = first.time + time + rest.time;
        if time < to_beat {
            (best, to_beat) = (Way { first, mouth, end: rest.end, time }, time);
        }
    }
    best
}

fn tunnels(view: View<'_>) -> impl Iterator<Item = Shortcut> {
    view.features().passages().map(move |(from, to)| Shortcut {
        mouth: Some(from),
        entrance: Area::mouth(from).grown(-MARGIN),
        exit: Spot::mouth_of(to),
        time: view.rules().walking.tunnel_ticks,
    })
}

/// Where a straight line the other way round the planet leaves the map.
fn edge(view: View, from: Spot, to: Spot) -> Option<Shortcut> {
    const WIDTH: i32 = COLUMNS * PLOT;
    if !view.rules().planet.wrap {
        return None;
    }
    let (leaves, returns) = if from.x < to.x { (-MARGIN, WIDTH - MARGIN) } else { (WIDTH + MARGIN, MARGIN) };
    let (before, after) = (i64::from((from.x - leaves).abs()), i64::from((to.x - returns).abs()));
    let y = from.y + (i64::from(to.y - from.y) * before / (before + after)) as i32;
    let entrance = Area::around(Spot { x: leaves, y }, 0, 0);
    Some(Shortcut { mouth: None, entrance, exit: Spot { x: returns, y }, time: Ticks::ZERO })
}
