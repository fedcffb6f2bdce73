//! The formulas, as pure functions. Systems, bots and on-screen forecasts all call these.

mod land;
mod prices;
mod production;
mod score;
mod stock;
mod turn;

pub use land::{Estate, Land, Site};
pub use prices::{Balance, balance, market_scale, mule_price, mule_supply, mules_wanted, pressed_price};
pub use production::{Yield, base_yield, expected_output, expected_yield, idle_mules};
pub(crate) use score::BEST_RATING;
pub use score::{Score, Shortages, failure, place, rating, rating_band, score, shortages};
pub use stock::{Status, food_need, need, status};
pub use turn::{pub_pay, turn_units};
