//! The game's sound effects.

use crate::{one_shot, parser};

pub(crate) const EFFECT_SCORES_TEXT: &str = include_str!("../../../assets/sound/effects.score");

/// A short sound. Its score is under its name in `effects.score`.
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

    /// Synthesises the effect as stereo samples, left first. It starts and ends in silence.
    pub fn samples(self, sample_rate: u32) -> Vec<f32> {
        // The text is embedded and the tests parse all of it, so no player can meet this panic.
        let score = parser::parse_effect(EFFECT_SCORES_TEXT, &format!("{self:?}"))
            .unwrap_or_else(|error| panic!("effects.score, {self:?}: {error}"));
        one_shot::mix_once(&score, sample_rate)
    }
}
