//! The phases of a game, a module of systems each. `order.rs` shows which follows which.

pub mod colony_event;
pub mod development;
mod drift;
pub mod land_auction;
pub mod land_grant;
mod landing;
pub mod market;
mod migration;
mod new_prices;
pub(crate) mod order;
mod production;
pub mod report;
mod round_start;
pub(crate) mod script;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::economy::{Balance, Shortages};
use crate::{ColonyEventReport, Good, Money, Outcome, PerGood, Ticks, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Before the first tick.
    #[default]
    Orbit,
    Landing,
    RoundStart,
    LandGrant,
    /// A plot is shown before it is auctioned.
    LandOffer,
    Bidding,
    Development,
    Production,
    ColonyEvent,
    NewPrices,
    Status(Good),
    Declaration(Good),
    Trading(Good),
    Report,
    Ended,
}

impl Phase {
    /// The good whose market this is.
    pub fn market(self) -> Option<Good> {
        match self {
            Phase::Status(good) | Phase::Declaration(good) | Phase::Trading(good) => Some(good),
            _ => None,
        }
    }

    /// Whether it only shows something, until everybody has pressed.
    pub fn is_screen(self) -> bool {
        use Phase::*;
        matches!(self, Landing | RoundStart | LandOffer | Production | ColonyEvent | Status(_) | Report)
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    /// The ticks played so far.
    pub tick: Ticks,
    /// From 1; 0 at the landing.
    pub round: i32,
    pub phase: Phase,
    pub round_began: Ticks,
    pub phase_began: Ticks,
}

/// What has befallen the colony, as far as it still matters.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColonyHistory {
    /// A bit for each personal event that has happened, no. 1 lowest.
    pub fortunes_told: u32,
    /// In the order of [`crate::ColonyEvent::CARDS`].
    pub cards_left: [i32; 8],
    pub happening: Option<ColonyEventReport>,
    /// Why the prices last moved, and from what.
    pub balances: PerGood<Balance>,
    pub old_prices: PerGood<Money>,
    /// The last report's warnings.
    pub shortages: Shortages,
    pub outcome: Option<Outcome>,
    /// None unless the rules ask for a fair planet, and leave something to check.
    pub verdict: Option<Verdict>,
}
