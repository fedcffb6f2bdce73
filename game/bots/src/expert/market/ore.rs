//! Values each unit of Smithore or Crystite that the expert might keep.

use faracre_rules::economy::market_scale;
use faracre_rules::{Good, Money, MuleLocation, PlotId};

use super::facts::store_price_scale;
use crate::estimate::stock_outlook;
use crate::expert::arithmetic::percent_of;
use crate::expert::forecast::{ColonyModel, SmithoreForecast, worth_of_holding_ore};
use crate::expert::risk::RiskAttitude;
use crate::expert::tactics::is_hoarding_smithore;

const MAX_MARKETS_TO_WAIT: i32 = 4;

pub fn unit_worths(colony: &ColonyModel, risk: &RiskAttitude, good: Good) -> Vec<Money> {
    let (rules, me, style) = (colony.rules, colony.profile.seat, &colony.profile.style);
    if !style.speculates
        || (good == Good::Smithore && style.sells_smithore_in_round == i64::from(colony.view.round()))
    {
        return Vec::new();
    }
    let (stock, keep, scale) =
        (colony.view.player(me).stock[good], rules.goods.minerals_keep, store_price_scale(colony.view));
    let holding_worths = if good == Good::Crystite {
        crystite_holding_worths(colony)
    } else {
        smithore_holding_worths(colony, 0, false)
    };
    let output = colony.estates[me].output[good].max(1);
    // Ore above the storage limit spoils, so the more the bot holds, the sooner it must sell.
    let holding_worth =
        |unit: i32| holding_worths[((keep - unit) / output).min(holding_worths.len() as i32 - 1) as usize];
    let bias = if good == Good::Crystite { style.crystite_holding_bias } else { style.smithore_holding_bias };
    let optimism = bias + risk.boldness * style.bold_holding_bonus / 100;
    let cash = colony.view.player(me).cash;
    let to_raise = |sum: Money| (sum - cash + scale.low - Money(1)) / scale.low;
    let (for_needs, for_land) =
        (to_raise(cash_for_staples_and_mules(colony)), to_raise(cash_reserve(colony)));
    let worth = |unit: i32| match stock - unit {
        ..0 => percent_of(holding_worth(unit), optimism - style.ore_buying_margin),
        sold if sold < for_needs => Money::ZERO,
        sold if sold < for_land => {
            percent_of(holding_worth(unit), optimism * style.ore_worth_when_saving / 100)
        }
        _ => percent_of(holding_worth(unit), optimism),
    };
    let mut worths: Vec<_> = (1..=keep).map(worth).collect();
    if let Some(price) = (good == Good::Smithore).then(|| price_to_corner_smithore(colony, risk)).flatten() {
        worths.fill(price);
    }
    worths
}

fn crystite_holding_worths(colony: &ColonyModel) -> Vec<Money> {
    let [least, most] = colony.rules.prices.crystite_range;
    let prices = vec![(least + most) / 2; colony.rounds_left().min(MAX_MARKETS_TO_WAIT) as usize];
    worth_of_holding_ore(colony, Good::Crystite, &prices, (most - least) / 2)
}

/// Returns the forecast after a market in which the bot sells `sold` units and, if `buys_up`, buys everybody else's
/// ore.
fn forecast_after_market<'a>(colony: &'a ColonyModel<'a>, sold: i32, buys_up: bool) -> SmithoreForecast<'a> {
    let mut forecast = SmithoreForecast::new(colony);

    let kept = if forecast.has_price_peaked() { 0 } else { forecast.hoarders_stock };
    forecast.store_ore = if buys_up { 0 } else { forecast.store_ore + forecast.rivals_stock - kept + sold };
    forecast.rivals_stock = kept;
    forecast.build_mules();
    forecast
}

/// Returns the worth of holding a unit for 1, 2, 3 or more markets, less that unit's share of what the mule shortage
/// costs the bot.
fn smithore_holding_worths(colony: &ColonyModel, bought: i32, buys_up: bool) -> Vec<Money> {
    let stock = colony.view.player(colony.profile.seat).stock.smithore;
    let (mut held, mut sold) =
        (forecast_after_market(colony, 0, buys_up), forecast_after_market(colony, stock, false));
    let mut trouble = Money::ZERO;
    let price = |_| {
        trouble += held.mule_shortage_cost() - sold.mule_shortage_cost();
        sold.simulate_round(colony.estates[colony.profile.seat].output.smithore);
        held.simulate_round(0) - colony.rules.prices.smithore_noise / 3 - trouble / (stock + bought).max(1)
    };
    let prices: Vec<_> = (0..colony.rounds_left().min(MAX_MARKETS_TO_WAIT)).map(price).collect();
    let holding_worths =
        worth_of_holding_ore(colony, Good::Smithore, &prices, colony.rules.prices.smithore_noise * 2);
    // Prices fall faster than they rise, so the bot doesn't wait for the very top.
    let most = colony.rules.prices.smithore_range[1] * 7 / 8;
    holding_worths.into_iter().map(|worth| worth.min(most)).collect()
}

