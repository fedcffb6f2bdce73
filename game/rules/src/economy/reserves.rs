//! The living planet's stocks: how much of each good lies in a plot, and in how many layers.

use serde::{Deserialize, Serialize};

use super::{Land, base_yield};
use crate::{Good, PlotId, Rules};

/// A greater base yield makes no greater stock, so that stocks and work fit 16 bits.
const DEEPEST_YIELD: i32 = 20;

/// It counts what is missing, so it starts at nothing and tells nothing of a hidden grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reserves {
    pub food_missing: u16,
    pub smithore_missing: u16,
    pub crystite_missing: u16,
    /// Toward the next unit of Food, in hundredths.
    pub growth: u16,
    /// Toward the next seed or fish.
    pub stirring: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReserveLevel {
    pub left: i32,
    pub full: i32,
}

/// One plot's stock of one good.
#[derive(Clone, Copy)]
pub(super) struct Stock {
    pub layers: i32,
    pub a_layer: i32,
    pub missing: i32,
}

impl Stock {
    /// None on a classic planet, for Energy, and where the good can't be made. A hidden grade counts as 0.
    pub fn of(rules: &Rules, land: &Land, plot: PlotId, good: Good) -> Option<Self> {
        let (table, reserves) = (&rules.living, &land[plot].reserves);
        let (missing, a_layer, kept) = match good {
            _ if !table.enabled => return None,
            Good::Energy => return None,
            Good::Food => (reserves.food_missing, 1, 1),
            Good::Smithore => (reserves.smithore_missing, table.units_a_layer, 0),
            Good::Crystite => (reserves.crystite_missing, table.units_a_layer, 0),
        };
        let layers = table.layers_a_yield * (base_yield(rules, land, plot, good)?.min(DEEPEST_YIELD) + 1);
        // A quake can change the terrain, and so shrink a stock below what was taken from it.
        Some(Self { layers, a_layer, missing: i32::from(missing).min(layers * a_layer - kept) })
    }

    pub fn full(self) -> i32 {
        self.layers * self.a_layer
    }

    pub fn left(self) -> i32 {
        self.full() - self.missing
    }

    /// The one being worked, from 1.
    pub fn layer(self) -> i32 {
        self.missing / self.a_layer + 1
    }
}

impl Reserves {
    pub(super) fn set_missing(&mut self, good: Good, units: i32) {
        let units = units.max(0) as u16;
        match good {
            Good::Food if units == 0 => (self.food_missing, self.growth) = (0, 0),
            Good::Food => self.food_missing = units,
            Good::Smithore => self.smithore_missing = units,
            Good::Crystite => self.crystite_missing = units,
            Good::Energy => {}
        }
    }
}

/// None where there is nothing to show: on a classic planet, for Energy, for a hidden grade, and where the good
/// can't be made.
pub fn reserve_level(rules: &Rules, land: &Land, plot: PlotId, good: Good) -> Option<ReserveLevel> {
    let is_hidden = good == Good::Crystite && land[plot].grade.is_none();
    let stock = Stock::of(rules, land, plot, good).filter(|_| !is_hidden)?;
    Some(ReserveLevel { left: stock.left(), full: stock.full() })
}

/// The work that a unit from this layer takes. Work grows with the square of depth, and L² - (L - 1)² is 2L - 1.
pub fn work_per_unit(rules: &Rules, layer: i32) -> i32 {
    let table = &rules.living;
    (2 * layer - 1) * if rules.planet.crystite { table.crystite_hardness } else { table.hardness }
}

pub(crate) fn has_room(rules: &Rules, land: &Land, plot: PlotId) -> bool {
    land[plot].reserves.food_missing > 0
        && Stock::of(rules, land, plot, Good::Food).is_some_and(|food| food.missing > 0)
}

/// Puts back up to this many layers, or takes them if negative, and says how many units that was.
pub(crate) fn restore(rules: &Rules, land: &mut Land, plot: PlotId, good: Good, layers: i32) -> i32 {
    let Some(stock) = Stock::of(rules, land, plot, good) else { return 0 };
    let units = (layers * stock.a_layer).min(stock.missing);
    land[plot].reserves.set_missing(good, stock.missing - units);
    units
}
