//! Limits on how often somebody may do a thing. A class or a party shares one address, so an address's limits
//! fall on failures and costs, and leave room for a hundred people.

use std::hash::Hash;
use std::time::Duration;

use faracre_tables::RateLimiter;

use crate::config::Config;
use crate::problem::{Problem, Result};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

/// A rate limiter that can say what there has been too much of.
pub struct Limit {
    what: &'static str,
    limiter: RateLimiter,
}

impl Limit {
    fn new(what: &'static str, count: u32, period: Duration) -> Self {
        Self { what, limiter: RateLimiter::new(count, period) }
    }

    pub fn spend(&self, key: impl Hash) -> Result<()> {
        self.limiter.spend(key).then_some(()).ok_or_else(|| Problem::too_many(self.what))
    }

    /// Refuses one who has run out, and spends nothing. It goes with [`Self::charge`].
    pub fn check(&self, key: impl Hash) -> Result<()> {
        (!self.limiter.is_exhausted(key)).then_some(()).ok_or_else(|| Problem::too_many(self.what))
    }

    pub fn charge(&self, key: impl Hash) {
        self.limiter.charge(key);
    }
}

/// Each has its own share of an address's tables, so that a script can't use up its neighbours'.
#[derive(Hash)]
pub enum OpenerKind {
    Account,
    Browser,
    Unknown,
}

pub struct Limits {
    /// These three are by address.
    pub sign_ups: Limit,
    pub wrong_passwords: Limit,
    pub hashes: Limit,
    /// By address and [`OpenerKind`].
    pub tables: Limit,
    /// By account or browser.
    pub own_tables: Limit,
    /// By account and address. It is less than the account allows in all, so one stranger can't lock its holder out.
    pub own_guesses: Limit,
    /// By account, and whether the caller is signed in to it.
    pub guesses: Limit,
    /// By sender and recipient.
    pub invitations: Limit,
    /// The rest are by account.
    pub changes: Limit,
    pub lines: Limit,
    pub reports: Limit,
    pub exports: Limit,
}

impl Limits {
    pub fn new(config: &Config) -> Self {
        Self {
            sign_ups: Limit::new("sign-ups from your address", config.sign_ups_an_hour.get(), HOUR),
            wrong_passwords: Limit::new(
                "wrong passwords from your address",
                config.sign_ins_a_minute.get(),
                MINUTE,
            ),
            hashes: Limit::new("passwords from your address", 600, MINUTE),
            tables: Limit::new("tables opened from your address", config.tables_an_hour.get(), HOUR),
            own_tables: Limit::new("tables opened", 60, HOUR),
            guesses: Limit::new("wrong passwords for this account", 20, 10 * MINUTE),
            own_guesses: Limit::new("wrong passwords for this account", 10, 10 * MINUTE),
            invitations: Limit::new("invitations to that player", 6, HOUR),
            changes: Limit::new("changes at once", 300, 5 * MINUTE),
            lines: Limit::new("messages at once", 5, Duration::from_secs(15)),
            reports: Limit::new("reports", 6, HOUR),
            exports: Limit::new("exports", 6, HOUR),
        }
    }
}
