//! Provides the one rate limiter for everything that a server counts by caller.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;

/// Keys are hashed into this many buckets, which bounds the memory without ever refusing a new caller.
const KEY_HASH_BUCKETS: u64 = 1 << 20;
const CALLS_BETWEEN_SWEEPS: u32 = 16 << 10;

/// Returns the key that an address's limits are counted under. Loopback has none, because a port forwarder such as `ssh
/// -R` makes every caller come from there.
pub fn rate_limit_key(caller: IpAddr) -> Option<IpAddr> {
    match caller.to_canonical() {
        address if address.is_loopback() => None,
        // One IPv6 customer has a whole /64.
        IpAddr::V6(address) => Some(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
        address => Some(address),
    }
}

/// Allows each key a burst of `count` uses, which are refilled evenly over `period`.
pub struct RateLimiter {
    buckets: DefaultKeyedRateLimiter<u32, StateInformationMiddleware>,
    /// `governor` can't be queried without spending, so [`Self::charge`] notes here who has run out.
    exhausted_until: Mutex<BTreeMap<u32, Instant>>,
    interval: Duration,
    hasher: RandomState,
    calls: AtomicU32,
}

impl RateLimiter {
    pub fn new(count: u32, period: Duration) -> Self {
        let count = NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let interval = (period / count.get()).max(Duration::from_nanos(1));
        let quota = Quota::with_period(interval).expect("the interval is not zero").allow_burst(count);
        Self {
            buckets: governor::RateLimiter::keyed(quota).with_middleware(),
            exhausted_until: Mutex::default(),
            interval,
            hasher: RandomState::new(),
            calls: AtomicU32::new(1),
        }
    }

    fn bucket_of_key(&self, key: impl Hash) -> u32 {
        if self.calls.fetch_add(1, Ordering::Relaxed).is_multiple_of(CALLS_BETWEEN_SWEEPS) {
            self.buckets.retain_recent();
            self.buckets.shrink_to_fit();
            self.exhausted_until.lock().retain(|_, until| Instant::now() < *until);
        }
        (self.hasher.hash_one(key) % KEY_HASH_BUCKETS) as u32
    }

    /// Spends one use of the key's allowance, and returns whether there was one to spend.
    pub fn spend(&self, key: impl Hash) -> bool {
        self.buckets.check_key(&self.bucket_of_key(key)).is_ok()
    }

    /// Counts a failure or a cost after the fact. Call [`Self::is_exhausted`] before the next attempt.
    pub fn charge(&self, key: impl Hash) {
        let bucket = self.bucket_of_key(key);
        let wait = match self.buckets.check_key(&bucket) {
            Ok(state) if state.remaining_burst_capacity() > 0 => return,
            Ok(_) => self.interval,
            Err(refusal) => refusal.wait_time_from(self.buckets.clock().now()),
        };
        self.exhausted_until.lock().insert(bucket, Instant::now() + wait);
    }

    pub fn is_exhausted(&self, key: impl Hash) -> bool {
        let bucket = self.bucket_of_key(key);
        self.exhausted_until.lock().get(&bucket).is_some_and(|&until| Instant::now() < until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn a_key_has_its_burst_and_no_more() {
        let limiter = RateLimiter::new(2, HOUR);
        assert_eq!(["a", "a", "a", "b"].map(|key| limiter.spend(key)), [true, true, false, true]);
    }

    #[test]
    fn asking_costs_nothing_and_the_last_charge_exhausts() {
        let limiter = RateLimiter::new(3, HOUR);
        for _ in 0..3 {
            assert!((0..10).all(|_| !limiter.is_exhausted("a")));
            limiter.charge("a");
        }
        assert_eq!(["a", "b"].map(|key| limiter.is_exhausted(key)), [true, false]);
    }

    #[test]
    fn an_ipv6_subscriber_is_one_caller() {
        let [first, same, other, mapped, plain] =
            ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1"]
                .map(|address| rate_limit_key(address.parse().unwrap()));
        assert!(first == same && first != other && mapped == plain);
    }
}
