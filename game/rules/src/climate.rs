//! The climates, which change how a planet looks and sounds, and no rule.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Climate {
    #[default]
    Desert,
    Ice,
    Jungle,
    Volcanic,
}

impl Climate {
    pub const ALL: [Self; 4] = [Self::Desert, Self::Ice, Self::Jungle, Self::Volcanic];
    pub(crate) const KEYS: [&str; 4] = ["desert", "ice", "jungle", "volcanic"];

    /// Returns the name that files and assets use.
    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }
}
