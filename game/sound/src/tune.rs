//! The game's music.

use crate::mix::{self, Mixer};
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

    /// Synthesises one seamless loop. This takes longer than a frame, which [`TuneSynthesis`] can spread it over.
    pub fn samples(self) -> Vec<f32> {
        TuneSynthesis::new(self).finish()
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

/// Synthesises a tune a note at a time.
pub struct TuneSynthesis {
    score: Score,
    mixer: Mixer,
}

impl TuneSynthesis {
    pub fn new(tune: Tune) -> Self {
        let score = tune.score();
        Self { mixer: Mixer::new(&score), score }
    }

    /// Returns false once there is nothing left to mix.
    pub fn mix_next_note(&mut self) -> bool {
        self.mixer.mix_next_note(&self.score)
    }

    /// Mixes any notes that are left, and returns the loop.
    pub fn finish(self) -> Vec<f32> {
        mix::mix_loop(&self.score, self.mixer)
    }
}
