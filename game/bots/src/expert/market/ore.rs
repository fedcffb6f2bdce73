//! What each unit of Smithore or Crystite is worth keeping.

use faracre_rules::economy::market_scale;
use faracre_rules::{Good, Money, PlotId, Post, Seat};

use super::wish::scale;
use crate::estimate::outlook;
use crate::expert::forecast::{Colony, Foundry, worth_of_waiting};
use crate::expert::percent;
use crate::expert::stakes::Stakes;
use crate::expert::temper::Trick;

/// It weighs waiting for at most this many markets.
const LONGEST_WAIT: i32 = 4;
/// Percentages of what waiting is worth: the profit that it wants for buying, what 100 of daring adds, and
/// what is left while it lacks the cash for a plot.
const BUYING_MARGIN: i64 = 7;
const GAMBLE: i64 = 35;
const SHORT_OF_LAND_MONEY: i64 = 88;

pub fn worths(colony: &Colony, stakes: &Stakes, good: Good) -> Vec<Money> {
    let (rules, me, temper) = (colony.rules, colony.mind.seat, colony.mind.temper);
    if !temper.speculates {
        return Vec::new();
    }
    let (stock, keep, scale) =
        (colony.view.player(me).stock[good], rules.goods.minerals_keep, scale(colony.view));
    let waits =
        if good == Good::Crystite { crystite_waits(colony) } else { smithore_waits(colony, 0, false) };
    let output = colony.estates[me].output[good].max(1);
    // Whatever tops the limit spoils, so the more it holds the sooner it must sell.
    let patient = |unit: i32| waits[((keep - unit) / output).min(waits.len() as i32 - 1) as usize];
    let hope = 100 + stakes.daring * GAMBLE / 100;
    let cash = colony.view.player(me).cash;
    let to_raise = |sum: Money| (sum - cash + scale.low - Money(1)) / scale.low;
    let (for_needs, for_land) = (to_raise(needs(colony)), to_raise(reserve(colony)));
    let worth = |unit: i32| match stock - unit {
        ..0 => percent(patient(unit), hope - BUYING_MARGIN),
        sold if sold < for_needs => Money::ZERO,
        sold if sold < for_land => percent(patient(unit), hope * SHORT_OF_LAND_MONEY / 100),
        _ => percent(patient(unit), hope),
    };
    let mut worths: Vec<_> = (1..=keep).map(worth).collect();
    if let Some(price) = (good == Good::Smithore).then(|| corner(colony, stakes)).flatten() {
        worths.fill(price);
    }
    worths
}

fn crystite_waits(colony: &Colony) -> Vec<Money> {
    let [least, most] = colony.rules.prices.crystite_range;
    let prices = vec![(least + most) / 2; colony.rounds_left().min(LONGEST_WAIT) as usize];
    worth_of_waiting(colony, Good::Crystite, &prices, (most - least) / 2)
}

/// The corral's future if it sells so much now, and perhaps buys everybody else's ore.
fn foundry_after<'a>(colony: &'a Colony<'a>, sold: i32, buys_up: bool) -> Foundry<'a> {
    let mut foundry = Foundry::new(colony);

    let kept = if foundry.has_peaked() { 0 } else { foundry.hoarders_stock };
    foundry.ore = if buys_up { 0 } else { foundry.ore + foundry.hoards - kept + sold };
    foundry.hoards = kept;
    foundry.build_mules();
    foundry
}

/// Each is less what the want of mules meanwhile costs it, for each unit that it holds.
fn smithore_waits(colony: &Colony, bought: i32, buys_up: bool) -> Vec<Money> {
    let stock = colony.view.player(colony.mind.seat).stock.smithore;
    let (mut held, mut sold) = (foundry_after(colony, 0, buys_up), foundry_after(colony, stock, false));
    let mut trouble = Money::ZERO;
    let price = |_| {
        trouble += held.mule_trouble() - sold.mule_trouble();
        sold.round(colony.estates[colony.mind.seat].output.smithore);
        held.round(0) - colony.rules.prices.smithore_noise / 3 - trouble / (stock + bought).max(1)
    };
    let prices: Vec<_> = (0..colony.rounds_left().min(LONGEST_WAIT)).map(price).collect();
    let waits = worth_of_waiting(colony, Good::Smithore, &prices, colony.rules.prices.smithore_noise * 2);
    // Prices fall faster than they rise, so it doesn't wait for the very top.
    let most = colony.rules.prices.smithore_range[1] * 7 / 8;
    waits.into_iter().map(|worth| worth.min(most)).collect()
}

