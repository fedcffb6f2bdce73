//! Ending a session. Each kind of game adds its own cleaning up, so this file knows none of them.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use crate::local_seats::LocalSeats;

pub fn plugin(app: &mut App) {
    app.add_systems(EndSession, |mut commands: Commands| commands.remove_resource::<LocalSeats>());
}

/// The schedule that [`end_session`] runs.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct EndSession;

/// Leaves whatever game there is, and keeps all that the player could go back to.
pub fn end_session(world: &mut World) {
    world.run_schedule(EndSession);
}
