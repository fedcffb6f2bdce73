//! Ends a session. Each kind of game adds its own cleanup, so this file knows none of them.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use crate::local_seats::LocalSeats;

pub fn plugin(app: &mut App) {
    app.add_systems(EndSession, |mut commands: Commands| commands.remove_resource::<LocalSeats>());
}

/// [`end_session`] runs this schedule.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct EndSession;

/// Leaves the game in progress, if there is one, and saves whatever the player could come back to.
pub fn end_session(world: &mut World) {
    world.run_schedule(EndSession);
}
