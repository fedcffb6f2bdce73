//! Far Acre's computer players, and the autopilot that walks for them and for anyone who points.
//!
//! A bot is given a [`faracre_rules::View`] and nothing else, so it can't see what is hidden.

mod aim;
pub mod autopilot;
mod classic;
pub mod estimate;
mod expert;
mod habits;
mod hint;
pub mod odds;
mod remark;
mod roster;
mod stand_in;

pub use aim::Aim;
pub use hint::{Hint, hint};
pub use remark::{Remark, remark};
pub use roster::{Bot, Personality, UnknownBot};
pub use stand_in::stand_in;
