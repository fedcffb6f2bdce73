//! The public state of a game, as plain data. The systems that change it are in `phases`.
//!
//! The encoding of these types is hashed, and stored games hold that hash, so a new variant goes at the end of its
//! enum, and a new field needs a change to `format1.rs` in the record crate.

mod accounts;
mod auction_clock;
mod calendar;
mod conduct;
mod features;
mod floor;
mod grant;
mod history;
mod land_sales;
mod line;
mod market;
mod mule;
mod player;
mod predicted;
mod scale;
mod snapshot;
mod store;
mod turn;
mod verdict;
mod wampus;

pub use accounts::{Balance, Score, Shortages, Status, Yield};
pub use auction_clock::AuctionClock;
pub use calendar::{Calendar, Phase};
pub use conduct::Conduct;
pub(crate) use conduct::add_to_count;
pub use features::{Features, Tunnel};
pub use floor::Floor;
pub use grant::{Claim, Grant};
pub use history::{ColonyEvent, ColonyEventReport, ColonyHistory, End, Outcome};
pub use land_sales::{LandSales, Lot};
pub use line::Line;
pub(crate) use line::LineLimits;
pub use market::{Deal, Market, Run, Trader};
pub use mule::{Harvest, MiningRig, Mule, MuleLocation};
pub use player::Player;
pub(crate) use predicted::PredictedState;
pub use scale::{Role, Scale};
pub use snapshot::Snapshot;
pub use store::Store;
pub use turn::{Development, Errand, Fortune, Stage, Turn};
pub(crate) use verdict::PER_MILLE;
pub use verdict::{Check, CheckResult, Verdict};
pub use wampus::Wampus;
pub(crate) use wampus::WampusMood;
