//! Finds the quickest route overland: a straight line, or one that bends at up to two plot corners, where no peak
//! stands.

use arrayvec::ArrayVec;
use faracre_rules::planet::{Area, Grid, PLOT_SIDE, Spot, Surface};
use faracre_rules::{Plot, PlotId, Ticks, View};

/// Routes keep this far inside their target, to allow for a rounded heading and for one tick's stride at the fastest
/// walk.
pub const STEERING_MARGIN: i32 = PLOT_SIDE / 25;
/// Costs are in thousandths of a tick.
const ROUTE_COST_PER_TICK: i64 = 1000;
const BLOCKED_ROUTE_COST: i64 = 1 << 40;

#[derive(Clone, Copy)]
pub struct Route {
    /// The settler heads for this spot first.
    pub next: Spot,
    /// The route bends a second time at this spot.
    pub then: Option<Spot>,
    pub end: Spot,
    pub time: Ticks,
}

/// Holds the ground, and the walking speed on each surface.
pub struct WalkingSpeedMap<'a> {
    grid: Grid,
    speeds: [i32; 3],
    plots: &'a [Plot],
}

impl<'a> WalkingSpeedMap<'a> {
    pub fn new(view: View<'a>) -> Self {
        let speeds = Surface::ALL.map(|surface| surface.speed(view.rules()));
        Self { grid: view.grid(), speeds, plots: view.all_plots() }
    }

    /// Returns a lower bound on the time of any route.
    pub fn min_walk_time(&self, from: Spot, to: Area) -> Ticks {
        Ticks(self.cost_of_crossing(from.distance(to.nearest(from)), Surface::Plain) / ROUTE_COST_PER_TICK)
    }

    pub fn quickest_route(&self, from: Spot, area: Area, enters_town: bool) -> Route {
        let cost = |from, to| {
            if !enters_town && crosses_town(self.grid.town_area(), from, to) {
                BLOCKED_ROUTE_COST
            } else {
                self.straight_line_cost(from, to)
            }
        };
        let least = |from: Spot, to| self.cost_of_crossing(from.distance(to), Surface::Plain);

        let end = area.nearest(from);
        let (mut best, mut route) =
            (cost(from, end), Route { next: end, then: None, end, time: Ticks::ZERO });
        if best > least(from, end) {
            let near_town = (best >= BLOCKED_ROUTE_COST)
                .then_some(self.grid.town())
                .into_iter()
                .flat_map(plot_corner_spots);
            let with_min_remaining = |corner| (corner, least(corner, area.nearest(corner)));
            let last_corners: ArrayVec<_, 8> = plot_corner_spots(self.grid.plot_at(end))
                .into_iter()
                .chain(near_town)
                .map(with_min_remaining)
                .collect();
            // Several routes end with the same leg, so each is costed only once.
            let mut last_legs = [None; 8];
            for (first, left) in plot_corner_spots(self.grid.plot_at(from))
                .map(with_min_remaining)
                .into_iter()
                .chain(last_corners.iter().copied())
            {
                let away = from.distance(first);
                if away <= STEERING_MARGIN || self.cost_of_crossing(away, Surface::Plain) + left >= best {
                    continue;
                }
                let first_leg = cost(from, first);
                for (&(last, left), last_leg) in
                    last_corners.iter().zip(&mut last_legs).chain([(&(first, left), &mut None)])
                {
                    if first_leg + left >= best || first_leg + least(first, last) + left >= best {
                        continue;
                    }
                    let end = area.nearest(last);
                    let outer_legs = first_leg + *last_leg.get_or_insert_with(|| cost(last, end));
                    if outer_legs + least(first, last) >= best {
                        continue;
                    }
                    let total = outer_legs + cost(first, last);
                    if total < best {
                        (best, route) =
                            (total, Route { next: first, then: Some(last), end, time: Ticks::ZERO });
                    }
                }
            }
        }
        Route { time: Ticks(best % BLOCKED_ROUTE_COST / ROUTE_COST_PER_TICK + 1), ..route }
    }

    fn cost_of_crossing(&self, length: i32, surface: Surface) -> i64 {
        i64::from(length) * ROUTE_COST_PER_TICK / i64::from(self.speeds[surface as usize])
    }

    fn straight_line_cost(&self, from: Spot, to: Spot) -> i64 {
        let length = from.distance(to);
        let mut cost = self.cost_of_crossing(length, Surface::Plain);
        // A river plot's water reaches one unit into the row below it.
        let first = self.grid.plot_at(Spot { x: from.x.min(to.x), y: from.y.min(to.y) - 1 });
        let last = self.grid.plot_at(Spot { x: from.x.max(to.x), y: from.y.max(to.y) });
        for row in first.row()..=last.row() {
            for column in first.column()..=last.column() {
                let Some(id) = self.grid.at(row, column) else { continue };
                let plot = &self.plots[id];
                if plot.peaks == 0 && !plot.is_lake && column != self.grid.river_column() {
                    continue;
                }
                plot.slow_ground(id).for_each(|(area, surface)| {
                    let Some(share) = share_of_line_in_area(area, from, to) else { return };
                    let inside = (i64::from(length) * share / WHOLE_LINE_SHARE) as i32;
                    cost += self.cost_of_crossing(inside, surface)
                        - self.cost_of_crossing(inside, Surface::Plain);
                });
            }
        }
        cost
    }
}

fn plot_corner_spots(plot: PlotId) -> [Spot; 4] {
    let reach = PLOT_SIDE / 2 - STEERING_MARGIN;
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| Spot::centre_of(plot).moved(x * reach, y * reach))
}

/// Checks a straight line against the town plus a margin. The margin is left out if the line starts or ends inside it.
fn crosses_town(town: Area, from: Spot, to: Spot) -> bool {
    let with_margin = town.grown(STEERING_MARGIN);
    let obstacle = if with_margin.contains(from) || with_margin.contains(to) { town } else { with_margin };
    share_of_line_in_area(obstacle, from, to).is_some()
}

const WHOLE_LINE_SHARE: i64 = 1 << 16;

/// Returns how much of a straight line lies in an area, out of [`WHOLE_LINE_SHARE`], or `None` if it misses the area.
fn share_of_line_in_area(area: Area, from: Spot, to: Spot) -> Option<i64> {
    let axes = [(from.x, to.x, area.min.x, area.max.x), (from.y, to.y, area.min.y, area.max.y)];
    if axes.iter().any(|&(from, to, min, max)| from.max(to) < min || from.min(to) > max) {
        return None;
    }
    let (mut enters, mut leaves) = (0, WHOLE_LINE_SHARE);
    for (from, to, min, max) in axes.into_iter().filter(|(from, to, ..)| from != to) {
        let [one, other] =
            [min, max].map(|edge| i64::from(edge - from) * WHOLE_LINE_SHARE / i64::from(to - from));
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    (enters <= leaves).then_some(leaves - enters)
}
