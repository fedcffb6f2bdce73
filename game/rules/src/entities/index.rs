//! Finds the entity of a player, a plot, a mule or the store.

use bevy_ecs::prelude::*;

use crate::grid::PerPlot;
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::state::{MuleLocation, Store};

/// The entities that last the whole game. This is only an index, and isn't part of the hashed state.
#[derive(Resource, Clone)]
pub(crate) struct EntityIndex {
    pub players: PerSeat<Entity>,
    /// The index into this list is the plot's number.
    pub plots: Vec<Entity>,
    pub store: Entity,
}

/// The mule entity at each location. This is only an index, and isn't part of the hashed state.
#[derive(Resource)]
pub(crate) struct MuleIndex {
    working: PerPlot<Option<Entity>>,
    led: PerSeat<Option<Entity>>,
}

impl MuleIndex {
    pub fn new(rules: &Rules) -> Self {
        Self { working: PerPlot::filled(rules.grid(), None), led: PerSeat::filled(rules.seats, None) }
    }
    pub fn get(&self, location: MuleLocation) -> Option<Entity> {
        match location {
            MuleLocation::Working(plot) => self.working[plot],
            MuleLocation::LedBy(seat) => self.led[seat],
        }
    }

    pub fn replace(&mut self, location: MuleLocation, mule: Option<Entity>) -> Option<Entity> {
        let slot = match location {
            MuleLocation::Working(plot) => &mut self.working[plot],
            MuleLocation::LedBy(seat) => &mut self.led[seat],
        };
        std::mem::replace(slot, mule)
    }
}

pub(crate) type StoreMut<'w, 's> = Single<'w, 's, &'static mut Store>;
