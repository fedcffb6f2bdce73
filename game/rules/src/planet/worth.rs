//! Estimates what each plot is worth, for matching estates and checking fairness.

use crate::economy::{Land, base_yield};
use crate::good::Good;
use crate::grid::{PerPlot, PlotId};
use crate::ruleset::Rules;

/// Returns the good that pays best on a plot, and what it pays in a round.
pub(crate) fn best_paying_good(rules: &Rules, land: &Land, plot: PlotId, excluded: &[Good]) -> (Good, i32) {
    let pay = |&good: &Good| Some((good, base_yield(rules, land, plot, good)? * rules.checks.worth[good]));
    rules
        .goods_in_play()
        .iter()
        .rev()
        .filter(|good| !excluded.contains(good))
        .filter_map(pay)
        .max_by_key(|&(_, pay)| pay)
        .unwrap_or((Good::Food, 0))
}

pub(super) fn plot_worths(rules: &Rules, land: &Land) -> PerPlot<i32> {
    PerPlot::new(land.grid(), |plot| {
        (best_paying_good(rules, land, plot, &[]).1
            - rules.checks.distance_cost * walking_distance_from_town(plot))
        .max(0)
    })
}

/// Estimates the length of the walk from town. A row counts double, and the river adds one.
fn walking_distance_from_town(plot: PlotId) -> i32 {
    let (rows, columns) = plot.rows_and_columns_to(false, plot.grid().town());
    columns.max(2 * rows) + i32::from(plot.is_river())
}
