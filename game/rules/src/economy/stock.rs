//! What a round does to a player's stock, and what they need for the next.

use serde::{Deserialize, Serialize};

use super::Estate;
use crate::{Good, Rules};

/// One player's stock of one good through use, spoilage and output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub before: i32,
    pub used: i32,
    pub spoiled: i32,
    pub made: i32,
    pub after: i32,
    /// For next round.
    pub need: i32,
}

/// The Food for a full turn in this round; 0 after the last.
pub fn food_need(rules: &Rules, round: i32) -> i32 {
    let needs = rules.turn.food_need;
    let stage = ((round - 1).max(0) / rules.turn.food_need_rounds) as usize;
    if round > rules.rounds { 0 } else { needs[stage.min(needs.len() - 1)] }
}

/// What a player needs for the round after this one.
pub fn need(rules: &Rules, round: i32, good: Good, estate: &Estate) -> i32 {
    match good {
        Good::Food => food_need(rules, round + 1),
        Good::Energy => estate.powered_mules() + rules.goods.spare_energy,
        Good::Smithore | Good::Crystite => 0,
    }
}

pub fn status(rules: &Rules, round: i32, good: Good, before: i32, estate: &Estate) -> Status {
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
    Status { before, used, spoiled, made, after, need: need(rules, round, good, estate) }
}
