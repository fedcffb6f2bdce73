//! What a turn's time is worth.

use super::food_need;
use crate::{Money, Rules};

/// The length of a turn, in turn units.
pub fn turn_units(rules: &Rules, round: i32, food: i32) -> i32 {
    let (need, fed) = (food_need(rules, round), rules.turn.fed_units);
    rules.turn.least_units + if need == 0 { fed } else { fed * food.min(need) / need }
}

/// `luck` is drawn from below the pub's pay for each unit left.
pub fn pub_pay(rules: &Rules, round: i32, luck: i32) -> Money {
    (rules.turn.pub_era_pay * rules.era(round) + Money(luck.into())).min(rules.turn.pub_most)
}
