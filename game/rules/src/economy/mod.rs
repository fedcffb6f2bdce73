//! The formulas, as pure functions. Systems, bots and on-screen forecasts all call these.

mod husbandry;
mod land;
mod prices;
mod production;
mod reserves;
mod score;
mod stock;
mod turn;

pub use husbandry::{extract, may_reseed, next_rig, regrow, reseed};
pub use land::{Estate, Land, Site};
pub(crate) use prices::mules_wanted;
pub use prices::{Balance, balance, demand_adjusted_price, market_scale, mule_price, mule_supply};
pub use production::{
    Yield, base_yield, expected_output, expected_yield, forecast, idle_mules, output_after_storm,
    output_by_round,
};
pub use reserves::{ReserveLevel, Reserves, reserve_level, work_per_unit};
pub(crate) use reserves::{has_room, restore};
pub(crate) use score::BEST_RATING;
pub use score::{Score, Shortages, failure, place, rating, rating_band, score, shortages};
pub use stock::{Status, food_need, need, status};
pub(crate) use turn::pub_pay;
pub use turn::turn_units;

// TRANSITIONAL
pub use {
    ReserveLevel as Gauge, output_after_storm as stormed, output_by_round as outlook, reserve_level as gauge,
};
