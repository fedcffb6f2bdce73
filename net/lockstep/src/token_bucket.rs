//! A rate limit.

use std::time::Duration;

/// Allows a burst, and then one for each `interval`.
#[derive(Clone, Copy, Debug)]
pub struct TokenBucket {
    interval: Duration,
    burst: u32,
    /// When all that has been spent will have been earned back.
    full_at: Duration,
}

impl TokenBucket {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { interval, burst, full_at: Duration::ZERO }
    }

    /// False, and nothing spent, if there is none left.
    pub fn try_take(&mut self, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.interval;
        let is_allowed = full_at <= now + self.interval * self.burst;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }

    pub fn is_full(&self, now: Duration) -> bool {
        self.full_at <= now
    }
}
