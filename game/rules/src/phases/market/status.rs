//! Use, spoilage and output reach each player's stock.

use bevy_ecs::prelude::*;

use super::{Market, hide_stocks};
use crate::economy::{market_scale, status};
use crate::entities::{Herd, Players, Plots, TheStore};
use crate::floor::Lines;
use crate::phases::Calendar;
use crate::phases::script::{Flow, Moment, Script, go_on_when_ready, note_presses};
use crate::{AuctionClock, Floor, Line, Role, Rules, Ticks};

pub fn script() -> Script {
    Script::default()
        .on(Moment::Enter, (take_stock, take_places))
        .on_inputs((hide_stocks, note_presses, go_on_when_ready))
        .on(Moment::Foresee, |rules: Res<Rules>, calendar: Res<Calendar>, mut flow: ResMut<Flow>| {
            flow.due_in(time_left(&rules, &calendar));
        })
        .on(Moment::Tick, |rules: Res<Rules>, calendar: Res<Calendar>, mut flow: ResMut<Flow>| {
            flow.finish_if(time_left(&rules, &calendar) <= Ticks::ZERO);
        })
}

fn time_left(rules: &Rules, calendar: &Calendar) -> Ticks {
    calendar.phase_began + rules.market.status_ticks * rules.auction_pace - calendar.tick
}

fn take_stock(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    store: TheStore,
    plots: Plots,
    herd: Herd,
    mut players: Players,
    mut market: ResMut<Market>,
    mut flow: ResMut<Flow>,
) {
    let Some(good) = calendar.phase.market() else { return };
    let land = plots.land(&herd);
    *market = Market::new(&rules, good);
    for seat in rules.seats() {
        market.statuses[seat] =
            status(&rules, calendar.round, good, players[seat].stock[good], &land.estate(seat));
        players[seat].stock[good] = market.statuses[seat].after;
    }
    market.store_began_stocked = store.stock[good] > 0;
    market.is_open = market.store_began_stocked || market.statuses.iter().any(|status| status.after > 0);
    flow.finish_if(!market.is_open);
}

fn take_places(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    market: Res<Market>,
    store: TheStore,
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