/// What it will pay to keep all the colony's Smithore from the corral; none if that wouldn't pay.
fn corner(colony: &Colony, stakes: &Stakes) -> Option<Money> {
    let (rules, player, scale) = (colony.rules, colony.view.player(colony.mind.seat), scale(colony.view));
    let (temper, stock, foundry) = (colony.mind.temper, player.stock.smithore, Foundry::new(colony));
    let price = if foundry.ore > 0 { scale.top() + scale.step } else { scale.low + scale.step * 4 };
    if temper.trick == Some(Trick::CornerSmithore) {
        let has_peaked = scale.low > rules.prices.smithore_range[1] * 2 / 3;
        return (colony.free > 0 && !has_peaked).then_some(scale.top() + scale.step);
    }
    let bought = foundry.ore + foundry.hoards;
    let cost = scale.top() * foundry.ore + scale.low * foundry.hoards;
    let is_possible =
        bought > 0 && cost <= player.cash - needs(colony) && stock + bought <= rules.goods.minerals_keep;
    let margin = temper.corners_at.filter(|_| is_possible && !colony.mind.is_kind())? - stakes.daring;
    let best = |waits: Vec<Money>| waits.last().copied().unwrap_or_default();
    let otherwise = best(smithore_waits(colony, 0, false)).max(scale.low) * stock;
    (best(smithore_waits(colony, bought, true)) * (stock + bought) - otherwise > percent(cost, margin))
        .then_some(price)
}

/// The cash for this round's Food and Energy and next round's mules.
fn needs(colony: &Colony) -> Money {
    let (rules, store, me) = (colony.rules, colony.store, colony.mind.seat);
    let staple = |good| {
        let status = outlook(colony.view, me, good);
        market_scale(rules, good, store.prices[good]).top() * (status.need - status.after).max(0)
    };
    let mules = (colony.idle_plots(me) + colony.new_plots(0).min(1)).min(3);
    let outfit = rules.store.outfits[colony.main_crop()];
    staple(Good::Food)
        + staple(Good::Energy)
        + (store.prices.smithore * 2 + outfit) * mules
        + outfit
        + upkeep(colony)
}

/// On a living planet, the cash for a rig or two and for seed.
fn upkeep(colony: &Colony) -> Money {
    if !colony.minds_depletion() {
        return Money::ZERO;
    }
    let (table, land) = (&colony.rules.living, &colony.land);
    let short = || {
        let harvest = |plot| colony.view.mule(Post::Working(plot))?.harvest;
        let is_short = move |&plot: &PlotId| harvest(plot).is_some_and(|harvest| harvest.shortfall > 0);
        land.owned_by(colony.mind.seat).filter(is_short).map(|plot| land[plot])
    };
    let rigs =
        short().filter(|site| site.mule == Some(colony.main_crop()) && site.rig.is_none()).take(2).count();
    table.deep_rig * rigs as i32 + table.reseed * i32::from(short().any(|site| site.mule == Some(Good::Food)))
}

/// The cash that it won't spend on ore: its needs, and the price of a plot while any will be auctioned.
pub fn reserve(colony: &Colony) -> Money {
    let (rules, guide) = (colony.rules, colony.view.land_sales().last_mean);
    let is_on_sale = rules.land.auctions && colony.free > Seat::COUNT;
    let plot = guide.unwrap_or_default() + rules.score.plot * 3 / 2;
    needs(colony) + if is_on_sale { plot } else { Money::ZERO }
}
