//! The game's sound effects.

use crate::mix;
use crate::score::{self, Score};

pub(crate) const EFFECT_SCORES_TEXT: &str = include_str!("../../../assets/sound/effects.score");

/// A short sound. Its score is the section of `effects.score` that has its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Move,
    Confirm,
    Back,
    Refuse,
    CursorTick,
    Claim,
    Granted,
    Gavel,
    BidStep,
    Outbid,
    TurnStart,
    GoodFortune,
    BadFortune,
    Footstep,
    Door,
    MuleBought,
    Outfit,
    Install,
    PickUp,
    MuleBolts,
    Sample,
    Assay,
    Pub,
    WampusShows,
    WampusCaught,
    LowTime,
    TimeUp,
    Produce,
    Pests,
    Pirates,
    Rain,
    Quake,
    Sunspots,
    Meteorite,
    Radiation,
    Fire,
    Ship,
    MarketBell,
    Trade,
    Coins,
    ScoreTick,
    Fanfare,
    Failure,
}

impl Effect {
    pub const ALL: [Self; 43] = [
        Self::Move,
        Self::Confirm,
        Self::Back,
        Self::Refuse,
        Self::CursorTick,
        Self::Claim,
        Self::Granted,
        Self::Gavel,
        Self::BidStep,
        Self::Outbid,
        Self::TurnStart,
        Self::GoodFortune,
        Self::BadFortune,
        Self::Footstep,
        Self::Door,
        Self::MuleBought,
        Self::Outfit,
        Self::Install,
        Self::PickUp,
        Self::MuleBolts,
        Self::Sample,
        Self::Assay,
        Self::Pub,
        Self::WampusShows,
        Self::WampusCaught,
        Self::LowTime,
        Self::TimeUp,
        Self::Produce,
        Self::Pests,
        Self::Pirates,
        Self::Rain,
        Self::Quake,
        Self::Sunspots,
        Self::Meteorite,
        Self::Radiation,
        Self::Fire,
        Self::Ship,
        Self::MarketBell,
        Self::Trade,
        Self::Coins,
        Self::ScoreTick,
        Self::Fanfare,
        Self::Failure,
    ];

    /// Synthesises the effect, which starts and ends in silence.
    pub fn samples(self) -> Vec<f32> {
        mix::mix_once(&self.score())
    }

    pub(crate) fn score(self) -> Score {
        // The text is embedded and the tests parse all of it, so no player can meet this panic.
        score::parse_section(EFFECT_SCORES_TEXT, &format!("{self:?}"))
            .unwrap_or_else(|error| panic!("effects.score, {self:?}: {error}"))
    }
}
