//! Says which seat an expert plays, and how.

use faracre_rules::{Rules, Seat};

use super::style::PlayStyle;
use crate::Aim;

#[derive(Clone, Copy)]
pub struct BotProfile {
    pub seed: u64,
    pub seat: Seat,
    pub style: PlayStyle,
    pub aim: Aim,
}

impl BotProfile {
    /// In a cooperative game there is nothing to play for but the colony.
    pub fn sit_at(&mut self, rules: &Rules, seat: Seat) {
        (self.seat, self.aim) = (seat, if rules.cooperative { Aim::Colony } else { self.aim });
    }

    /// Returns whether the bot prefers its rivals to do well.
    pub fn is_kind(&self) -> bool {
        self.style.is_kind || self.aim == Aim::Colony
    }
}
