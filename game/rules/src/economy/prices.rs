//! The formulas by which supply and demand move the store's prices.

use super::land::Land;
use super::stock::food_need;
use crate::good::Good;
use crate::ruleset::Rules;
use crate::state::{Balance, Scale, Store};
use crate::units::Money;

/// Returns the colony's supply of a good and its demand. `held` is all the players' stock after this round's use,
/// spoilage and output. Smithore's balance is counted in mules, and Crystite has none.
pub fn supply_and_demand(
    rules: &Rules,
    round: i32,
    good: Good,
    land: &Land,
    store: &Store,
    held: i32,
) -> Balance {
    let supply = store.stock[good] + held;
    match good {
        Good::Food | Good::Energy => {
            Balance { supply, demand: staple_demand(rules, round, good, land.powered_mules()) }
        }
        Good::Smithore => Balance { supply: mule_supply(rules, store), demand: mules_wanted(rules, land) },
        Good::Crystite => Balance::default(),
    }
}

/// Returns how much Food or Energy the whole colony needs for the round after this one.
pub fn staple_demand(rules: &Rules, round: i32, good: Good, powered_mules: i32) -> i32 {
    match good {
        Good::Food => rules.seat_count_i32() * food_need(rules, round + 1),
        _ => powered_mules + rules.seat_count_i32() * rules.goods.spare_energy,
    }
}

/// Returns the price that supply and demand lead to, before its limits and noise are applied.
pub fn demand_adjusted_price(rules: &Rules, good: Good, price: Money, balance: Balance) -> Money {
    let (table, supply, demand) = (&rules.prices, balance.supply.max(1), balance.demand);
    let [weight, whole] = table.demand_weight;
    let [times, over] = match good {
        Good::Smithore if table.glut_ratio * demand < supply => table.glut_factor,
        Good::Smithore if demand > table.famine_ratio * supply => table.famine_factor,
        _ => [(whole - weight) * supply + weight * demand, whole * supply],
    };
    price * times / over
}

pub fn mule_supply(rules: &Rules, store: &Store) -> i32 {
    store.mules + store.stock.smithore / rules.store.smithore_a_mule
}

pub fn mules_wanted(rules: &Rules, land: &Land) -> i32 {
    let idle =
        land.grid().plots().filter(|&plot| land[plot].owner.is_some() && land[plot].mule.is_none()).count();
    ((land.free().count() as i32).min(rules.seat_count_i32()) + idle as i32)
        .min(rules.prices.most_mules_wanted)
}

pub fn mule_price(rules: &Rules, smithore_price: Money) -> Money {
    (smithore_price * rules.store.mule_price_factor).rounded_down_to(rules.store.mule_price_step)
}

/// Returns a market's range of prices. The store buys at the bottom of it and sells at the top.
pub fn market_scale(rules: &Rules, good: Good, price: Money) -> Scale {
    let step = rules.market.step[good];
    let low = (price - rules.market.store_discount[good]).rounded_down_to(step).max(step);
    Scale { low, step, steps: rules.market.steps, buyers_below: rules.market.buyers_start_below }
}

/// Returns the least and the most that the store may set a good's price to.
pub fn price_range(rules: &Rules, good: Good) -> [Money; 2] {
    let table = &rules.prices;
    [table.food_range, table.energy_range, table.smithore_range, table.crystite_range][good as usize]
}

/// Returns the price that luck then moves. Only Smithore's has a minimum of its own at this point.
pub(crate) fn price_before_luck(rules: &Rules, good: Good, old: Money, balance: Balance) -> Money {
    let price = demand_adjusted_price(rules, good, old, balance);
    if good == Good::Smithore { price.max(rules.prices.smithore_least) } else { price }
}

/// Splits a change in the store's price by its causes. The three parts add up to the change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PriceChange {
    pub demand: Money,
    /// The store's minimum raised the price by this much, or its maximum lowered it.
    pub limits: Money,
    /// Luck counts only as far as the limits let it move the price.
    pub luck: Money,
}

impl PriceChange {
    pub fn between(rules: &Rules, good: Good, old: Money, balance: Balance, new: Money) -> Self {
        if good == Good::Crystite {
            return Self { luck: new - old, ..Self::default() };
        }
        let (by_demand, [least, most]) =
            (demand_adjusted_price(rules, good, old, balance), price_range(rules, good));
        let before_luck = price_before_luck(rules, good, old, balance);
        let luck = new - if least < new && new < most { before_luck } else { before_luck.clamp(least, most) };
        Self { demand: by_demand - old, limits: new - luck - by_demand, luck }
    }
}
