//! How prices follow supply and demand, and the store's lines follow prices.

use serde::{Deserialize, Serialize};

use super::{Land, food_need};
use crate::{Good, Money, Rules, Scale, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    pub supply: i32,
    pub demand: i32,
}

/// `held` is all the players' stock as it will be after status. Smithore's balance is in mules,
/// and Crystite has none.
pub fn balance(rules: &Rules, round: i32, good: Good, land: &Land, store: &Store, held: i32) -> Balance {
    let supply = store.stock[good] + held;
    match good {
        Good::Food => Balance { supply, demand: rules.seat_total() * food_need(rules, round + 1) },
        Good::Energy => {
            Balance { supply, demand: land.powered_mules() + rules.seat_total() * rules.goods.spare_energy }
        }
        Good::Smithore => Balance { supply: mule_supply(rules, store), demand: mules_wanted(rules, land) },
        Good::Crystite => Balance::default(),
    }
}

/// Where supply and demand push a price, before its floor, ceiling and noise.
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
    ((land.free().count() as i32).min(rules.seat_total()) + idle as i32).min(rules.prices.most_mules_wanted)
}

pub fn mule_price(rules: &Rules, smithore_price: Money) -> Money {
    (smithore_price * rules.store.mule_price_factor).rounded_down_to(rules.store.mule_price_step)
}

/// The store buys at the bottom of this scale and sells at its top.
pub fn market_scale(rules: &Rules, good: Good, price: Money) -> Scale {
    let step = rules.market.step[good];
    let low = (price - rules.market.store_discount[good]).rounded_down_to(step).max(step);
    Scale { low, step, steps: rules.market.steps, buyers_below: rules.market.buyers_start_below }
}
