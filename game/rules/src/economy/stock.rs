//! The formulas for how a round changes a player's stock, and for what they need in the next round.

use super::land::Estate;
use crate::good::Good;
use crate::ruleset::Rules;
use crate::state::Status;

/// Returns the Food that a player needs for a full turn in this round. After the last round it is 0.
#[inline]
pub fn food_need(rules: &Rules, round: i32) -> i32 {
    let needs = rules.turn.food_need;
    let stage = ((round - 1).max(0) / rules.turn.food_need_rounds) as usize;
    if round > rules.rounds { 0 } else { needs[stage.min(needs.len() - 1)] }
}

/// Returns how much of a good a player needs for the round after this one.
#[inline]
pub fn next_round_need(rules: &Rules, round: i32, good: Good, estate: &Estate) -> i32 {
    match good {
        Good::Food => food_need(rules, round + 1),
        Good::Energy => estate.powered_mules() + rules.goods.spare_energy,
        Good::Smithore | Good::Crystite => 0,
    }
}

#[inline]
pub fn stock_status(rules: &Rules, round: i32, good: Good, before: i32, estate: &Estate) -> Status {
    let used = before.min(match good {
        Good::Food => food_need(rules, round),
        Good::Energy => estate.powered_mules(),
        Good::Smithore | Good::Crystite => 0,
    });
    let left = before - used;
    let spoiled = match good {
        Good::Food => left / rules.goods.food_spoil_divisor,
        Good::Energy => left / rules.goods.energy_spoil_divisor,
        Good::Smithore | Good::Crystite => (left - rules.goods.minerals_keep).max(0),
    };
    let made = estate.output[good];
    let after = (left - spoiled + made).min(rules.goods.most);
    Status { before, used, spoiled, made, after, need: next_round_need(rules, round, good, estate) }
}
