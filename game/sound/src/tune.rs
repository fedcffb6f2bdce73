//! The game's music.

use crate::mix;
use crate::score::{self, Score};

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tune {
    Title,
    Map,
    Market,
    Ending,
}

impl Tune {
    pub const ALL: [Self; 4] = [Self::Title, Self::Map, Self::Market, Self::Ending];

    /// Synthesises one seamless loop. This takes longer than a frame, so keep the result.
    pub fn samples(self) -> Vec<f32> {
        mix::mix_loop(&self.score())
    }

    pub(crate) fn score(self) -> Score {
        let text = match self {
            Self::Title => include_str!("../../../assets/sound/title.score"),
            Self::Map => include_str!("../../../assets/sound/map.score"),
            Self::Market => include_str!("../../../assets/sound/market.score"),
            Self::Ending => include_str!("../../../assets/sound/ending.score"),
        };
        // The text is embedded and the tests parse all of it, so no player can meet this panic.
        score::parse(text).unwrap_or_else(|error| panic!("the {self:?} tune: {error}"))
    }
}
