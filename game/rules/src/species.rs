//! The species that a settler can be.

use serde::{Deserialize, Serialize};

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

    /// These six have no handicap, and are the ones that bots play.
    pub const WITHOUT_HANDICAP: [Species; 6] = {
        use Species::*;
        [Tinker, Sloam, Velvet, Cairn, Prickle, Drift]
    };

    /// Returns the name that files and assets use.
    pub fn key(self) -> &'static str {
        ["human", "pipwing", "tinker", "sloam", "velvet", "cairn", "prickle", "drift"][self as usize]
    }
}
