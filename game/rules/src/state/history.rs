//! What has happened to the colony, and how its game ended.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::accounts::{Balance, Shortages};
use super::conduct::Conduct;
use super::verdict::Verdict;
use crate::good::PerGood;
use crate::grid::{PlotId, PlotSet};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::SeatCount;
use crate::units::Money;

/// The past events of the colony that the rules or the screens still need.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColonyHistory {
    /// Each personal event that has happened sets one bit here, and event number 1 has the lowest bit.
    pub fortunes_told: u32,
    /// The copies of each card that are left in the deck, in the order of [`ColonyEvent::CARDS`].
    pub cards_left: [i32; 8],
    pub happening: Option<ColonyEventReport>,
    /// The supply and demand that last moved the prices away from `old_prices`.
    pub balances: PerGood<Balance>,
    pub old_prices: PerGood<Money>,
    /// The shortages that the last report warned of.
    pub shortages: Shortages,
    pub outcome: Option<Outcome>,
    /// This is `None` unless the rules ask for a fair planet and leave something to check.
    pub verdict: Option<Verdict>,
    /// The players have agreed to end the game at the next report.
    pub is_ship_called: bool,
    /// Everybody sees which plots each seat has assayed privately. The grades are no part of the shared state.
    pub private_assays: [PlotSet; SeatCount::MAX.get()],
    pub conduct: [Conduct; SeatCount::MAX.get()],
}

impl ColonyHistory {
    pub fn is_last_round(&self, rules: &Rules, round: i32) -> bool {
        round >= rules.rounds || self.is_ship_called
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColonyEvent {
    Pests,
    Pirates,
    AcidRain,
    Planetquake,
    Sunspots,
    Meteorite,
    Radiation,
    StoreFire,
    Ship,
}

impl ColonyEvent {
    pub const CARDS: [ColonyEvent; 8] = {
        use ColonyEvent::*;
        [Pests, Pirates, AcidRain, Planetquake, Sunspots, Meteorite, Radiation, StoreFire]
    };

    /// Returns the name that files and assets use.
    pub fn key(self) -> &'static str {
        const KEYS: [&str; 9] = [
            "pests",
            "pirates",
            "acid_rain",
            "planetquake",
            "sunspots",
            "meteorite",
            "radiation",
            "store_fire",
            "ship",
        ];
        KEYS[self as usize]
    }
}

/// Says which colony event happened, and where it struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColonyEventReport {
    pub event: ColonyEvent,
    /// The plot that pests, a meteorite or radiation struck, or that a quake moved a peak from.
    pub plot: Option<PlotId>,
    /// The plot that a quake moved the peak to.
    pub moved_to: Option<PlotId>,
    /// The row on which acid rain fell hardest.
    pub row: Option<i32>,
}

/// The reason that a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Ship,
    NoFood,
    NoEnergy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub end: End,
    pub total: Money,
    /// The rating runs from 0 to 6, and a colony that failed gets 0.
    pub rating: u8,
    /// Each seat's place counts from 1. Teammates share a place, and so do equal scores. In a cooperative game everybody
    /// is first if the colony met its target, and second otherwise.
    pub places: PerSeat<u8>,
    /// This is true if the colony did well enough for the winner to be called First Founder.
    pub has_founder: bool,
}
