//! A mule that has left the corral, and is either being led or at work.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::accounts::Yield;
use crate::good::Good;
use crate::grid::{Grid, PlotId};
use crate::seat::{Seat, SeatCount};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mule {
    pub outfit: Option<Good>,
    /// The mule's latest production on this plot. A player who loses the mule loses this too.
    pub harvest: Option<Harvest>,
    pub rig: Option<MiningRig>,
    /// If this is set, a farm leaves part of the plot's Food standing.
    pub is_light: bool,
    /// The work that a mine left unspent in the last round, which carries over to the next.
    pub work: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MiningRig {
    /// A deep rig multiplies a mine's work.
    Deep,
    /// A long rig does the same, and also reaches the owner's adjacent plots.
    Long,
}

/// Records what a mule made at a production, and what added to it or took from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harvest {
    pub expected: Yield,
    pub luck: i32,
    /// This is true if the mule made nothing for lack of Energy.
    pub was_idle: bool,
    /// The units that were lost because the ground was depleted.
    pub shortfall: i32,
    /// The units that a storm added, or took away if this is negative.
    pub storm: i32,
    pub before_event: i32,
    pub output: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MuleLocation {
    Working(PlotId),
    LedBy(Seat),
}

impl MuleLocation {
    pub(crate) fn all(grid: Grid, seats: SeatCount) -> impl Iterator<Item = MuleLocation> {
        grid.plots().map(MuleLocation::Working).chain(seats.iter().map(MuleLocation::LedBy))
    }
}
