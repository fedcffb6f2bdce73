//! Who has met whom lately. Each further meeting counts for less, so that two accounts can't climb by themselves.

use std::collections::{HashMap, VecDeque};

use crate::community::DAY;

/// In seconds.
pub const REMEMBERED_FOR: i64 = 30 * DAY;
/// However often a pair meets, it all comes to less than three and a half games in a month.
const KEPT_EACH_TIME: f64 = 0.7;

type Pair = (i64, i64);

fn pair(one: i64, other: i64) -> Pair {
    (one.min(other), one.max(other))
}

#[derive(Default)]
pub struct Meetings {
    counts: HashMap<Pair, i32>,
    /// The oldest first.
    times: VecDeque<(i64, Pair)>,
}

impl Meetings {
    pub fn note(&mut self, one: i64, other: i64, time: i64) {
        *self.counts.entry(pair(one, other)).or_default() += 1;
        self.times.push_back((time, pair(one, other)));
    }

    pub fn forget_old(&mut self, now: i64) {
        while let Some((_, pair)) = self.times.pop_front_if(|&mut (time, _)| time <= now - REMEMBERED_FOR) {
            let left = self.counts.remove(&pair).unwrap_or_default() - 1;
            self.counts.extend((left > 0).then_some((pair, left)));
        }
    }

    /// How much of a whole game their next meeting counts for.
    pub fn weight(&self, one: i64, other: i64) -> f64 {
        KEPT_EACH_TIME.powi(self.counts.get(&pair(one, other)).copied().unwrap_or_default())
    }
}
