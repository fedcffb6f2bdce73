//! The components that hold mules, and the system parameter through which systems reach them.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::column::{column, column_mut};
use crate::grid::PlotId;
use crate::seat::Seat;
use crate::state::{Harvest, Mule, MuleLocation};

/// Every plot has this component.
#[derive(Component, Clone)]
pub(crate) struct WorkingMule(pub Option<Mule>);

/// Every player has this component.
#[derive(Component, Clone)]
pub(crate) struct LedMule(pub Option<Mule>);

#[derive(SystemParam)]
pub(crate) struct Mules<'w, 's> {
    working: Query<'w, 's, &'static mut WorkingMule>,
    led: Query<'w, 's, &'static mut LedMule>,
}

impl Mules<'_, '_> {
    pub fn reborrow(&mut self) -> Mules<'_, '_> {
        Mules { working: self.working.reborrow(), led: self.led.reborrow() }
    }

    pub fn all_working(&self) -> &[WorkingMule] {
        column(self.working.as_readonly())
    }

    pub fn all_led(&self) -> &[LedMule] {
        column(self.led.as_readonly())
    }

    pub fn working_on(&self, plot: PlotId) -> Option<&Mule> {
        self.all_working()[plot].0.as_ref()
    }

    pub fn led_by(&self, seat: Seat) -> Option<&Mule> {
        self.all_led()[seat].0.as_ref()
    }

    /// Returns the place for a mule at this location, through which one can be changed, added or taken away.
    pub fn slot(&mut self, location: MuleLocation) -> &mut Option<Mule> {
        match location {
            MuleLocation::Working(plot) => &mut column_mut(self.working.reborrow())[plot].0,
            MuleLocation::LedBy(seat) => &mut column_mut(self.led.reborrow())[seat].0,
        }
    }

    pub fn get_mut(&mut self, location: MuleLocation) -> Option<&mut Mule> {
        self.slot(location).as_mut()
    }

    pub fn remove(&mut self, location: MuleLocation) -> Option<Mule> {
        self.slot(location).take()
    }

    pub fn harvest_mut(&mut self, plot: PlotId) -> Option<&mut Harvest> {
        self.get_mut(MuleLocation::Working(plot))?.harvest.as_mut()
    }

    /// Exchanges the mule that a settler leads for the one on a plot. Either may be absent.
    pub fn swap(&mut self, seat: Seat, plot: PlotId) {
        let led = self.remove(MuleLocation::LedBy(seat));
        let working = std::mem::replace(self.slot(MuleLocation::Working(plot)), led);
        *self.slot(MuleLocation::LedBy(seat)) =
            working.map(|Mule { outfit, rig, .. }| Mule { outfit, rig, ..Mule::default() });
    }
}
