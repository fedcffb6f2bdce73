//! The system parameter through which systems reach the plots.

use std::ops::{Index, IndexMut};

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::index::EntityIndex;
use super::mule::Mules;
use crate::economy::Land;
use crate::grid::PlotId;
use crate::oracle::Oracle;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::MuleLocation;
use crate::terrain::{KnownGrade, Peak, Plot};
use crate::units::Ticks;

#[derive(SystemParam)]
pub(crate) struct Plots<'w, 's> {
    rules: Res<'w, Rules>,
    entities: Res<'w, EntityIndex>,
    query: Query<'w, 's, &'static mut Plot>,
}

impl Index<PlotId> for Plots<'_, '_> {
    type Output = Plot;
    fn index(&self, plot: PlotId) -> &Plot {
        self.query.get(self.entities.plots[plot.index()]).expect("every plot is an entity")
    }
}

impl IndexMut<PlotId> for Plots<'_, '_> {
    fn index_mut(&mut self, plot: PlotId) -> &mut Plot {
        self.query.get_mut(self.entities.plots[plot.index()]).expect("every plot is an entity").into_inner()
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
        self.rules.grid().plots().flat_map(|plot| Peak::all_on_plot(plot, self[plot].peaks))
    }

    pub fn land(&self, mules: &Mules) -> Land {
        Land::new(&self.rules, |plot| (&self[plot], mules.get(MuleLocation::Working(plot))))
    }

    /// Stores the changes that the living planet's formulas made to a copy of the land.
    pub fn copy_reserves_from(&mut self, land: &Land) {
        self.rules.grid().plots().for_each(|plot| self[plot].reserves = land[plot].reserves);
    }

    /// Makes a plot's Crystite grade public if it isn't yet, and returns it.
    pub fn reveal_grade(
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
