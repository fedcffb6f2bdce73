//! A plot as every player sees it.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::good::Good;
use crate::grid::PlotId;
use crate::seat::Seat;
use crate::units::Ticks;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    pub peaks: u8,
    pub owner: Option<Seat>,
    /// The Crystite grade is `None` while it is hidden.
    pub known: Option<KnownGrade>,
    pub is_lake: bool,
    pub has_crater: bool,
    /// This is true while a storm covers the plot.
    pub is_stormy: bool,
    pub reserves: Reserves,
}

impl Plot {
    pub(crate) fn is_free(&self, id: PlotId) -> bool {
        self.owner.is_none() && !self.is_lake && !id.is_town()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownGrade {
    pub grade: u8,
    pub since: Ticks,
    /// This is `None` if mining or a meteorite revealed the grade.
    pub assayed_by: Option<Seat>,
}

/// The state of a plot's goods on a living planet. It counts what is missing rather than what is left, so it starts
/// at zero and gives nothing away about a hidden grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reserves {
    pub food_missing: u16,
    pub smithore_missing: u16,
    pub crystite_missing: u16,
    /// Progress toward regrowing the next unit of Food. A unit takes 100 times the plot's full reserve of Food.
    pub growth: u16,
    /// Progress toward sending out the next seed or fish.
    pub stirring: u8,
}

impl Reserves {
    pub(crate) fn set_missing(&mut self, good: Good, units: i32) {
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
