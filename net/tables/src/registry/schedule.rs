//! Keeps a shard's tables in order of when each must next be run, and counts how late their ticks were.

use std::collections::BTreeSet;
use std::time::Duration;

use faracre_transport::Code;

/// There is one bucket for each millisecond, and the last holds everything later.
const LATENESS_HISTOGRAM_BUCKETS: usize = 101;
/// A table makes up at most one second of a stall, and no game clock plays more ticks than this in a second.
const MAX_TICKS_PER_RUN: u32 = 24_000;

pub struct TickSchedule {
    /// The soonest table comes first, so that a pass touches only the tables that are due.
    due_times: BTreeSet<(Duration, Code)>,
    pub lateness: [u64; LATENESS_HISTOGRAM_BUCKETS],
}

impl Default for TickSchedule {
    fn default() -> Self {
        Self { due_times: BTreeSet::new(), lateness: [0; LATENESS_HISTOGRAM_BUCKETS] }
    }
}

impl TickSchedule {
    pub fn insert(&mut self, code: Code, due_at: Duration) {
        self.due_times.insert((due_at, code));
    }

    pub fn remove(&mut self, code: Code, due_at: Duration) {
        self.due_times.remove(&(due_at, code));
    }

    pub fn next_due_time(&self) -> Option<Duration> {
        self.due_times.first().map(|&(due_at, _)| due_at)
    }

    pub fn pop_due_table(&mut self, now: Duration) -> Option<Code> {
        self.next_due_time().filter(|&due_at| due_at <= now)?;
        self.due_times.pop_first().map(|(_, code)| code)
    }

    /// Counts each tick that fell due from `first_due_at` until `began_at`, by how long before `ended_at` that was.
    pub fn count_lateness(
        &mut self,
        first_due_at: Duration,
        tick_length: Duration,
        began_at: Duration,
        ended_at: Duration,
    ) {
        let due_times = (0..MAX_TICKS_PER_RUN).map(|tick| first_due_at + tick_length * tick);
        for due_at in due_times.take_while(|&due_at| due_at <= began_at) {
            self.lateness[((ended_at - due_at).as_millis() as usize).min(LATENESS_HISTOGRAM_BUCKETS - 1)] +=
                1;
        }
    }
}
