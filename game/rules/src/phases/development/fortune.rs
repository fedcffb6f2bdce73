//! Opens a player's turn, and draws and applies its personal event if there is one.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::economy::Land;
use crate::entities::{Mules, Players, Plots, column_mut};
use crate::event::Event;
use crate::good::{Good, PerGood};
use crate::luck::Purpose;
use crate::phases::step::Step;
use crate::ruleset::{Needs, PersonalEvent};
use crate::seat::Seat;
use crate::state::{ColonyHistory, Development, Fortune, MuleLocation, Stage, Turn};
use crate::units::Money;

/// The index of the event that a player with no Food gets in place of any other.
const RELIEF_EVENT_INDEX: usize = 0;

#[derive(SystemParam)]
pub struct FortuneParams<'w, 's> {
    pub development: Query<'w, 's, &'static Development>,
    history: Query<'w, 's, &'static mut ColonyHistory>,
    pub players: Players<'w, 's>,
    pub plots: Plots<'w, 's>,
    pub mules: Mules<'w, 's>,
}

/// Counts how many the player has of the thing that an event needs.
fn count_qualifying_assets(needs: Needs, seat: Seat, land: &Land) -> i32 {
    let estate = land.estate(seat);
    match needs {
        Needs::Nothing => 1,
        Needs::Mule => estate.mules.total(),
        Needs::FoodMule => estate.mules.food,
        Needs::EnergyMule => estate.mules.energy,
        Needs::MiningMule => estate.mules.smithore + estate.mules.crystite,
        Needs::Plot => estate.plots,
        Needs::FreePlot => land.free().count() as i32,
    }
}

impl FortuneParams<'_, '_> {
    pub fn open_turn(&mut self, step: &mut Step, seat: Seat, turn: &mut Turn) {
        let table = &step.rules.personal;
        let weights = [1000 - table.chance, table.chance];
        let has_event = step.oracle.weighted(Purpose::PersonalChance.for_subject(seat), &weights) == Some(1);
        let fortune = has_event.then(|| self.plots.land(step.rules, &self.mules)).and_then(|land| {
            self.draw_event_index(step, seat, &land).map(|index| self.apply_event(step, seat, index, &land))
        });
        (turn.stage, turn.fortune, turn.opened_at) = (Stage::Briefing, fortune, step.calendar.tick);
        step.events.emit(Event::TurnOpened { seat, fortune });
    }

    fn fortunes_told(&mut self) -> &mut u32 {
        &mut column_mut(self.history.reborrow())[0].fortunes_told
    }

    fn cash_change(&self, step: &Step, event: &PersonalEvent, seat: Seat, land: &Land) -> Money {
        let times = if event.each { count_qualifying_assets(event.needs, seat, land) } else { 1 };
        step.rules.personal.era_money * step.rules.era(step.calendar.round) * event.cash * times
    }

    fn draw_event_index(&mut self, step: &mut Step, seat: Seat, land: &Land) -> Option<usize> {
        let told = *self.fortunes_told();
        let (table, player) = (&step.rules.personal, &self.players[seat]);
        let may_gain = player.rank >= table.no_good_above_rank;
        let is_allowed = |&index: &usize| {
            let event = &table.events[index];
            told & (1 << index) == 0
                && if event.is_good() { may_gain } else { player.rank < table.no_bad_from_rank }
                && count_qualifying_assets(event.needs, seat, land) > 0
                && !(table.spares_last_plot && event.plots < 0 && land.estate(seat).plots == 1)
                && player.cash + self.cash_change(step, event, seat, land) >= Money::ZERO
        };
        let allowed: Vec<_> = (0..table.events.len()).filter(is_allowed).collect();
        if player.stock.food == 0 && may_gain && !allowed.is_empty() {
            return Some(RELIEF_EVENT_INDEX);
        }
        step.oracle.pick(Purpose::PersonalEvent.for_subject(seat), &allowed)
    }

    fn apply_event(&mut self, step: &mut Step, seat: Seat, index: usize, land: &Land) -> Fortune {
        let event = step.rules.personal.events[index];
        *self.fortunes_told() |= 1 << index;

        let cash = self.cash_change(step, &event, seat, land).max(-self.players[seat].cash);
        let player = &mut self.players[seat];
        let before = player.stock;
        player.cash += cash;
        for (good, units) in
            [(Good::Food, event.food), (Good::Energy, event.energy), (Good::Smithore, event.smithore)]
        {
            player.add_stock(step.rules, good, units);
        }
        if event.halves_food {
            player.stock.food /= 2;
        }
        let goods = PerGood::from_fn(|good| player.stock[good] - before[good]);

        let plot = match event.plots {
            1 => step.oracle.pick(Purpose::GiftPlot.for_subject(seat), &Vec::from_iter(land.free())),
            -1 => land.owned_by(seat).next_back(),
            _ => None,
        };
        if let Some(plot) = plot {
            self.plots[plot].owner = (event.plots > 0).then_some(seat);
            self.mules.remove(MuleLocation::Working(plot));
        }
        Fortune { number: index as u8 + 1, is_good: event.is_good(), cash, goods, plot }
    }
}
