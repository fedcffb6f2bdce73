//! A rate limit.

use std::time::Duration;

/// Allows a burst, and then one for each `interval`.
#[derive(Clone, Copy, Debug)]
pub struct TokenBucket {
    interval: Duration,
    burst: u32,
    /// When all that has been spent will have been earned back.
    whole_at: Duration,
}

impl TokenBucket {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { interval, burst, whole_at: Duration::ZERO }
    }

    /// False, and nothing spent, if there is none left.
    pub fn spend(&mut self, now: Duration) -> bool {
        let whole_at = self.whole_at.max(now) + self.interval;
        let is_allowed = whole_at <= now + self.interval * self.burst;
        if is_allowed {
            self.whole_at = whole_at;
        }
        is_allowed
    }

    pub fn is_whole(&self, now: Duration) -> bool {
        self.whole_at <= now
    }
}
