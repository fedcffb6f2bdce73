//! How systems reach the players, plots, mules and store. They look each up by seat or by plot, because the
//! order of a query could differ between machines.

mod index;
mod mule;
mod player;
mod plot;
mod restore;

pub(crate) use index::{EntityIndex, MuleIndex, StoreMut};
pub(crate) use mule::Mules;
pub(crate) use player::{Claims, Lines, Players, Turns, seats_worst_first};
pub(crate) use plot::Plots;
