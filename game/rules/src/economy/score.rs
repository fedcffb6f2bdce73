//! How the players and the colony are doing.

use serde::{Deserialize, Serialize};

use super::{Estate, Land, food_need, mules_wanted};
use crate::{End, Good, Money, PerGood, PerSeat, Player, Rules, Seat, Store};

pub(crate) const BEST_RATING: i32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub money: Money,
    pub land: Money,
    pub goods: Money,
}

impl Score {
    pub fn total(self) -> Money {
        self.money + self.land + self.goods
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortages {
    pub food: bool,
    pub energy: bool,
    pub mules: bool,
}

pub fn score(rules: &Rules, player: &Player, estate: &Estate, prices: &PerGood<Money>) -> Score {
    let worth = |prices: &PerGood<Money>, counts: &PerGood<i32>| -> Money {
        Good::ALL.iter().map(|&good| prices[good] * counts[good]).sum()
    };
    Score {
        money: player.cash,
        land: rules.score.plot * estate.plots + worth(&rules.store.outfits, &estate.mules),
        goods: rules.score.mule * estate.mules.total() + worth(prices, &player.stock),
    }
}

/// 1 to 4. Unlike ranks, equal scores share a place.
pub fn place(scores: &PerSeat<Money>, seat: Seat) -> u8 {
    1 + scores.iter().filter(|&&other| other > scores[seat]).count() as u8
}

/// The total score that each step of the rating takes.
pub fn rating_band(rules: &Rules) -> Money {
    match rules.score.band_rounds {
        0 => rules.score.band,
        rounds => (rules.score.band * rules.rounds / rounds).max(Money(1)),
    }
}

pub fn rating(rules: &Rules, total: Money) -> u8 {
    (total / rating_band(rules)).min(BEST_RATING) as u8
}

/// `stock` counts the players' and the store's.
pub fn shortages(rules: &Rules, round: i32, land: &Land, store: &Store, stock: &PerGood<i32>) -> Shortages {
    Shortages {
        food: stock.food < rules.seat_total() * food_need(rules, round + 1),
        energy: stock.energy < land.powered_mules(),
        mules: store.mules < mules_wanted(rules, land),
    }
}

/// Whether the colony has none of something vital, and no way to make it.
pub fn failure(land: &Land, stock: &PerGood<i32>) -> Option<End> {
    let is_gone = |good: Good| stock[good] == 0 && land.working().all(|(.., made)| made != good);
    [(Good::Food, End::NoFood), (Good::Energy, End::NoEnergy)]
        .into_iter()
        .find(|&(good, _)| is_gone(good))
        .map(|(_, end)| end)
}
