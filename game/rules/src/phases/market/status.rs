//! The status phase, which applies the round's use, spoilage and output to each player's stock of one good.

use bevy_ecs::prelude::*;

use crate::economy::{market_scale, stock_status};
use crate::entities::{Lines, Mules, Players, Plots, StoreMut};
use crate::phases::schedules::{
    Hook, PhaseSchedules, StepControl, finish_when_all_ready, record_hidden_stocks, record_ready_presses,
};
use crate::ruleset::Rules;
use crate::state::{AuctionClock, Calendar, Floor, Line, Market, Role};
use crate::units::Ticks;

pub fn schedules() -> PhaseSchedules {
    PhaseSchedules::default()
        .on(Hook::Enter, (apply_use_spoilage_and_output, assign_default_roles))
        .on_inputs((record_hidden_stocks, record_ready_presses, finish_when_all_ready))
        .on(Hook::Foresee, |rules: Res<Rules>, calendar: Res<Calendar>, mut step: ResMut<StepControl>| {
            step.limit_to(time_left(&rules, &calendar));
        })
        .on(Hook::Tick, |rules: Res<Rules>, calendar: Res<Calendar>, mut step: ResMut<StepControl>| {
            step.finish_phase_if(time_left(&rules, &calendar) <= Ticks::ZERO);
        })
}

fn time_left(rules: &Rules, calendar: &Calendar) -> Ticks {
    calendar.phase_began + rules.status_length() - calendar.tick
}

fn apply_use_spoilage_and_output(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    store: StoreMut,
    plots: Plots,
    mules: Mules,
    mut players: Players,
    mut market: ResMut<Market>,
    mut step: ResMut<StepControl>,
) {
    let Some(good) = calendar.phase.market() else { return };
    let land = plots.land(&mules);
    *market = Market::new(&rules, good);
    for seat in rules.seats() {
        market.statuses[seat] =
            stock_status(&rules, calendar.round, good, players[seat].stock[good], &land.estate(seat));
        players[seat].stock[good] = market.statuses[seat].after;
    }
    market.store_began_stocked = store.stock[good] > 0;
    market.is_open = market.store_began_stocked || market.statuses.iter().any(|status| status.after > 0);
    step.finish_phase_if(!market.is_open);
}

fn assign_default_roles(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    market: Res<Market>,
    store: StoreMut,
    mut floor: ResMut<Floor>,
    mut lines: Lines,
) {
    let clock = AuctionClock::steady(&rules, calendar.round, rules.market.declaration_units);
    *floor = Floor::new(market_scale(&rules, market.good, store.prices[market.good]), clock);
    for seat in rules.seats() {
        let status = market.statuses[seat];
        lines[seat] =
            Line::resting(if status.after > status.need { Role::Seller } else { Role::Buyer }, floor.scale);
    }
}
