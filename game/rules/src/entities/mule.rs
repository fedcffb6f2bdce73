//! The system parameter through which systems find, create, move and remove mules.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::index::MuleIndex;
use crate::good::Good;
use crate::grid::PlotId;
use crate::seat::Seat;
use crate::state::{Harvest, Mule, MuleLocation};

#[derive(SystemParam)]
pub(crate) struct Mules<'w, 's> {
    commands: Commands<'w, 's>,
    mule_index: ResMut<'w, MuleIndex>,
    query: Query<'w, 's, &'static mut Mule>,
}

impl Mules<'_, '_> {
    pub fn get(&self, location: MuleLocation) -> Option<&Mule> {
        self.query.get(self.mule_index.get(location)?).ok()
    }

    pub fn get_mut(&mut self, location: MuleLocation) -> Option<&mut Mule> {
        self.query.get_mut(self.mule_index.get(location)?).ok().map(Mut::into_inner)
    }

    pub fn led_by(&self, seat: Seat) -> Option<Mule> {
        self.get(MuleLocation::LedBy(seat)).copied()
    }

    pub fn harvest_mut(&mut self, plot: PlotId) -> Option<&mut Harvest> {
        self.get_mut(MuleLocation::Working(plot))?.harvest.as_mut()
    }

    /// Gives a settler a new mule to lead. Queries see it from the next system on.
    pub fn spawn_led_mule(&mut self, seat: Seat) {
        let mule = self.commands.spawn(Mule::default()).id();
        self.mule_index.replace(MuleLocation::LedBy(seat), Some(mule));
    }

    pub fn spawn_working_mule(&mut self, plot: PlotId, good: Good) {
        let mule = self.commands.spawn(Mule { outfit: Some(good), ..Mule::default() }).id();
        self.mule_index.replace(MuleLocation::Working(plot), Some(mule));
    }

    pub fn despawn_at(&mut self, location: MuleLocation) -> Option<Mule> {
        let mule = self.get(location).copied();
        self.commands.entity(self.mule_index.replace(location, None)?).despawn();
        mule
    }

    /// Exchanges the mule that a settler leads for the one on a plot. Either may be absent.
    pub fn swap(&mut self, seat: Seat, plot: PlotId) {
        if let Some(working) = self.get_mut(MuleLocation::Working(plot)) {
            *working = Mule { outfit: working.outfit, rig: working.rig, ..Mule::default() };
        }
        let led = self.mule_index.get(MuleLocation::LedBy(seat));
        let working = self.mule_index.replace(MuleLocation::Working(plot), led);
        self.mule_index.replace(MuleLocation::LedBy(seat), working);
    }
}
