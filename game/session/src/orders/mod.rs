//! Lets a person plan a turn as a queue of orders, which their settler then carries out at the rules' speed.

mod forecast;
mod order;
mod queue;

pub use forecast::{OrderForecast, forecast_orders, time_for_orders};
pub use order::{CancelReason, CancelledOrder, LedMule, Order};
pub use queue::OrderQueue;
