//! The phase in which the store sets its prices for this round's markets.

use crate::economy::{price_before_luck, price_range, stock_status, supply_and_demand};
use crate::entities::{Colony, Mules, Players, Plots};
use crate::good::{Good, PerGood};
use crate::luck::Purpose;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::seat::Seat;
use crate::state::ColonyHistory;
use crate::state::Store;
use crate::units::Money;

pub fn systems() -> PhaseSystems {
    PhaseSystems::default()
        .on_enter(record_supply_and_demand)
        .on_enter(set_prices)
        .on_enter(|mut step: Step| step.finish_phase_if(true))
}

fn record_supply_and_demand(
    Step { rules, calendar, .. }: Step,
    store: Colony<Store>,
    players: Players,
    plots: Plots,
    mules: Mules,
    mut history: Colony<ColonyHistory>,
) {
    let (land, round) = (plots.land(rules, &mules), calendar.round);
    let estates = land.estates(rules.seats);
    history.balances = PerGood::from_fn(|good| {
        let after =
            |seat: Seat| stock_status(rules, round, good, players[seat].stock[good], &estates[seat]).after;
        supply_and_demand(rules, round, good, &land, &store, rules.seats().map(after).sum())
    });
}

fn set_prices(
    Step { rules, oracle, .. }: Step,
    mut store: Colony<Store>,
    mut history: Colony<ColonyHistory>,
) {
    let (table, old) = (&rules.prices, store.prices);
    let before_luck = |good: Good| price_before_luck(rules, good, old[good], history.balances[good]);
    let noise = table.smithore_noise
        * oracle.draw_spread(Purpose::SmithoreNoise.once(), rules, table.smithore_spread);
    let [cheapest, dearest] = table.crystite_range;
    let luck = oracle.below(Purpose::CrystitePrice.once(), (dearest - cheapest).0 as i32 + 1);
    store.prices = PerGood::from_fn(|good| {
        let [least, most] = price_range(rules, good);
        match good {
            Good::Food | Good::Energy => before_luck(good).clamp(least, most),
            Good::Smithore => (before_luck(good) + noise).clamp(least, most),
            Good::Crystite => cheapest + Money(luck.into()),
        }
    });
    history.old_prices = old;
}
