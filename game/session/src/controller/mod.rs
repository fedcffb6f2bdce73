//! Turns a person's intents and the direction that they hold into the rules' inputs, tick by tick.

mod attention;
mod autoplay;
mod bid_plan;
mod claim_control;
mod coach;
mod intents;
mod market_plan;
mod planning;
mod seat_controller;
pub mod tending;
mod trade_control;
mod walking;

pub use seat_controller::SeatController;

pub use attention::Attention;
pub use bid_plan::{BidChoice, BidPlan};
pub use market_plan::{MarketChoice, TIME_TO_STEP_IN, UsualTrade};
