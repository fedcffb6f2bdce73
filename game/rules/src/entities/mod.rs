//! Plots, players, mules and the store. Systems reach them by plot, seat or post, never in query order.

mod features;
mod mule;
mod player;
mod plot;
mod store;

use bevy_ecs::prelude::*;

pub use features::{Features, Tunnel};
pub use mule::{Harvest, MiningRig, Mule, MuleLocation};
pub(crate) use mule::{Herd, Stalls};
pub use player::Player;
pub(crate) use player::{Players, Seats, worst_first};
pub(crate) use plot::Plots;
pub use plot::{KnownGrade, Plot};
pub use store::Store;
pub(crate) use store::TheStore;

use crate::PerSeat;

/// The entities that last the whole game. An index, and no part of the state.
#[derive(Resource, Clone)]
pub(crate) struct Roster {
    pub players: PerSeat<Entity>,
    /// The index into this list is the plot's number.
    pub plots: Vec<Entity>,
    pub store: Entity,
}
