//! The economy's formulas, as pure functions. The systems, the bots and the on-screen forecasts all call them.

mod base_yield;
mod corral;
mod husbandry;
mod land;
mod prices;
mod production;
mod reserves;
mod score;
mod stock;
mod turn;

pub use base_yield::base_yield;
pub(crate) use corral::{is_corral_shared, mules_for_sale};
pub use husbandry::{extract_from_reserves, may_reseed, next_rig_and_price, regrow, reseed};
pub use land::{Estate, Land, Site};
pub(crate) use prices::price_before_luck;
pub use prices::{
    PriceChange, demand_adjusted_price, market_scale, mule_price, mule_supply, price_range, staple_demand,
    supply_and_demand,
};
pub use production::{
    expected_output, expected_output_of, expected_yield, forecast_output, idle_mules, output_after_storm,
    output_by_round,
};
pub use reserves::{ReserveLevel, reserve_level, work_per_unit};
pub(crate) use reserves::{has_room_for_food, restore_layers};
pub(crate) use score::MAX_RATING;
pub use score::{colony_failure, colony_target, place, rating, rating_band, score, shortages, side_score};
pub use stock::{food_need, next_round_need, stock_status};
pub(crate) use turn::pub_pay;
pub use turn::{turn_length, turn_units};

pub use crate::state::{Balance, Score, Shortages, Status, Yield};
pub use crate::terrain::Reserves;
