//! Limits on how often somebody may do a thing.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use faracre_lockstep::Allowance;

use crate::community::lock;
use crate::config::Config;
use crate::problem::{Problem, Result};

/// Beyond this many at once, new ones are refused.
const MOST_SPENDERS: usize = 16 << 10;
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

pub struct Ration<Key> {
    what: &'static str,
    whole: Allowance,
    started: Instant,
    spent: Mutex<BTreeMap<Key, Allowance>>,
}

impl<Key: Ord> Ration<Key> {
    fn new(what: &'static str, count: u32, period: Duration) -> Self {
        Self {
            what,
            whole: Allowance::new(count, period / count),
            started: Instant::now(),
            spent: Mutex::default(),
        }
    }

    pub fn spend(&self, key: Key) -> Result<()> {
        let (now, mut spent) = (self.started.elapsed(), lock(&self.spent));
        if spent.len() >= MOST_SPENDERS {
            spent.retain(|_, allowance| !allowance.is_whole(now));
        }
        let has_room = spent.len() < MOST_SPENDERS || spent.contains_key(&key);
        if has_room && spent.entry(key).or_insert(self.whole).spend(now) {
            return Ok(());
        }
        Err(Problem::new(
            StatusCode::TOO_MANY_REQUESTS,
            format!("Too many {}. Wait a little, and try again.", self.what),
        ))
    }
}

/// An address, an IPv6 subscriber, or with none this machine.
pub type Household = Option<IpAddr>;

pub struct Rations {
    pub requests: Ration<Household>,
    pub sign_ups: Ration<Household>,
    pub sign_ins: Ration<Household>,
    pub tables: Ration<Household>,
    /// Less than the account allows in all, so that one stranger can't lock its holder out.
    pub own_guesses: Ration<(i64, Household)>,
    /// By account, and whether the caller is signed in to it.
    pub guesses: Ration<(i64, bool)>,
    /// By organiser and guest.
    pub invitations: Ration<(i64, i64)>,
    /// The rest are by account.
    pub changes: Ration<i64>,
    pub lines: Ration<i64>,
    pub reports: Ration<i64>,
    pub exports: Ration<i64>,
}

impl Rations {
    pub fn new(config: &Config) -> Self {
        Self {
            requests: Ration::new("requests from your address", 1200, MINUTE),
            sign_ups: Ration::new("sign-ups from your address", config.sign_ups_an_hour.get(), HOUR),
            sign_ins: Ration::new(
                "passwords tried from your address",
                config.sign_ins_a_minute.get(),
                MINUTE,
            ),
            tables: Ration::new("tables opened from your address", config.tables_an_hour.get(), HOUR),
            guesses: Ration::new("passwords tried for this account", 20, 10 * MINUTE),
            own_guesses: Ration::new("passwords tried for this account", 10, 10 * MINUTE),
            invitations: Ration::new("invitations to that player", 6, HOUR),
            changes: Ration::new("changes at once", 300, 5 * MINUTE),
            lines: Ration::new("messages at once", 5, Duration::from_secs(15)),
            reports: Ration::new("reports", 6, HOUR),
            exports: Ration::new("exports", 6, HOUR),
        }
    }
}
