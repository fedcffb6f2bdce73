//! The lab as a guest at real tables.

mod bot_guest;
pub mod join;
pub mod load;
pub mod open;

pub use bot_guest::BotGuest;
