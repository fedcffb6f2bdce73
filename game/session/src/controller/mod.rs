//! Turns a person's intents and the direction that they hold into the rules' inputs, tick by tick.

mod claim_control;
mod coach;
mod seat_controller;
pub mod tending;
mod trade_control;
mod walking;

pub use seat_controller::SeatController;
