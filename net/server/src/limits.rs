//! Limits how often somebody may do a thing.
//!
//! A school class or a party shares one address. So an address's limits count failures and costs, and leave room for
//! a hundred people.

use std::hash::Hash;
use std::time::Duration;

use faracre_tables::RateLimiter;

use crate::config::Config;
use crate::error::{AppError, Result};
use crate::i18n::Text;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

/// A rate limiter whose error message names what there has been too much of.
pub struct NamedRateLimit {
    what: Text,
    limiter: RateLimiter,
}

impl NamedRateLimit {
    fn new(what: Text, count: u32, period: Duration) -> Self {
        Self { what, limiter: RateLimiter::new(count, period) }
    }

    pub fn spend(&self, key: impl Hash) -> Result<()> {
        self.limiter.spend(key).then_some(()).ok_or_else(|| AppError::too_many(self.what.clone()))
    }

    /// Fails if the key has run out, and spends nothing. Use it together with [`Self::charge`].
    pub fn check(&self, key: impl Hash) -> Result<()> {
        (!self.limiter.is_exhausted(key)).then_some(()).ok_or_else(|| AppError::too_many(self.what.clone()))
    }

    pub fn charge(&self, key: impl Hash) {
        self.limiter.charge(key);
    }
}

/// Each kind of opener has its own share of an address's tables, so that a script can't use up its neighbours' share.
#[derive(Hash)]
pub enum OpenerKind {
    Account,
    Browser,
    Unknown,
}

pub struct RateLimits {
    /// This limit and the next two are keyed by address.
    pub sign_ups: NamedRateLimit,
    pub wrong_passwords: NamedRateLimit,
    pub password_hashes: NamedRateLimit,
    /// The key is the address and the [`OpenerKind`].
    pub tables_by_address: NamedRateLimit,
    /// The key is the account or the browser.
    pub tables_by_opener: NamedRateLimit,
    /// The key is the account and the address. This is lower than the next limit, so one stranger can't lock an
    /// account's holder out.
    pub guesses_by_address: NamedRateLimit,
    /// The key is the account, and whether the caller is signed in to it.
    pub guesses_by_account: NamedRateLimit,
    /// The key is the sender and the recipient.
    pub invitations: NamedRateLimit,
    /// The key is the account.
    pub changes: NamedRateLimit,
    /// The key is the account.
    pub messages: NamedRateLimit,
    /// The key is the account.
    pub reports: NamedRateLimit,
    /// The key is the account.
    pub exports: NamedRateLimit,
}

impl RateLimits {
    pub fn new(config: &Config) -> Self {
        Self {
            sign_ups: NamedRateLimit::new(text!("limit-sign-ups"), config.sign_ups_an_hour.get(), HOUR),
            wrong_passwords: NamedRateLimit::new(
                text!("limit-wrong-passwords"),
                config.sign_ins_a_minute.get(),
                MINUTE,
            ),
            password_hashes: NamedRateLimit::new(text!("limit-passwords"), 600, MINUTE),
            tables_by_address: NamedRateLimit::new(
                text!("limit-tables-by-address"),
                config.tables_an_hour.get(),
                HOUR,
            ),
            tables_by_opener: NamedRateLimit::new(text!("limit-tables"), 60, HOUR),
            guesses_by_account: NamedRateLimit::new(text!("limit-guesses"), 20, 10 * MINUTE),
            guesses_by_address: NamedRateLimit::new(text!("limit-guesses"), 10, 10 * MINUTE),
            invitations: NamedRateLimit::new(text!("limit-invitations"), 6, HOUR),
            changes: NamedRateLimit::new(text!("limit-changes"), 300, 5 * MINUTE),
            messages: NamedRateLimit::new(text!("limit-messages"), 5, Duration::from_secs(15)),
            reports: NamedRateLimit::new(text!("limit-reports"), 6, HOUR),
            exports: NamedRateLimit::new(text!("limit-exports"), 6, HOUR),
        }
    }
}
