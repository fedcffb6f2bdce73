//! A rough worth for each plot, by which estates are matched and planets are judged.

use super::{Layout, PerPlot, PlotId};
use crate::economy::{Land, base_yield};
use crate::{Good, Rules};

impl Layout {
    /// With no owners, and its grades hidden.
    pub(crate) fn visible_land(&self) -> Land {
        let mut land = Land::empty(self.grid());
        self.grid().plots().for_each(|plot| land[plot].peaks = self.peaks[plot]);
        self.landmarks.lakes.iter().for_each(|&lake| land[lake].is_lake = true);
        land
    }

    pub(super) fn known_land(&self) -> Land {
        let mut land = self.visible_land();
        self.grid().plots().for_each(|plot| land[plot].grade = Some(self.grades[plot]));
        land
    }

    /// The plots that are neither river nor lake.
    pub(crate) fn minable(&self) -> impl Iterator<Item = PlotId> {
        self.grid().plots_off_river().filter(|plot| !self.landmarks.lakes.contains(plot))
    }
}

/// The good that pays best on a plot, and what it pays a round.
pub(crate) fn best_use(rules: &Rules, land: &Land, plot: PlotId) -> (Good, i32) {
    let pay = |&good: &Good| Some((good, base_yield(rules, land, plot, good)? * rules.checks.worth[good]));
    rules.goods_in_play().iter().rev().filter_map(pay).max_by_key(|&(_, pay)| pay).unwrap_or((Good::Food, 0))
}

pub(super) fn worths(rules: &Rules, land: &Land) -> PerPlot<i32> {
    PerPlot::new(land.grid(), |plot| {
        (best_use(rules, land, plot).1 - rules.checks.distance_cost * distance(plot)).max(0)
    })
}

/// A walk from town: slower north and south, and slower in water.
fn distance(plot: PlotId) -> i32 {
    let (rows, columns) = plot.rows_and_columns_to(false, plot.grid().town());
    columns.max(2 * rows) + i32::from(plot.is_river())
}
