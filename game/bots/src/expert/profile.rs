//! Says which seat an expert plays, and how.

use faracre_rules::{Dice, Rules, Seat, View};

use super::style::PlayStyle;
use crate::Aim;

/// Names the choices that a bot makes at random, so that each has dice of its own.
#[derive(Clone, Copy)]
pub enum Choice {
    FaithInSmithore,
    LandLimit,
    PauseInBidding,
    Haggling,
    Deal,
    Oversight,
    Dithering,
    Playouts,
}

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

    /// Returns dice for one kind of choice, which roll alike for as long as the `occasion` is the same.
    pub fn dice(&self, choice: Choice, occasion: i64) -> Dice {
        Dice::keyed(&[self.seed, self.seat.index() as u64, choice as u64, occasion as u64])
    }

    /// Returns whether a rival's gains count for the bot, because they are a teammate or a fellow colluder.
    pub fn is_allied_with(&self, view: View, rival: Seat) -> bool {
        view.rules().are_teammates(rival, self.seat) || self.colludes_with(view, rival)
    }

    pub fn colludes_with(&self, view: View, rival: Seat) -> bool {
        self.style.partner_share > 0
            && rival != self.seat
            && view.player(rival).hides_stock
            && view.player(rival).is_bot
    }

    /// Returns whether the bot prefers its rivals to do well.
    pub fn is_kind(&self) -> bool {
        self.style.is_kind || self.aim == Aim::Colony
    }
}
