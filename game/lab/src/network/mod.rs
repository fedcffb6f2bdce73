//! Holds the commands that play over a real network.

mod bot_guest;
pub mod host;
pub mod join;
pub mod load;
pub mod open;
mod table_options;

pub use bot_guest::BotGuest;
