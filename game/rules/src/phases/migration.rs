//! Moves the seeds, fish, herds and fliers of a living planet after production.

use crate::economy::{Land, has_room_for_food, reserve_level, restore_layers};
use crate::entities::Colony;
use crate::entities::{Mules, Plots};
use crate::event::{Event, EventQueue, Migrant};
use crate::good::Good;
use crate::grid::{PerPlot, PlotId};
use crate::luck::{Purpose, Question};
use crate::oracle::Oracle;
use crate::phases::step::Step;
use crate::ruleset::Rules;
use crate::state::Features;

/// The limit applies to each round, and keeps the number of a round's reveals small.
const MAX_MIGRANTS_PER_PLOT: i32 = 3;
/// A seed lands on an adjacent plot with this weight, which falls with the square of the distance.
const ADJACENT_SEED_WEIGHT: i32 = 1 << 16;

struct Migration<'a> {
    rules: &'a Rules,
    land: Land,
    oracle: &'a mut Oracle,
    events: &'a mut EventQueue,
}

pub(super) fn migrate(
    Step { rules, oracle, events, .. }: Step,
    mules: Mules,
    mut plots: Plots,
    mut features: Colony<Features>,
) {
    let table = &rules.living;
    if !table.enabled {
        return;
    }
    let mut migration = Migration { rules, land: plots.land(rules, &mules), oracle, events };
    // All migrants are counted before any arrives, so that the order of the plots favours none of them.
    let leaving = PerPlot::new(rules.grid(), |plot| migration.take_departing_count(plot));
    for plot in rules.grid().plots() {
        for nth in 0..leaving[plot] {
            if plot.is_river() { migration.send_fish(plot, nth) } else { migration.send_seed(plot, nth) }
        }
    }
    for (nth, at) in (0_u8..).zip(&mut features.herds) {
        *at = migration.wander_to_destination(
            Migrant::Herd,
            Purpose::Herd.for_subject(nth),
            *at,
            table.herd_food,
        );
    }
    for (nth, at) in (0_u8..).zip(&mut features.fliers) {
        *at = migration.wander_to_destination(
            Migrant::Flier,
            Purpose::Flier.for_subject(nth),
            *at,
            table.flier_food,
        );
    }
    plots.copy_reserves_from(&migration.land);
}

impl Migration<'_> {
    fn food_left_on(&self, plot: PlotId) -> i32 {
        reserve_level(self.rules, &self.land, plot, Good::Food).map_or(0, |reserve_level| reserve_level.left)
    }

    /// Returns how many seeds or fish leave a plot this round, and carries the remainder over to the next.
    fn take_departing_count(&mut self, plot: PlotId) -> i32 {
        let table = &self.rules.living;
        let every = if plot.is_river() { table.fish_every } else { table.seed_every };
        let count = i32::from(self.land[plot].reserves.stirring) + self.food_left_on(plot);
        self.land[plot].reserves.stirring = (count % every) as u8;
        (count / every).min(MAX_MIGRANTS_PER_PLOT)
    }

    fn send_seed(&mut self, from: PlotId, nth: i32) {
        let grid = self.land.grid();
        let weight = |to: PlotId| {
            let (rows, columns) = from.rows_and_columns_to(self.rules.planet.wrap, to);
            let is_near = rows + columns <= self.rules.living.seed_reach;
            if is_near { ADJACENT_SEED_WEIGHT / (rows.pow(2) + columns.pow(2)).max(1) } else { 0 }
        };
        let takes_root =
            |to: PlotId| has_room_for_food(self.rules, &self.land, to) && !to.is_river() && weight(to) > 0;
        if !grid.plots().any(takes_root) {
            return;
        }
        let weights = PerPlot::new(grid, weight);
        let fell = self.oracle.weighted(Purpose::Seed.for_subject(from).nth(nth), weights.values());
        if let Some(to) = fell.and_then(|index| grid.plot(index)).filter(|&to| takes_root(to)) {
            self.deliver_food(Migrant::Seed, from, to, 1);
        }
    }

    fn send_fish(&mut self, from: PlotId, nth: i32) {
        if self.food_left_on(from) > 1 {
            restore_layers(self.rules, &mut self.land, from, Good::Food, -1);
            self.wander_to_destination(
                Migrant::Fish,
                Purpose::Fish.for_subject(from).nth(nth * self.rules.living.wander_steps),
                from,
                1,
            );
        }
    }

    /// Moves a migrant, which never turns back, until it finds room for Food or has gone as far as it may. Returns
    /// the plot where it stopped.
    fn wander_to_destination(&mut self, who: Migrant, question: Question, from: PlotId, food: i32) -> PlotId {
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
            if has_room_for_food(self.rules, &self.land, at) {
                break;
            }
        }
        self.deliver_food(who, from, at, food);
        at
    }

    fn deliver_food(&mut self, who: Migrant, from: PlotId, to: PlotId, food: i32) {
        let food = restore_layers(self.rules, &mut self.land, to, Good::Food, food);
        self.events.emit(Event::Migrated { who, from, to, food });
    }
}
