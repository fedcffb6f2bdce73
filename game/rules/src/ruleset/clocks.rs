//! The table option for people who want more time.

use serde::{Deserialize, Serialize};

use super::Rules;

const LONGEST_PACE: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clocks {
    #[default]
    Normal,
    /// Turns and auctions last twice as long.
    Relaxed,
    /// Four times as long, and an auction never hurries.
    Leisurely,
}

impl Clocks {
    pub fn next(self) -> Self {
        [Self::Relaxed, Self::Leisurely, Self::Normal][self as usize]
    }

    /// The name that text files use.
    pub fn key(self) -> &'static str {
        ["normal", "relaxed", "leisurely"][self as usize]
    }
}

impl Rules {
    /// Never shortens a clock that a rule file has already stretched.
    pub fn with_clocks(mut self, clocks: Clocks) -> Self {
        let pace = [1, 2, LONGEST_PACE][clocks as usize];
        self.auction_pace = self.auction_pace.max(pace);
        // A seat with longer turns keeps its lead, as far as the longest pace allows.
        let shortest = self.turn_pace.into_iter().min().unwrap_or(pace);
        self.turn_pace = self.turn_pace.map(|own| (own * pace / shortest).clamp(own, LONGEST_PACE.max(own)));
        if clocks == Clocks::Leisurely {
            self.time.still_divisor = 1;
        }
        self
    }
}
