//! The formulas for a turn's length and for the pub's pay.

use super::stock::food_need;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::species::Species;
use crate::units::{Money, Ticks};

/// Returns how long a player's turn in `round` lasts if they begin it with this much Food.
pub fn turn_length(rules: &Rules, seat: Seat, species: Species, round: i32, food: i32) -> Ticks {
    rules.turn_unit(seat, species) * turn_units(rules, round, food)
}

/// Returns the length of a turn in turn units. A player who is short of Food gets a shorter one.
pub fn turn_units(rules: &Rules, round: i32, food: i32) -> i32 {
    let (need, fed) = (food_need(rules, round), rules.turn.fed_units);
    rules.turn.least_units + if need == 0 { fed } else { fed * food.min(need) / need }
}

/// `luck` is a random number of dollars, whose limit grows with the time left in the turn.
pub fn pub_pay(rules: &Rules, round: i32, luck: i32) -> Money {
    (rules.turn.pub_era_pay * rules.era(round) + Money(luck.into())).min(rules.turn.pub_most)
}
