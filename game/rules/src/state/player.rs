//! A player's cash, stock and rank.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::accounts::Score;
use crate::good::{Good, PerGood};
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::setup::Settler;
use crate::species::Species;
use crate::units::Money;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub species: Species,
    pub is_bot: bool,
    pub cash: Money,
    pub stock: PerGood<i32>,
    /// The score is updated only at each report.
    pub score: Score,
    /// Ranks count from 1, and no two players share one, because a draw settles equal scores.
    pub rank: u8,
    /// This is true once the player has pressed to move on from the current phase.
    pub is_ready: bool,
    pub hides_stock: bool,
}

impl Player {
    pub(crate) fn new(rules: &Rules, seat: Seat, settler: &Settler) -> Self {
        let start = &rules.start;
        let stock = [start.food, start.energy, start.smithore, start.crystite];
        Self {
            species: settler.species,
            is_bot: settler.is_bot,
            cash: rules.starting_cash(seat, settler.species, settler.is_bot),
            stock: PerGood::from_fn(|good| stock[good as usize][seat].min(rules.goods.most)),
            score: Score::default(),
            rank: u8::from(seat) + 1,
            is_ready: false,
            hides_stock: false,
        }
    }

    pub(crate) fn add_stock(&mut self, rules: &Rules, good: Good, units: i32) {
        self.stock[good] = (self.stock[good] + units).min(rules.goods.most);
    }
}
