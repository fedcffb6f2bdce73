//! A handle on the live tables. Every call holds up some of their clocks while it lasts, so each is brief.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use faracre_lockstep::protocol::Refusal;
use faracre_lockstep::{NameCheck, Room, Summary, TableConfig};
use faracre_rules::Rules;
use faracre_transport::Code;
use faracre_transport::api::Status;

use crate::hall::{Hall, OpenError};
use crate::rule_checker::{RuleCheckError, RuleChecker};
use crate::{RateLimiter, subscriber};

const MINUTE: Duration = Duration::from_secs(60);
/// From one address. A hundred people with a live page open make 2,000.
const REQUESTS_A_MINUTE: u32 = 12_000;
/// From one address. At this rate, finding one of 2,000 tables by guessing takes more than a day.
const WRONG_CODES_A_MINUTE: u32 = 300;

struct Shared {
    hall: Hall,
    requests: RateLimiter,
    wrong_codes: RateLimiter,
    rule_checker: RuleChecker,
}

#[derive(Clone)]
pub struct Tables(Arc<Shared>);

impl Tables {
    pub(crate) fn new(hall: Hall) -> Self {
        Self(Arc::new(Shared {
            hall,
            requests: RateLimiter::new(REQUESTS_A_MINUTE, MINUTE),
            wrong_codes: RateLimiter::new(WRONG_CODES_A_MINUTE, MINUTE),
            rule_checker: RuleChecker::default(),
        }))
    }

    pub(crate) fn hall(&self) -> &Hall {
        &self.0.hall
    }

    /// Counts an HTTP request, and says whether its address may make it.
    pub fn allows_request(&self, caller: IpAddr) -> bool {
        subscriber(caller).is_none_or(|subscriber| self.0.requests.spend(subscriber))
    }

    /// Whether this address has named so many tables that don't exist that it must be guessing.
    pub(crate) fn is_guessing(&self, caller: IpAddr) -> bool {
        subscriber(caller).is_some_and(|subscriber| self.0.wrong_codes.is_exhausted(subscriber))
    }

    /// The table that a caller names. A code is all that guards a private table, so wrong ones are limited.
    pub fn look_up(&self, code: &str, caller: IpAddr) -> Result<(Code, Summary), Refusal> {
        if self.is_guessing(caller) {
            return Err(Refusal::Busy);
        }
        self.find(code).ok_or_else(|| {
            subscriber(caller).into_iter().for_each(|subscriber| self.0.wrong_codes.charge(subscriber));
            Refusal::NoTable
        })
    }

    /// For a code that doesn't come from a stranger.
    pub fn find(&self, code: &str) -> Option<(Code, Summary)> {
        let code = code.parse().ok()?;
        Some((code, self.with_room(code, |room| room.summary())?))
    }

    /// Reads a rule file that a caller has sent, and makes sure that it can be played. It may block for seconds.
    pub fn check_rules(&self, text: &str, caller: IpAddr) -> Result<Rules, RuleCheckError> {
        self.0.rule_checker.check(text, caller)
    }

    /// Within that address's share of the tables, and under a random code unless one is given.
    pub fn open(&self, caller: IpAddr, charter: TableConfig, code: Option<Code>) -> Result<Code, OpenError> {
        self.hall().open(charter, caller, code)
    }

    /// For good: its files go too.
    pub fn close(&self, code: Code) {
        self.hall().wing_of(code).close(code);
    }

    pub fn status(&self) -> Status {
        self.hall().status()
    }

    /// Why journals aren't being written, while they aren't.
    pub fn trouble(&self) -> Option<String> {
        self.hall().trouble()
    }

    /// A sentence for each table whose files couldn't be read at the start.
    pub fn unreadable(&self) -> &[String] {
        &self.hall().unreadable
    }

    /// The tables that have asked to start a game since the last call. Each asks again until it is answered.
    pub fn take_awaiting_approval(&self) -> Vec<Code> {
        self.hall().wings().flat_map(|mut wing| std::mem::take(&mut wing.awaiting_approval)).collect()
    }

    /// Keeps guests from these names at every table, now and later.
    pub fn check_names_with(&self, check: &NameCheck) {
        for mut wing in self.hall().wings() {
            wing.name_check = Some(check.clone());
            wing.rooms().for_each(|(_, room)| room.check_names_with(check.clone()));
        }
    }

    pub fn with_room<T>(&self, code: Code, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.hall().wing_of(code).with_room(code, work)
    }

    pub fn each_room(&self, mut work: impl FnMut(Code, &mut Room)) {
        self.hall().wings().for_each(|mut wing| wing.rooms().for_each(|(code, room)| work(code, room)));
    }

    pub fn survey(&self, is_wanted: impl Fn(&Room) -> bool) -> Vec<(Code, Summary)> {
        let mut found = Vec::new();
        self.each_room(|code, room| found.extend(is_wanted(room).then(|| (code, room.summary()))));
        found.sort_by_key(|&(code, _)| code);
        found
    }

    /// Those whose results are waiting to be recorded.
    pub fn owing(&self) -> Vec<Code> {
        self.hall().wings().flat_map(|wing| wing.owing.clone()).collect()
    }

    /// While it is false, no table starts a game.
    pub fn allow_games(&self, is_allowed: bool) {
        self.hall().wings().for_each(|mut wing| wing.allows_games = is_allowed);
    }
}
