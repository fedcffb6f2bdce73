//! The table option that gives players more time.

use serde::{Deserialize, Serialize};

use super::sections::Rules;

const MAX_PACE: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clocks {
    #[default]
    Normal,
    /// Turns and auctions last twice as long.
    Relaxed,
    /// Turns and auctions last four times as long, and an auction's clock never speeds up.
    Leisurely,
}

impl Clocks {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Relaxed, Self::Leisurely];

    /// Returns the name that text files use.
    pub fn key(self) -> &'static str {
        ["normal", "relaxed", "leisurely"][self as usize]
    }
}

impl Rules {
    /// Returns whether `played` is these rules, with any of the clocks.
    pub fn is_played_by(&self, played: &Rules) -> bool {
        Clocks::ALL.into_iter().any(|clocks| self.clone().with_clocks(clocks) == *played)
    }

    /// Stretches the clocks. A clock that a rule file has already stretched further is left as it is.
    pub fn with_clocks(mut self, clocks: Clocks) -> Self {
        let pace = [1, 2, MAX_PACE][clocks as usize];
        self.auction_pace = self.auction_pace.max(pace);
        // A seat that had longer turns than the others keeps that advantage, up to the maximum pace.
        let shortest = self.turn_pace.into_iter().min().unwrap_or(pace);
        self.turn_pace = self.turn_pace.map(|own| (own * pace / shortest).clamp(own, MAX_PACE.max(own)));
        if clocks == Clocks::Leisurely {
            self.time.still_divisor = 1;
        }
        self
    }
}
