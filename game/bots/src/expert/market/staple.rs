//! Values each unit of Food or Energy that the expert might keep.

use faracre_rules::economy::{food_need, market_scale};
use faracre_rules::{Good, Money, PerSeat};

use super::facts::{store_price_scale, units_short_of_need};
use crate::estimate::stock_outlook;
use crate::expert::arithmetic::percent_of;
use crate::expert::forecast::{ColonyModel, StapleForecast};
use crate::expert::risk::RiskAttitude;
use crate::expert::tactics::add_hoard_to_worths;
use crate::reputation::goodwill_towards;

/// The bot considers keeping at most this many units beyond its need.
const MAX_SPARE_UNITS: i32 = 12;

/// Returns each unit's worth, and the price that the bot asks of each rival who has nobody else to buy from.
pub fn unit_worths(colony: &ColonyModel, risk: &RiskAttitude, good: Good) -> (Vec<Money>, PerSeat<Money>) {
    let (view, me, scale) = (colony.view, colony.profile.seat, store_price_scale(colony.view));
    let (need, style) = (next_rounds_need(colony, good), &colony.profile.style);
    let shortage_cost = |seat, missing| colony.shortage_cost(seat, good, 0, missing);
    let mut worths: Vec<_> =
        (0..need).rev().map(|missing| shortage_cost(me, missing + 1) - shortage_cost(me, missing)).collect();

    // The forecast assumes that the rivals buy what they lack and sell what they don't need.
    let statuses = &view.market().statuses;
    let others: i32 = colony.rivals().map(|seat| statuses[seat].after - statuses[seat].need).sum();
    let mut forecast = StapleForecast::new(colony, good);
    (forecast.store_stock, forecast.carried) = ((forecast.store_stock + others).max(0), view.per_seat(|_| 0));
    let spare = spare_unit_worths(colony, forecast, good);
    let least = spare.first().copied().unwrap_or_default();
    worths.iter_mut().for_each(|worth| *worth = (*worth).max(least));
    if good == Good::Energy {
        worths.push(least.max(percent_of(colony.mine_income[me], style.extra_mule_chance)));
    }
    worths.extend(
        spare.into_iter().map(|worth| if colony.profile.is_kind() { worth.min(scale.low) } else { worth }),
    );

    let harm = view.per_seat(|seat| {
        shortage_cost(seat, units_short_of_need(view, seat)) / units_short_of_need(view, seat).max(1)
    });
    if should_buy_out_store(colony, risk, forecast, good, &harm) {
        let all = view.player(me).stock[good] + colony.store.stock[good];
        worths.resize(worths.len().max(all as usize), Money::ZERO);
        worths[..all as usize].iter_mut().for_each(|worth| *worth = (*worth).max(scale.top() + scale.step));
    }
    add_hoard_to_worths(colony, good, scale, &mut worths);
    // At this price, the sale gains the bot as much as helping the rival costs it.
    let scarcity_price = |seat| {
        let coldness = (100 - style.goodwill_effect * i64::from(goodwill_towards(view, seat, me))).max(0);
        let rivalry = risk.rivalry[seat].max(0) * style.rivalry_in_price * coldness / 10_000;
        Money((100 * least.0 + rivalry * harm[seat].0) / (100 + rivalry))
    };
    (
        worths,
        if colony.profile.is_kind() { view.per_seat(|_| Money::ZERO) } else { view.per_seat(scarcity_price) },
    )
}

/// Returns next round's need, including Energy for the mules that the bot will put to work then.
fn next_rounds_need(colony: &ColonyModel, good: Good) -> i32 {
    let me = colony.profile.seat;
    match good {
        Good::Food => food_need(colony.rules, colony.round),
        _ => {
            let (mules, new) = (
                colony.estates[me].mules,
                colony.count_plots_without_mule(me) + colony.plots_given_out_in_round(0).min(1),
            );
            colony.mules_needing_energy(mules.total() - mules.energy + new.min(3))
        }
    }
}

