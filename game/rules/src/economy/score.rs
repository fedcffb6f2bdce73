//! The formulas for the players' scores and for the colony's rating, shortages and failure.

use super::land::{Estate, Land};
use super::prices::mules_wanted;
use super::stock::food_need;
use crate::good::{Good, PerGood};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{End, Player, Score, Shortages, Store};
use crate::units::Money;

pub(crate) const MAX_RATING: i32 = 6;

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

/// Returns the mean score of a seat's team, or its own score if it has none.
pub fn side_score(rules: &Rules, scores: &PerSeat<Money>, seat: Seat) -> Money {
    let side = rules.seats_on_side_of(seat);
    side.clone().map(|member| scores[member]).sum::<Money>() / side.count() as i32
}

/// Returns the place of a seat's side, where 1 is the best. Equal scores share a place, though they never share a rank.
pub fn place(rules: &Rules, scores: &PerSeat<Money>, seat: Seat) -> u8 {
    let own = side_score(rules, scores, seat);
    1 + rules.first_seats_of_sides().filter(|&other| side_score(rules, scores, other) > own).count() as u8
}

/// Returns the total score that wins a cooperative game.
pub fn colony_target(rules: &Rules) -> Money {
    rating_band(rules) * rules.score.founder_rating.into()
}

/// Returns how much total score the colony needs for each point of its rating.
pub fn rating_band(rules: &Rules) -> Money {
    match rules.score.band_rounds {
        0 => rules.score.band,
        rounds => (rules.score.band * rules.rounds / rounds).max(Money(1)),
    }
}

pub fn rating(rules: &Rules, total: Money) -> u8 {
    (total / rating_band(rules)).min(MAX_RATING) as u8
}

/// `stock` is the sum of the players' stock and the store's.
pub fn shortages(rules: &Rules, round: i32, land: &Land, store: &Store, stock: &PerGood<i32>) -> Shortages {
    Shortages {
        food: stock.food < rules.seat_count_i32() * food_need(rules, round + 1),
        energy: stock.energy < land.powered_mules(),
        mules: store.mules < mules_wanted(rules, land),
    }
}

/// Returns the reason that the colony fails, if it has no Food or no Energy and no mule to make any.
pub fn colony_failure(land: &Land, stock: &PerGood<i32>) -> Option<End> {
    let is_gone = |good: Good| stock[good] == 0 && land.working_mules().all(|(.., made)| made != good);
    [(Good::Food, End::NoFood), (Good::Energy, End::NoEnergy)]
        .into_iter()
        .find(|&(good, _)| is_gone(good))
        .map(|(_, end)| end)
}
