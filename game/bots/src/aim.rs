//! Defines what an expert plays for, and how each aim values the final scores.

use faracre_rules::{Money, PerSeat, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// The bot values every place and tie, so one that can't win still fights for third.
    #[default]
    Place,
    Win,
    WinOrTie,
    /// The bot maximises the sum of all the scores.
    Colony,
}

impl Aim {
    pub const ALL: [Aim; 4] = [Aim::Place, Aim::Win, Aim::WinOrTie, Aim::Colony];

    pub fn name(self) -> &'static str {
        ["place", "win", "win-or-tie", "colony"][self as usize]
    }

    /// Returns how good these final scores are for a seat. Each aim has its own scale: `Win` and `WinOrTie` count a
    /// sole win as 2.
    pub fn value_of_final_scores(self, scores: &PerSeat<Money>, seat: Seat) -> i64 {
        let ahead = scores.iter().filter(|&&score| score > scores[seat]).count() as i64;
        let tied = scores.iter().filter(|&&score| score == scores[seat]).count() as i64 - 1;
        match self {
            Aim::Place => scores.len() as i64 * (scores.len() as i64 - 1 - ahead) - tied,
            Aim::Win | Aim::WinOrTie if ahead == 0 && tied == 0 => 2,
            Aim::WinOrTie if ahead == 0 => 1,
            Aim::Win | Aim::WinOrTie => 0,
            Aim::Colony => scores.iter().copied().sum::<Money>().0,
        }
    }
}