/// Returns the price that the bot will pay to keep all the colony's Smithore from the corral, or `None` if that
/// wouldn't pay.
fn price_to_corner_smithore(colony: &ColonyModel, risk: &RiskAttitude) -> Option<Money> {
    let (rules, player, scale) =
        (colony.rules, colony.view.player(colony.profile.seat), store_price_scale(colony.view));
    let (style, stock, forecast) =
        (&colony.profile.style, player.stock.smithore, SmithoreForecast::new(colony));
    let price = if forecast.store_ore > 0 { scale.top() + scale.step } else { scale.low + scale.step * 4 };
    if is_hoarding_smithore(colony) {
        return Some(scale.top() + scale.step);
    }
    let bought = forecast.store_ore + forecast.rivals_stock;
    let cost = scale.top() * forecast.store_ore + scale.low * forecast.rivals_stock;
    let is_possible = bought > 0
        && cost <= player.cash - cash_for_staples_and_mules(colony)
        && stock + bought <= rules.goods.minerals_keep;
    let margin =
        (is_possible && !colony.profile.is_kind()).then_some(style.smithore_corner_return)? - risk.boldness;
    let best = |holding_worths: Vec<Money>| holding_worths.last().copied().unwrap_or_default();
    let otherwise = best(smithore_holding_worths(colony, 0, false)).max(scale.low) * stock;
    (best(smithore_holding_worths(colony, bought, true)) * (stock + bought) - otherwise
        > percent_of(cost, margin))
    .then_some(price)
}

/// Returns the cash needed for this round's Food and Energy and next round's mules.
fn cash_for_staples_and_mules(colony: &ColonyModel) -> Money {
    let (rules, store, me) = (colony.rules, colony.store, colony.profile.seat);
    let staple = |good| {
        let status = stock_outlook(colony.view, me, good);
        market_scale(rules, good, store.prices[good]).top() * (status.need - status.after).max(0)
    };
    let mules = (colony.count_plots_without_mule(me) + colony.plots_given_out_in_round(0).min(1)).min(3);
    let outfit = rules.store.outfits[colony.best_paying_mineral()];
    staple(Good::Food)
        + staple(Good::Energy)
        + (store.prices.smithore * 2 + outfit) * mules
        + outfit
        + cash_for_rigs_and_reseeding(colony)
}

/// Returns the cash needed on a living planet for up to two rigs and one reseeding.
fn cash_for_rigs_and_reseeding(colony: &ColonyModel) -> Money {
    if !colony.considers_depletion() {
        return Money::ZERO;
    }
    let (table, land) = (&colony.rules.living, &colony.land);
    let short = || {
        let harvest = |plot| colony.view.mule(MuleLocation::Working(plot))?.harvest;
        let is_short = move |&plot: &PlotId| harvest(plot).is_some_and(|harvest| harvest.shortfall > 0);
        land.owned_by(colony.profile.seat).filter(is_short).map(|plot| land[plot])
    };
    let rigs = short()
        .filter(|site| site.mule == Some(colony.best_paying_mineral()) && site.rig.is_none())
        .take(2)
        .count();
    table.deep_rig * rigs as i32 + table.reseed * i32::from(short().any(|site| site.mule == Some(Good::Food)))
}

/// Returns the cash that the bot won't spend on ore: its essentials, plus the price of a plot while auctions remain.
pub fn cash_reserve(colony: &ColonyModel) -> Money {
    let (rules, guide) = (colony.rules, colony.view.land_sales().last_mean);
    let is_on_sale = rules.land.auctions && colony.free_plots > colony.seat_count();
    let plot = guide.unwrap_or_default() + percent_of(rules.score.plot, colony.profile.style.land_savings);
    cash_for_staples_and_mules(colony) + if is_on_sale { plot } else { Money::ZERO }
}
