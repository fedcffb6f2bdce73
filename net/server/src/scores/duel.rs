//! Works out the duel ladder: Bridier's rank, and the index that says how fast the rank moves.

use super::rated_player::{RatedPlayer, Rival};
use super::standing::Standing;
use crate::clock::SECONDS_PER_DAY;

const MIN_RANK_AND_INDEX: i32 = 100;
/// The stake is the number of these thresholds that the winner's lead in rank does not exceed.
const STAKE_RANK_LEAD_THRESHOLDS: [i32; 10] = [0, 10, 20, 30, 40, 60, 80, 100, 140, 200];
/// Each entry has a number of idle days, and the lowest index that a player has after them.
const MIN_INDEX_AFTER_IDLE_DAYS: [(i64, i32); 4] = [(180, 500), (150, 400), (120, 300), (90, 200)];

fn current_index(standing: &Standing, now: i64) -> i32 {
    let days = standing.duelled_at.map_or(0, |then| (now - then) / SECONDS_PER_DAY);
    let least = MIN_INDEX_AFTER_IDLE_DAYS
        .into_iter()
        .find(|&(idle, _)| days >= idle)
        .map_or(MIN_RANK_AND_INDEX, |(_, least)| least);
    standing.duel_index.max(least)
}

pub fn new_rank_and_index(own: &RatedPlayer, rival: &Rival, now: i64) -> (i32, i32) {
    let (other, sign) = (rival.player, rival.outcome as i32);
    let (rank, own_index, rivals_index) =
        (own.before.duel_rank, current_index(&own.before, now), current_index(&other.before, now));
    let lead = sign * (rank - other.before.duel_rank);
    let stake = sign.abs() * STAKE_RANK_LEAD_THRESHOLDS.iter().filter(|&&most| lead <= most).count() as i32;
    let whole =
        stake * (10_000 + 1900 * own_index - 100 * rivals_index - 3 * own_index * rivals_index) / 160_000;
    let change = (f64::from(whole) * rival.weight) as i32;
    ((rank + sign * change).max(MIN_RANK_AND_INDEX), (own_index - change).max(MIN_RANK_AND_INDEX))
}
