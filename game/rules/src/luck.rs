//! Names for the random draws, from which each draw gets its own dice.

use crate::secret::{Dice, Secret};

/// What a draw decides. The numbers seed the dice, so changing one would change every stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    MountainPlot = 0,
    MountainSide = 1,
    Deposit = 2,
    RankTie = 3,
    PlotsOffered = 4,
    PlotOffered = 5,
    PersonalChance = 6,
    PersonalEvent = 7,
    GiftPlot = 8,
    Pub = 9,
    WampusPeak = 10,
    WampusHides = 11,
    WampusMoves = 12,
    WampusWakes = 13,
    Grade = 14,
    OutputSpread = 15,
    IdleMule = 16,
    ColonyCard = 17,
    EventTarget = 18,
    QuakeMovesPeak = 19,
    QuakeDirection = 20,
    MeteoriteSite = 21,
    SmithoreNoise = 22,
    CrystitePrice = 23,
    Peaks = 24,
    Estate = 25,
    Lake = 26,
    Tunnel = 27,
    Storm = 28,
    Seed = 29,
    Fish = 30,
    Herd = 31,
    Flier = 32,
    Fairness = 33,
    Breeding = 34,
}

/// Identifies one draw. The tick isn't part of it, so a player can't change their luck by waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub purpose: Purpose,
    /// The number of the seat, plot or row that the draw concerns.
    pub subject: u8,
    /// This number tells apart draws with the same purpose and subject in one round.
    pub count: i32,
}

impl Purpose {
    pub(crate) fn for_subject(self, subject: impl Into<u8>) -> Question {
        Question { purpose: self, subject: subject.into(), count: 0 }
    }

    pub(crate) fn once(self) -> Question {
        self.for_subject(0)
    }
}

impl Question {
    pub(crate) fn nth(self, count: i32) -> Self {
        Self { count, ..self }
    }

    pub(crate) fn dice(self, secret: &Secret, round: i32) -> Dice {
        secret.dice([self.purpose as u32, round as u32, self.subject.into(), self.count as u32])
    }
}
