//! The system parameter through which systems reach the plots.

use std::ops::{Index, IndexMut};

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::column::{column, column_mut};
use super::mule::Mules;
use crate::economy::{Estate, Land, Site};
use crate::grid::{Grid, PlotId};
use crate::oracle::Oracle;
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::Seat;

use crate::talent::Talents;
use crate::terrain::{KnownGrade, Peak, Plot};
use crate::units::Ticks;

#[derive(SystemParam)]
pub(crate) struct Plots<'w, 's> {
    query: Query<'w, 's, &'static mut Plot>,
    talents: Query<'w, 's, &'static Talents>,
}

impl Index<PlotId> for Plots<'_, '_> {
    type Output = Plot;
    fn index(&self, plot: PlotId) -> &Plot {
        &self.all()[plot]
    }
}

impl IndexMut<PlotId> for Plots<'_, '_> {
    fn index_mut(&mut self, plot: PlotId) -> &mut Plot {
        &mut column_mut(self.query.reborrow())[plot]
    }
}

impl Plots<'_, '_> {
    pub fn reborrow(&mut self) -> Plots<'_, '_> {
        Plots { query: self.query.reborrow(), talents: self.talents.reborrow() }
    }

    pub fn all(&self) -> &[Plot] {
        column(self.query.as_readonly())
    }

    pub fn talents(&self) -> &Talents {
        &column(self.talents.as_readonly())[0]
    }

    pub fn is_free(&self, plot: PlotId) -> bool {
        self[plot].is_free(plot)
    }

    pub fn free(&self, grid: Grid) -> impl Iterator<Item = PlotId> {
        grid.plots().zip(self.all()).filter(|&(id, plot)| plot.is_free(id)).map(|(id, _)| id)
    }

    pub fn peaks(&self, grid: Grid) -> impl Iterator<Item = Peak> {
        grid.plots().zip(self.all()).flat_map(|(id, plot)| Peak::all_on_plot(id, plot.peaks))
    }

    pub fn land(&self, rules: &Rules, mules: &Mules) -> Land {
        let (plots, mules) = (self.all(), mules.all_working());
        Land::new(rules, *self.talents(), |plot| (&plots[plot], mules[plot].0.as_ref()))
    }

    /// Returns each player's totals, for less than it costs to copy the land.
    pub fn estates(&self, rules: &Rules, mules: &Mules) -> PerSeat<Estate> {
        let mut estates = rules.per_seat(|seat| Estate::without_plots(self.talents(), seat));
        for (plot, mule) in self.all().iter().zip(mules.all_working()) {
            if let Some(seat) = plot.owner {
                estates[seat].add(&Site::new(plot, mule.0.as_ref()));
            }
        }
        estates
    }

    /// Stores the changes that the living planet's formulas made to a copy of the land.
    pub fn copy_reserves_from(&mut self, land: &Land) {
        let plots = column_mut(self.query.reborrow());
        land.grid().plots().for_each(|plot| plots[plot].reserves = land[plot].reserves);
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
