//! Tracks who has met whom lately. Each further meeting counts for less, so that two accounts can't climb by
//! playing only each other.

use std::collections::{HashMap, VecDeque};

use crate::clock::SECONDS_PER_DAY;

/// A meeting is forgotten after this long.
pub const MEETING_WINDOW_SECONDS: i64 = 30 * SECONDS_PER_DAY;
/// However often a pair meets in a month, all its meetings together count as less than three and a half games.
const WEIGHT_FACTOR_PER_REPEAT_MEETING: f64 = 0.7;

type AccountPair = (i64, i64);

fn ordered_pair(one: i64, other: i64) -> AccountPair {
    (one.min(other), one.max(other))
}

#[derive(Default)]
pub struct RecentMeetings {
    counts: HashMap<AccountPair, i32>,
    /// The oldest meeting comes first.
    times: VecDeque<(i64, AccountPair)>,
}

impl RecentMeetings {
    pub fn record(&mut self, one: i64, other: i64, time: i64) {
        *self.counts.entry(ordered_pair(one, other)).or_default() += 1;
        self.times.push_back((time, ordered_pair(one, other)));
    }

    pub fn forget_old_meetings(&mut self, now: i64) {
        while let Some((_, pair)) =
            self.times.pop_front_if(|&mut (time, _)| time <= now - MEETING_WINDOW_SECONDS)
        {
            let left = self.counts.remove(&pair).unwrap_or_default() - 1;
            self.counts.extend((left > 0).then_some((pair, left)));
        }
    }

    /// Returns the fraction of a whole game that the pair's next meeting counts for.
    pub fn next_meeting_weight(&self, one: i64, other: i64) -> f64 {
        WEIGHT_FACTOR_PER_REPEAT_MEETING
            .powi(self.counts.get(&ordered_pair(one, other)).copied().unwrap_or_default())
    }
}
