//! Holds Far Acre's computer players, and the autopilot that walks for them and for people who click on a destination.
//!
//! A bot is given a [`faracre_rules::View`] and nothing else, so it can't see what is hidden.

mod aim;
pub mod autopilot;
mod bot;
mod classic;
mod difficulty;
pub mod estimate;
mod expert;
mod hint;
mod memo;
pub mod odds;
mod playout;
mod remark;
mod reputation;
mod shared_moves;
mod stand_in;

pub use aim::Aim;
pub use bot::{Bot, Personality, UnknownBot, Veteran};
pub use difficulty::{Difficulty, aim_of, bot_strength};
pub use expert::{Appraiser, PlayStyle, hint};
pub use hint::Hint;
pub use playout::Playout;
pub use remark::{Remark, remark};
pub use stand_in::stand_in;
