//! Writes a snapshot's state into the world's entities and resources.

use bevy_ecs::prelude::*;

use super::index::{EntityIndex, MuleIndex};
use crate::state::{MuleLocation, Snapshot};

impl Snapshot {
    pub(crate) fn write_to_world(&self, world: &mut World) {
        let EntityIndex { players, plots, store } = world.resource::<EntityIndex>().clone();
        world.entity_mut(store).insert(self.store);
        for (entity, plot) in plots.into_iter().zip(self.plots.values()) {
            world.entity_mut(entity).insert(*plot);
        }
        for seat in players.seats() {
            let player = (self.players[seat], self.claims[seat], self.turns[seat], self.lines[seat]);
            world.entity_mut(players[seat]).insert(player);
        }
        for location in MuleLocation::all(self.plots.grid(), players.seat_count()) {
            let mule =
                self.mules.iter().find(|(at, _)| *at == location).map(|&(_, mule)| world.spawn(mule).id());
            if let Some(old) = world.resource_mut::<MuleIndex>().replace(location, mule) {
                world.despawn(old);
            }
        }
        world.insert_resource(self.calendar);
        world.insert_resource(self.history);
        world.insert_resource(self.features.clone());
        world.insert_resource(self.grant);
        world.insert_resource(self.land_sales.clone());
        world.insert_resource(self.development);
        world.insert_resource(self.market);
        world.insert_resource(self.floor);
    }
}
