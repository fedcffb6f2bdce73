//! A rate limiter that takes the time from its caller.

use std::time::Duration;

/// Allows a burst of `capacity` actions, and then one for each `refill_interval`.
#[derive(Clone, Copy, Debug)]
pub struct TokenBucket {
    refill_interval: Duration,
    capacity: u32,
    /// The bucket will be full again at this time, if no more tokens are taken.
    full_at: Duration,
}

impl TokenBucket {
    pub const fn new(capacity: u32, refill_interval: Duration) -> Self {
        Self { refill_interval, capacity, full_at: Duration::ZERO }
    }

    /// Takes one token, or returns false if the bucket is empty.
    pub fn try_take(&mut self, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + self.refill_interval;
        let is_allowed = full_at <= now + self.refill_interval * self.capacity;
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }

    pub fn is_full(&self, now: Duration) -> bool {
        self.full_at <= now
    }
}
