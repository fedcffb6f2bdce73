//! Opens a player's turn, and draws and applies its personal event if there is one.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::economy::Land;
use crate::entities::{Mules, Players, Plots, Turns};
use crate::event::{Event, EventQueue};
use crate::good::{Good, PerGood};
use crate::luck::Purpose;
use crate::oracle::Oracle;
use crate::ruleset::{Needs, PersonalEvent, Rules};
use crate::seat::Seat;
use crate::state::{Calendar, ColonyHistory, Fortune, MuleLocation, Stage};
use crate::units::Money;

/// The index of the event that a player with no Food gets in place of any other.
const RELIEF_EVENT_INDEX: usize = 0;

#[derive(SystemParam)]
pub struct FortuneParams<'w, 's> {
    rules: Res<'w, Rules>,
    calendar: Res<'w, Calendar>,
    history: ResMut<'w, ColonyHistory>,
    oracle: ResMut<'w, Oracle>,
    players: Players<'w, 's>,
    plots: Plots<'w, 's>,
    mules: Mules<'w, 's>,
}

pub fn open_next_turns(
    In(seats): In<Vec<Seat>>,
    mut params: FortuneParams,
    mut turns: Turns,
    mut events: ResMut<EventQueue>,
) {
    for seat in seats {
        let land = params.plots.land(&params.mules);
        let fortune =
            params.draw_event_index(seat, &land).map(|index| params.apply_event(seat, index, &land));
        let turn = &mut turns[seat];
        (turn.stage, turn.fortune, turn.opened_at) = (Stage::Briefing, fortune, params.calendar.tick);
        events.emit(Event::TurnOpened { seat, fortune });
    }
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
    fn cash_change(&self, event: &PersonalEvent, seat: Seat, land: &Land) -> Money {
        let times = if event.each { count_qualifying_assets(event.needs, seat, land) } else { 1 };
        self.rules.personal.era_money * self.rules.era(self.calendar.round) * event.cash * times
    }

    fn draw_event_index(&mut self, seat: Seat, land: &Land) -> Option<usize> {
        let (table, player) = (&self.rules.personal, &self.players[seat]);
        if self
            .oracle
            .weighted(Purpose::PersonalChance.for_subject(seat), &[1000 - table.chance, table.chance])
            != Some(1)
        {
            return None;
        }
        let may_gain = player.rank >= table.no_good_above_rank;
        let is_allowed = |&index: &usize| {
            let event = &table.events[index];
            self.history.fortunes_told & (1 << index) == 0
                && if event.is_good() { may_gain } else { player.rank < table.no_bad_from_rank }
                && count_qualifying_assets(event.needs, seat, land) > 0
                && player.cash + self.cash_change(event, seat, land) >= Money::ZERO
        };
        let allowed: Vec<_> = (0..table.events.len()).filter(is_allowed).collect();
        if player.stock.food == 0 && may_gain && !allowed.is_empty() {
            return Some(RELIEF_EVENT_INDEX);
        }
        self.oracle.pick(Purpose::PersonalEvent.for_subject(seat), &allowed)
    }

    fn apply_event(&mut self, seat: Seat, index: usize, land: &Land) -> Fortune {
        let event = self.rules.personal.events[index];
        self.history.fortunes_told |= 1 << index;

        let cash = self.cash_change(&event, seat, land).max(-self.players[seat].cash);
        let player = &mut self.players[seat];
        let before = player.stock;
        player.cash += cash;
        for (good, units) in
            [(Good::Food, event.food), (Good::Energy, event.energy), (Good::Smithore, event.smithore)]
        {
            player.add_stock(&self.rules, good, units);
        }
        if event.halves_food {
            player.stock.food /= 2;
        }
        let goods = PerGood::from_fn(|good| player.stock[good] - before[good]);

        let plot = match event.plots {
            1 => self.oracle.pick(Purpose::GiftPlot.for_subject(seat), &self.plots.free()),
            -1 => land.owned_by(seat).next_back(),
            _ => None,
        };
        if let Some(plot) = plot {
            self.plots[plot].owner = (event.plots > 0).then_some(seat);
            self.mules.despawn_at(MuleLocation::Working(plot));
        }
        Fortune { number: index as u8 + 1, is_good: event.is_good(), cash, goods, plot }
    }
}
