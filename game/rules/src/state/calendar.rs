//! How far a game has come: its tick, round and phase.

use serde::{Deserialize, Serialize};

use crate::good::Good;
use crate::units::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The game is in this phase only before its first tick.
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
    /// Returns the good that is being traded, if this phase is part of a market.
    pub fn market(self) -> Option<Good> {
        match self {
            Phase::Status(good) | Phase::Declaration(good) | Phase::Trading(good) => Some(good),
            _ => None,
        }
    }

    /// Returns whether the phase only shows something until every player has pressed.
    pub fn is_display_only(self) -> bool {
        use Phase::*;
        matches!(self, Landing | RoundStart | LandOffer | Production | ColonyEvent | Status(_) | Report)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    /// The number of ticks played so far.
    pub tick: Ticks,
    /// Rounds count from 1, and the landing is round 0.
    pub round: i32,
    pub phase: Phase,
    pub round_began: Ticks,
    pub phase_began: Ticks,
}
