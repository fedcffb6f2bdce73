//! After production on a living planet, seeds fly, fish swim, and herds and fliers move on.

use bevy_ecs::prelude::*;

use crate::economy::{Land, has_room, reserve_level, restore};
use crate::entities::{Herd, Plots};
use crate::event::News;
use crate::planet::PerPlot;
use crate::{Event, Features, Good, Migrant, Oracle, PlotId, Purpose, Question, Rules};

/// From one plot in one round, so that a round's reveals fit in one message.
const MOST_LEAVING: i32 = 3;
/// The weight of a plot one step from a seed's own.
const NEAREST: i32 = 1 << 16;

struct Migration<'a> {
    rules: &'a Rules,
    land: Land,
    oracle: &'a mut Oracle,
    news: &'a mut News,
}

pub(super) fn migrate(
    rules: Res<Rules>,
    herd: Herd,
    mut plots: Plots,
    mut features: ResMut<Features>,
    mut oracle: ResMut<Oracle>,
    mut news: ResMut<News>,
) {
    let table = &rules.living;
    if !table.enabled {
        return;
    }
    let mut migration =
        Migration { rules: &rules, land: plots.land(&herd), oracle: &mut oracle, news: &mut news };
    // All are counted before any arrives, so that reading order favours no plot.
    let leaving = PerPlot::new(rules.grid(), |plot| migration.stir(plot));
    for plot in rules.grid().plots() {
        for nth in 0..leaving[plot] {
            if plot.is_river() { migration.send_fish(plot, nth) } else { migration.send_seed(plot, nth) }
        }
    }
    for (nth, at) in (0_u8..).zip(&mut features.herds) {
        *at = migration.wander(Migrant::Herd, Purpose::Herd.of(nth), *at, table.herd_food);
    }
    for (nth, at) in (0_u8..).zip(&mut features.fliers) {
        *at = migration.wander(Migrant::Flier, Purpose::Flier.of(nth), *at, table.flier_food);
    }
    plots.keep_reserves(&migration.land);
}

impl Migration<'_> {
    fn food(&self, plot: PlotId) -> i32 {
        reserve_level(self.rules, &self.land, plot, Good::Food).map_or(0, |reserve_level| reserve_level.left)
    }

    /// How many seeds or fish leave a plot.
    fn stir(&mut self, plot: PlotId) -> i32 {
        let table = &self.rules.living;
        let every = if plot.is_river() { table.fish_every } else { table.seed_every };
        let count = i32::from(self.land[plot].reserves.stirring) + self.food(plot);
        self.land[plot].reserves.stirring = (count % every) as u8;
        (count / every).min(MOST_LEAVING)
    }

    fn send_seed(&mut self, from: PlotId, nth: i32) {
        let grid = self.land.grid();
        let weights = PerPlot::new(grid, |to| {
            let (rows, columns) = from.rows_and_columns_to(self.rules.planet.wrap, to);
            let is_near = rows + columns <= self.rules.living.seed_reach;
            if is_near { NEAREST / (rows.pow(2) + columns.pow(2)).max(1) } else { 0 }
        });
        let takes_root =
            |to: PlotId| weights[to] > 0 && !to.is_river() && has_room(self.rules, &self.land, to);
        if !grid.plots().any(takes_root) {
            return;
        }
        let fell = self.oracle.weighted(Purpose::Seed.of(from).nth(nth), weights.values());
        if let Some(to) = fell.and_then(|index| grid.plot(index)).filter(|&to| takes_root(to)) {
            self.arrive(Migrant::Seed, from, to, 1);
        }
    }

    fn send_fish(&mut self, from: PlotId, nth: i32) {
        if self.food(from) > 1 {
            restore(self.rules, &mut self.land, from, Good::Food, -1);
            self.wander(
                Migrant::Fish,
                Purpose::Fish.of(from).nth(nth * self.rules.living.wander_steps),
                from,
                1,
            );
        }
    }

    /// Goes on without turning back, until it finds room for Food or has gone its distance.
    fn wander(&mut self, who: Migrant, question: Question, from: PlotId, food: i32) -> PlotId {
        let (mut last, mut at) = (from, from);
        for step in 0..self.rules.living.wander_steps {
            let is_open = |&next: &PlotId| match who {
                _ if next == last => false,
                Migrant::Fish => next.is_river(),
                Migrant::Herd => !next.is_river() && self.land[next].peaks == 0 && !self.land[next].is_lake,
                Migrant::Flier | Migrant::Seed => true,
            };
            let ways: Vec<_> = self.land.neighbours(at).filter(is_open).collect();
            let Some(next) = self.oracle.pick(question.nth(question.count + step), &ways) else { break };
            (last, at) = (at, next);
            if has_room(self.rules, &self.land, at) {
                break;
            }
        }
        self.arrive(who, from, at, food);
        at
    }

    fn arrive(&mut self, who: Migrant, from: PlotId, to: PlotId, food: i32) {
        let food = restore(self.rules, &mut self.land, to, Good::Food, food);
        self.news.tell(Event::Migrated { who, from, to, food });
    }
}
