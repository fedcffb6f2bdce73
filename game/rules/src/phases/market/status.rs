//! The status phase, which applies the round's use, spoilage and output to each player's stock of one good.

use crate::economy::{market_scale, stock_status};
use crate::entities::{Colony, Lines, Mules, Players, Plots};
use crate::phases::step::Step;
use crate::phases::systems::{PhaseSystems, finish_when_all_have_pressed, record_hidden_stocks};
use crate::state::Store;
use crate::state::{AuctionClock, Floor, Line, Market, Role};

pub fn systems() -> PhaseSystems {
    PhaseSystems::default()
        .on_enter(apply_use_spoilage_and_output)
        .on_enter(assign_default_roles)
        .on_input(record_hidden_stocks)
        .on_input(finish_when_all_have_pressed)
        .with_clock(run_status_clock)
}

fn run_status_clock(mut step: Step) {
    let closes_at = step.calendar.phase_began + step.rules.status_length();
    step.pass_time(closes_at - step.calendar.tick);
    step.finish_phase_if(step.calendar.tick >= closes_at);
}

fn apply_use_spoilage_and_output(
    mut step: Step,
    store: Colony<Store>,
    plots: Plots,
    mules: Mules,
    mut players: Players,
    mut market: Colony<Market>,
) {
    let rules = step.rules;
    let Some(good) = step.calendar.phase.market() else { return };
    let estates = plots.estates(rules, &mules);
    **market = Market::new(rules, good);
    for seat in rules.seats() {
        market.statuses[seat] =
            stock_status(rules, step.calendar.round, good, players[seat].stock[good], &estates[seat]);
        players[seat].stock[good] = market.statuses[seat].after;
    }
    market.store_began_stocked = store.stock[good] > 0;
    market.is_open = market.store_began_stocked || market.statuses.iter().any(|status| status.after > 0);
    step.finish_phase_if(!market.is_open);
}

fn assign_default_roles(
    Step { rules, calendar, .. }: Step,
    market: Colony<Market>,
    store: Colony<Store>,
    mut floor: Colony<Floor>,
    mut lines: Lines,
) {
    let clock = AuctionClock::steady(rules, calendar.round, rules.market.declaration_units);
    **floor = Floor::new(market_scale(rules, market.good, store.prices[market.good]), clock);
    for seat in rules.seats() {
        let status = market.statuses[seat];
        lines[seat] =
            Line::resting(if status.after > status.need { Role::Seller } else { Role::Buyer }, floor.scale);
    }
}
