//! The duel ladder: Bridier's rank, and the index that says how fast it moves.

use super::{Contender, Rival, Standing};
use crate::community::DAY;

const LEAST: i32 = 100;
/// Each lead of the winner's takes one from the stake.
const LEADS: [i32; 10] = [0, 10, 20, 30, 40, 60, 80, 100, 140, 200];
/// Idle days, and the least index after them.
const RUST: [(i64, i32); 4] = [(180, 500), (150, 400), (120, 300), (90, 200)];

fn index(standing: &Standing, now: i64) -> i32 {
    let days = standing.duelled_at.map_or(0, |then| (now - then) / DAY);
    let least = RUST.into_iter().find(|&(idle, _)| days >= idle).map_or(LEAST, |(_, least)| least);
    standing.duel_index.max(least)
}

/// One's own rank and index.
pub fn after(own: &Contender, rival: &Rival, now: i64) -> (i32, i32) {
    let (other, sign) = (rival.contender, rival.outcome as i32);
    let (rank, i, j) = (own.before.duel_rank, index(&own.before, now), index(&other.before, now));
    let lead = sign * (rank - other.before.duel_rank);
    let stake = sign.abs() * LEADS.iter().filter(|&&most| lead <= most).count() as i32;
    let whole = stake * (10_000 + 1900 * i - 100 * j - 3 * i * j) / 160_000;
    let change = (f64::from(whole) * rival.weight) as i32;
    ((rank + sign * change).max(LEAST), (i - change).max(LEAST))
}
