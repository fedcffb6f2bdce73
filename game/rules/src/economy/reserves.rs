//! The reserves of a living planet: how much of each good lies in a plot, and in how many layers.

use super::base_yield::base_yield;
use super::land::Land;
use crate::good::Good;
use crate::grid::PlotId;
use crate::ruleset::Rules;

/// A higher base yield makes no larger reserve, so that reserves and work fit in 16 bits.
const MAX_COUNTED_YIELD: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReserveLevel {
    pub left: i32,
    pub full: i32,
}

/// The amount of one good that lies in one plot.
#[derive(Clone, Copy)]
pub(super) struct PlotReserve {
    pub layers: i32,
    pub units_per_layer: i32,
    pub missing: i32,
}

impl PlotReserve {
    /// Returns `None` on a classic planet, for Energy, and where the good can't be made. A hidden grade counts as 0.
    #[inline]
    pub fn in_plot(rules: &Rules, land: &Land, plot: PlotId, good: Good) -> Option<Self> {
        let (table, reserves) = (&rules.living, &land[plot].reserves);
        let (missing, units_per_layer, kept) = match good {
            _ if !table.enabled => return None,
            Good::Energy => return None,
            Good::Food => (reserves.food_missing, 1, 1),
            Good::Smithore => (reserves.smithore_missing, table.units_a_layer, 0),
            Good::Crystite => (reserves.crystite_missing, table.units_a_layer, 0),
        };
        let layers = table.layers_a_yield * (base_yield(rules, land, plot, good)?.min(MAX_COUNTED_YIELD) + 1);
        // A quake can change the terrain, and so shrink a reserve to less than was taken from it.
        Some(Self {
            layers,
            units_per_layer,
            missing: i32::from(missing).min(layers * units_per_layer - kept),
        })
    }

    pub fn units_when_full(self) -> i32 {
        self.layers * self.units_per_layer
    }

    pub fn units_left(self) -> i32 {
        self.units_when_full() - self.missing
    }

    /// Returns the layer that is being worked, counted from 1 at the top.
    pub fn current_layer(self) -> i32 {
        self.missing / self.units_per_layer + 1
    }
}

/// Returns `None` where there is nothing to show: on a classic planet, for Energy, for a hidden grade, and where the
/// good can't be made.
pub fn reserve_level(rules: &Rules, land: &Land, plot: PlotId, good: Good) -> Option<ReserveLevel> {
    let is_hidden = good == Good::Crystite && land[plot].grade.is_none();
    let stock = PlotReserve::in_plot(rules, land, plot, good).filter(|_| !is_hidden)?;
    Some(ReserveLevel { left: stock.units_left(), full: stock.units_when_full() })
}

/// Returns the work that one unit from this layer takes. Total work grows with the square of the depth, so layer L
/// costs L² - (L - 1)², which is 2L - 1.
pub fn work_per_unit(rules: &Rules, layer: i32) -> i32 {
    let table = &rules.living;
    (2 * layer - 1) * if rules.planet.crystite { table.crystite_hardness } else { table.hardness }
}

pub(crate) fn has_room_for_food(rules: &Rules, land: &Land, plot: PlotId) -> bool {
    land[plot].reserves.food_missing > 0
        && PlotReserve::in_plot(rules, land, plot, Good::Food).is_some_and(|food| food.missing > 0)
}

/// Puts up to this many layers back into a plot, or removes them if `layers` is negative. Returns the change in
/// units.
pub(crate) fn restore_layers(rules: &Rules, land: &mut Land, plot: PlotId, good: Good, layers: i32) -> i32 {
    let Some(stock) = PlotReserve::in_plot(rules, land, plot, good) else { return 0 };
    let units = (layers * stock.units_per_layer).min(stock.missing);
    land[plot].reserves.set_missing(good, stock.missing - units);
    units
}
