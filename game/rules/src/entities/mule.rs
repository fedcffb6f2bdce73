//! A mule that has left the corral: on a lead, or at work.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use crate::economy::Yield;
use crate::planet::PerPlot;
use crate::{Good, Grid, PerSeat, PlotId, Rules, Seat, SeatCount};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mule {
    pub outfit: Option<Good>,
    /// Its latest production on this plot. Whoever loses the mule loses this too.
    pub harvest: Option<Harvest>,
    pub rig: Option<MiningRig>,
    /// A farm that leaves part of the Food standing.
    pub is_light: bool,
    /// Carried over from the last round.
    pub work: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MiningRig {
    /// Multiplies a mine's work.
    Deep,
    /// Reaches the owner's adjacent plots as well.
    Long,
}

/// What a mule made, and why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harvest {
    pub expected: Yield,
    pub luck: i32,
    /// It had no Energy.
    pub was_idle: bool,
    /// The units that the ground withheld.
    pub shortfall: i32,
    /// What a storm added or took.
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

/// Which mule is at each post. An index, and no part of the state.
#[derive(Resource)]
pub(crate) struct Stalls {
    working: PerPlot<Option<Entity>>,
    led: PerSeat<Option<Entity>>,
}

impl Stalls {
    pub fn new(rules: &Rules) -> Self {
        Self { working: PerPlot::filled(rules.grid(), None), led: PerSeat::filled(rules.seats, None) }
    }
    pub fn get(&self, post: MuleLocation) -> Option<Entity> {
        match post {
            MuleLocation::Working(plot) => self.working[plot],
            MuleLocation::LedBy(seat) => self.led[seat],
        }
    }

    pub fn replace(&mut self, post: MuleLocation, mule: Option<Entity>) -> Option<Entity> {
        let stall = match post {
            MuleLocation::Working(plot) => &mut self.working[plot],
            MuleLocation::LedBy(seat) => &mut self.led[seat],
        };
        std::mem::replace(stall, mule)
    }
}

#[derive(SystemParam)]
pub(crate) struct Herd<'w, 's> {
    commands: Commands<'w, 's>,
    stalls: ResMut<'w, Stalls>,
    query: Query<'w, 's, &'static mut Mule>,
}

impl Herd<'_, '_> {
    pub fn get(&self, post: MuleLocation) -> Option<&Mule> {
        self.query.get(self.stalls.get(post)?).ok()
    }

    pub fn get_mut(&mut self, post: MuleLocation) -> Option<&mut Mule> {
        self.query.get_mut(self.stalls.get(post)?).ok().map(Mut::into_inner)
    }

    pub fn led_by(&self, seat: Seat) -> Option<Mule> {
        self.get(MuleLocation::LedBy(seat)).copied()
    }

    pub fn harvest_mut(&mut self, plot: PlotId) -> Option<&mut Harvest> {
        self.get_mut(MuleLocation::Working(plot))?.harvest.as_mut()
    }

    /// The new mule can be seen from the next system on.
    pub fn lead_new(&mut self, seat: Seat) {
        let mule = self.commands.spawn(Mule::default()).id();
        self.stalls.replace(MuleLocation::LedBy(seat), Some(mule));
    }

    pub fn put_to_work(&mut self, plot: PlotId, good: Good) {
        let mule = self.commands.spawn(Mule { outfit: Some(good), ..Mule::default() }).id();
        self.stalls.replace(MuleLocation::Working(plot), Some(mule));
    }

    pub fn lose(&mut self, post: MuleLocation) -> Option<Mule> {
        let mule = self.get(post).copied();
        self.commands.entity(self.stalls.replace(post, None)?).despawn();
        mule
    }

    /// Exchanges a settler's led mule, or none, for a plot's, or none.
    pub fn swap(&mut self, seat: Seat, plot: PlotId) {
        if let Some(working) = self.get_mut(MuleLocation::Working(plot)) {
            *working = Mule { outfit: working.outfit, rig: working.rig, ..Mule::default() };
        }
        let led = self.stalls.get(MuleLocation::LedBy(seat));
        let working = self.stalls.replace(MuleLocation::Working(plot), led);
        self.stalls.replace(MuleLocation::LedBy(seat), working);
    }
}
