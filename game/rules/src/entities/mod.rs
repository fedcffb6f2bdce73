//! The entities of a game, and how systems and views reach them.
//!
//! There is an entity for each seat, one for each plot, and one for the colony. Each is spawned once, in order and
//! with all its components, so a seat's or a plot's number is also its row in the ECS table. Systems and views
//! therefore read whole columns as slices, and nothing depends on the order of a query.

mod column;
mod mule;
mod player;
mod plot;
mod private_grades;
mod queries;
mod spawn;

pub(crate) use column::{column_mut, two_columns_mut};
pub(crate) use mule::Mules;
pub(crate) use player::{Claims, Lines, Players, Turns, seats_worst_first};
pub(crate) use plot::Plots;
pub(crate) use private_grades::PrivateGrades;
pub(crate) use queries::StateQueries;
pub(crate) use spawn::{restore, spawn};

/// The system parameter for one of the colony's components, such as its store or its market.
pub(crate) type Colony<'w, 's, C> = bevy_ecs::system::Single<'w, 's, &'static mut C>;
