//! Holds the commands that connect to a real server.

mod bot_guest;
pub mod join;
pub mod load;
pub mod open;

pub use bot_guest::BotGuest;
