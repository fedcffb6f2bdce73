//! The occasions that have music.

/// An occasion that has music of its own. The game loads the score, so that a browser can fetch it late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tune {
    Title,
    Map,
    Market,
    Ending,
}

impl Tune {
    pub const ALL: [Self; 4] = [Self::Title, Self::Map, Self::Market, Self::Ending];

    /// The tune's score is the file `KEY.score`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Map => "map",
            Self::Market => "market",
            Self::Ending => "ending",
        }
    }
}
