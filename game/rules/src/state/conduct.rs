//! The public record of how each player has dealt with the others.

use serde::{Deserialize, Serialize};

use crate::good::PerGood;
use crate::seat::SeatCount;

/// Counts what everybody has seen one player do. No rule reads it. It is part of the state so that the bots' memory of
/// a game survives a save. Every count stops at 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conduct {
    /// The player sold each seat this much Food and Energy that it lacked, at no more than the store's selling price.
    pub helped: [u8; SeatCount::MAX.get()],
    /// Each seat ended rounds lacking this much Food and Energy that the player was hoarding.
    pub starved: [u8; SeatCount::MAX.get()],
    /// The player bought this many units of each good for a hoard.
    pub hoarded: PerGood<u8>,
    /// The player ended this many rounds with ore that they could have sold.
    pub ore_kept: u8,
    /// The player stepped back from this many runs before a unit had changed hands.
    pub runs_abandoned: u8,
}

impl Conduct {
    /// A player may keep this many units beyond their need as a precaution. Any more are a hoard.
    pub const PRUDENT_SPARE_UNITS: i32 = 3;
}

pub(crate) fn add_to_count(count: &mut u8, amount: i32) {
    *count = (i32::from(*count) + amount).clamp(0, u8::MAX.into()) as u8;
}
