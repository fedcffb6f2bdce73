//! A plot, as everybody sees it.

use std::ops::{Index, IndexMut};

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::{Herd, MuleLocation, Roster};
use crate::economy::{Land, Reserves};
use crate::planet::Peak;
use crate::{Oracle, PlotId, Rules, Seat, Ticks};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    pub peaks: u8,
    pub owner: Option<Seat>,
    /// None while its Crystite is hidden.
    pub known: Option<KnownGrade>,
    pub is_lake: bool,
    pub has_crater: bool,
    /// Under a storm this round.
    pub is_stormy: bool,
    pub reserves: Reserves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownGrade {
    pub grade: u8,
    pub since: Ticks,
    /// None if mining or a meteorite showed it.
    pub assayed_by: Option<Seat>,
}

#[derive(SystemParam)]
pub(crate) struct Plots<'w, 's> {
    rules: Res<'w, Rules>,
    roster: Res<'w, Roster>,
    query: Query<'w, 's, &'static mut Plot>,
}

impl Index<PlotId> for Plots<'_, '_> {
    type Output = Plot;
    fn index(&self, plot: PlotId) -> &Plot {
        self.query.get(self.roster.plots[plot.index()]).expect("every plot is an entity")
    }
}

impl IndexMut<PlotId> for Plots<'_, '_> {
    fn index_mut(&mut self, plot: PlotId) -> &mut Plot {
        self.query.get_mut(self.roster.plots[plot.index()]).expect("every plot is an entity").into_inner()
    }
}

impl Plots<'_, '_> {
    pub fn is_free(&self, plot: PlotId) -> bool {
        !plot.is_town() && self[plot].owner.is_none() && !self[plot].is_lake
    }

    pub fn free(&self) -> Vec<PlotId> {
        self.rules.grid().plots().filter(|&plot| self.is_free(plot)).collect()
    }

    pub fn peaks(&self) -> impl Iterator<Item = Peak> {
        self.rules.grid().plots().flat_map(|plot| Peak::on(plot, self[plot].peaks))
    }

    pub fn land(&self, herd: &Herd) -> Land {
        Land::new(&self.rules, |plot| (&self[plot], herd.get(MuleLocation::Working(plot))))
    }

    /// Takes over what the living planet's formulas did to a copy of the land.
    pub fn keep_reserves(&mut self, land: &Land) {
        self.rules.grid().plots().for_each(|plot| self[plot].reserves = land[plot].reserves);
    }

    /// Makes a plot's grade public, if it isn't yet.
    pub fn survey(
        &mut self,
        plot: PlotId,
        by: Option<Seat>,
        now: Ticks,
        oracle: &mut Oracle,
        rules: &Rules,
    ) -> u8 {
        let learn = || KnownGrade { grade: oracle.grade(plot, rules), since: now, assayed_by: by };
        self[plot].known.get_or_insert_with(learn).grade
    }
}
