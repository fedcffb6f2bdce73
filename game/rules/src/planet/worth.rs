//! A rough worth for each plot, by which estates are matched and planets are judged.

use super::{PerPlot, PlotId};
use crate::economy::{Land, base_yield};
use crate::{Good, Rules};

/// Land that nobody owns, with its grades known or hidden.
pub(crate) fn land_of(peaks: &PerPlot<u8>, grades: Option<&PerPlot<u8>>) -> Land {
    let mut land = Land::default();
    for plot in PlotId::all() {
        (land[plot].peaks, land[plot].grade) = (peaks[plot], grades.map(|grades| grades[plot]));
    }
    land
}

/// The good that pays best on a plot, and what it pays a round.
pub(crate) fn best_use(rules: &Rules, land: &Land, plot: PlotId) -> (Good, i32) {
    let pay = |&good: &Good| Some((good, base_yield(rules, land, plot, good)? * rules.checks.worth[good]));
    rules.goods_in_play().iter().rev().filter_map(pay).max_by_key(|&(_, pay)| pay).unwrap_or((Good::Food, 0))
}

pub(super) fn worths(rules: &Rules, land: &Land) -> PerPlot<i32> {
    PerPlot::from_fn(|plot| {
        (best_use(rules, land, plot).1 - rules.checks.distance_cost * distance(plot)).max(0)
    })
}

/// A walk from town: slower north and south, and slower in water.
fn distance(plot: PlotId) -> i32 {
    let (rows, columns) = (plot.row() - PlotId::TOWN.row(), plot.column() - PlotId::TOWN.column());
    columns.abs().max(2 * rows.abs()) + i32::from(plot.is_river())
}