/// Returns what each unit beyond the bot's need will save or earn in next round's market, allowing for spoilage.
fn spare_unit_worths(colony: &ColonyModel, forecast: StapleForecast, good: Good) -> Vec<Money> {
    let surplus = forecast.surplus_per_round(colony.profile.seat);
    let income = forecast.income_function(1);
    let incomes: Vec<_> = (-2..=MAX_SPARE_UNITS + 2).map(|kept| income(surplus + kept)).collect();
    let (divisor, style) = (spoilage_divisor(colony, good), &colony.profile.style);
    let (bias, bonus) = match good {
        Good::Food => (style.spare_food_bias, style.spare_food_bonus),
        _ => (style.spare_energy_bias, style.spare_energy_bonus),
    };
    let worth = |unit: i32| {
        let kept = (unit - unit / divisor) as usize;
        // The gain is averaged over five outputs, since luck will change the real one.
        let gain = (incomes[kept + 4] - incomes[kept - 1]) / 5;
        percent_of(if unit < divisor { gain } else { gain * (divisor - 1) / divisor }, bias) + Money(bonus)
    };
    (1..=MAX_SPARE_UNITS).filter(|&unit| unit > unit / divisor).map(worth).collect()
}

fn spoilage_divisor(colony: &ColonyModel, good: Good) -> i32 {
    let table = &colony.rules.goods;
    if good == Good::Food { table.food_spoil_divisor } else { table.energy_spoil_divisor }
}

/// Returns whether emptying the store pays, counting what the rivals go without now and what the bot can charge next
/// round.
fn should_buy_out_store(
    colony: &ColonyModel,
    risk: &RiskAttitude,
    forecast: StapleForecast,
    good: Good,
    harm: &PerSeat<Money>,
) -> bool {
    let (view, me, style, store_stock) =
        (colony.view, colony.profile.seat, &colony.profile.style, colony.store.stock[good]);
    let cost = store_price_scale(view).top() * store_stock;
    if store_stock == 0
        || cost > view.player(me).cash - cash_reserve(colony, good)
        || colony.profile.is_kind()
    {
        return false;
    }

    let statuses = &view.market().statuses;
    let offers: i32 = colony.rivals().map(|seat| (statuses[seat].after - statuses[seat].need).max(0)).sum();
    let wants: i32 = colony.rivals().map(|seat| units_short_of_need(view, seat)).sum();
    let at_stake: Money = colony
        .rivals()
        .map(|seat| percent_of(harm[seat] * units_short_of_need(view, seat), risk.rivalry[seat]))
        .sum();
    let denied = at_stake * (wants - offers).clamp(0, store_stock) / wants.max(1);

    let (surplus, rounds) = (forecast.surplus_per_round(me), colony.forecast_rounds().min(2));
    let own = (next_rounds_need(colony, good) - view.player(me).stock[good]).clamp(0, store_stock);
    let mut emptied = forecast;
    emptied.store_stock = (offers - wants).max(0);
    emptied.carried[me] = store_stock - own - (store_stock - own) / spoilage_divisor(colony, good);
    let gain = emptied.expected_income(surplus, rounds) - forecast.expected_income(surplus, rounds) + denied;
    let cost = cost - store_price_scale(view).top() * own;
    let margin = if good == Good::Food { style.food_corner_return } else { style.energy_corner_return };
    gain > percent_of(cost, margin - risk.boldness)
}

/// Returns the cash to keep back in the Food market, for the Energy that the bot will lack.
pub fn cash_reserve(colony: &ColonyModel, good: Good) -> Money {
    let (rules, store) = (colony.rules, colony.store);
    if good == Good::Energy {
        return Money::ZERO;
    }
    let lacking = next_rounds_need(colony, Good::Energy)
        - stock_outlook(colony.view, colony.profile.seat, Good::Energy).after;
    market_scale(rules, Good::Energy, store.prices.energy).top() * lacking.max(0)
}
