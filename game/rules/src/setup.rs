//! Who sits at the table.

use serde::{Deserialize, Serialize};

use crate::{PerSeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Species {
    Human,
    Pipwing,
    Tinker,
    Sloam,
    Velvet,
    Cairn,
    Prickle,
    Drift,
}

impl Species {
    pub const ALL: [Species; 8] = {
        use Species::*;
        [Human, Pipwing, Tinker, Sloam, Velvet, Cairn, Prickle, Drift]
    };

    /// The six with no handicap, which bots play.
    pub const PLAIN: [Species; 6] = {
        use Species::*;
        [Tinker, Sloam, Velvet, Cairn, Prickle, Drift]
    };

    /// The name that files and assets use.
    pub fn key(self) -> &'static str {
        ["human", "pipwing", "tinker", "sloam", "velvet", "cairn", "prickle", "drift"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settler {
    pub name: String,
    pub species: Species,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name can't be empty")]
    Empty,
    #[error("a name has at most {} characters", Settler::LONGEST_NAME)]
    TooLong,
    #[error("a name can't hold control or direction characters")]
    Unprintable,
}

impl Settler {
    pub const LONGEST_NAME: usize = 16;

    pub fn bot(species: Species) -> Self {
        let name = ["Juno", "Pico", "Bolt", "Ooma", "Luna", "Tor", "Spike", "Wisp"][species as usize];
        Self { name: name.into(), species, is_bot: true }
    }

    /// Whether the two could be mistaken for each other.
    pub fn resembles(&self, other: &Self) -> bool {
        self.species == other.species || self.name.eq_ignore_ascii_case(&other.name)
    }

    pub fn check_name(name: &str) -> Result<(), NameError> {
        if name.trim().is_empty() {
            Err(NameError::Empty)
        } else if name.chars().count() > Self::LONGEST_NAME {
            Err(NameError::TooLong)
        } else if !name.chars().all(Self::is_printable) {
            Err(NameError::Unprintable)
        } else {
            Ok(())
        }
    }

    /// False for characters that would break or reorder the text around them.
    pub fn is_printable(character: char) -> bool {
        !character.is_control()
            && !matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub settlers: PerSeat<Settler>,
}

impl Setup {
    pub fn bots() -> Self {
        Self { settlers: PerSeat::from_fn(|seat: Seat| Settler::bot(Species::PLAIN[seat.index()])) }
    }
}
