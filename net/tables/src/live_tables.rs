//! Gives access to the live tables from any thread.
//!
//! Most calls lock a shard, which holds up its tables. So a caller's closure must be brief, and the HTTP thread must
//! make such calls through a [`crate::WorkQueue`].

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use faracre_lockstep::protocol::JoinRefusal;
use faracre_lockstep::{RegisteredNameCheck, Room, TableConfig, TableSummary};
use faracre_rules::Rules;
use faracre_transport::Code;
use faracre_transport::api::ServerStatus;

use crate::registry::{OpenError, TableRegistry};
use crate::rule_checker::{RuleCheckError, RuleChecker};
use crate::{RateLimiter, rate_limit_key};

const MINUTE: Duration = Duration::from_secs(60);
/// This limit is for each address. A hundred people who have a self-refreshing page open make 2,000 requests a minute.
const REQUESTS_PER_MINUTE: u32 = 12_000;
/// This limit is for each address. At this rate, finding one of 2,000 tables by guessing takes more than a day.
const WRONG_CODES_PER_MINUTE: u32 = 300;

struct LiveTablesInner {
    registry: TableRegistry,
    requests: RateLimiter,
    wrong_codes: RateLimiter,
    rule_checker: RuleChecker,
}

#[derive(Clone)]
pub struct LiveTables(Arc<LiveTablesInner>);

impl LiveTables {
    pub(crate) fn new(registry: TableRegistry) -> Self {
        Self(Arc::new(LiveTablesInner {
            registry,
            requests: RateLimiter::new(REQUESTS_PER_MINUTE, MINUTE),
            wrong_codes: RateLimiter::new(WRONG_CODES_PER_MINUTE, MINUTE),
            rule_checker: RuleChecker::default(),
        }))
    }

    pub fn shard_count(&self) -> usize {
        self.registry().shard_count()
    }

    /// Tables with the same index share a lock and a thread. This call takes no lock.
    pub fn shard_index(&self, code: Code) -> usize {
        self.registry().shard_index(code)
    }

    pub(crate) fn registry(&self) -> &TableRegistry {
        &self.0.registry
    }

    /// Counts an HTTP request, and returns whether its address may make it. This call locks no shard.
    pub fn try_count_request(&self, caller: IpAddr) -> bool {
        rate_limit_key(caller).is_none_or(|rate_limit_key| self.0.requests.spend(rate_limit_key))
    }

    /// Returns whether this address has named so many unknown tables that it must be guessing.
    pub(crate) fn is_guessing_codes(&self, caller: IpAddr) -> bool {
        rate_limit_key(caller).is_some_and(|rate_limit_key| self.0.wrong_codes.is_exhausted(rate_limit_key))
    }

    /// Finds the table that a caller names. A code is all that guards a private table, so wrong codes are rate-limited.
    pub fn find_with_guess_limit(
        &self,
        code: &str,
        caller: IpAddr,
    ) -> Result<(Code, TableSummary), JoinRefusal> {
        if self.is_guessing_codes(caller) {
            return Err(JoinRefusal::Busy);
        }
        self.find(code).ok_or_else(|| {
            rate_limit_key(caller)
                .into_iter()
                .for_each(|rate_limit_key| self.0.wrong_codes.charge(rate_limit_key));
            JoinRefusal::NoTable
        })
    }

    /// Finds a table without any rate limit, so the code mustn't come from a stranger.
    pub fn find(&self, code: &str) -> Option<(Code, TableSummary)> {
        let code = code.parse().ok()?;
        Some((code, self.with_room(code, |room| room.summary())?))
    }

    /// Parses a rule file that a caller has sent, and makes sure that it can be played. It may block for seconds.
    pub fn check_rules(&self, text: &str, caller: IpAddr) -> Result<Rules, RuleCheckError> {
        self.0.rule_checker.check(text, caller)
    }

    /// The table counts towards the caller's share. It gets a random code unless one is given.
    pub fn open(&self, caller: IpAddr, config: TableConfig, code: Option<Code>) -> Result<Code, OpenError> {
        self.registry().open(config, caller, code)
    }

    /// Closes the table for good, and deletes its files.
    pub fn close(&self, code: Code) {
        self.registry().lock_shard_of(code).close(code);
    }

    pub fn status(&self) -> ServerStatus {
        self.registry().status()
    }

    /// Returns the error message while any table's files can't be written.
    pub fn journal_error(&self) -> Option<String> {
        self.registry().journal_error()
    }

    /// Returns a message for each table whose files couldn't be read when the server started.
    pub fn resume_errors(&self) -> &[String] {
        &self.registry().resume_errors
    }

    /// Returns the tables that have asked to start a game since the last call. Each asks again until it is answered.
    pub fn take_tables_awaiting_approval(&self) -> Vec<Code> {
        self.registry()
            .lock_each_shard()
            .flat_map(|mut shard| std::mem::take(&mut shard.awaiting_approval))
            .collect()
    }

    /// Every table, present and future, uses the check to mark visitors who take an account's name.
    pub fn set_registered_name_check(&self, check: &RegisteredNameCheck) {
        for mut shard in self.registry().lock_each_shard() {
            shard.name_check = Some(check.clone());
            shard.rooms().for_each(|(_, room)| room.set_registered_name_check(check.clone()));
        }
    }

    pub fn with_room<T>(&self, code: Code, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.registry().lock_shard_of(code).with_room(code, work)
    }

    /// See [`Room::pause_for_silent_players`].
    pub fn pause_for_silent_players(&self, code: Code) {
        self.with_room(code, |room| room.pause_for_silent_players(self.registry().now()));
    }

    pub fn for_each_room(&self, mut work: impl FnMut(Code, &mut Room)) {
        self.registry()
            .lock_each_shard()
            .for_each(|mut shard| shard.rooms().for_each(|(code, room)| work(code, room)));
    }

    pub fn summaries(&self, is_wanted: impl Fn(&Room) -> bool) -> Vec<(Code, TableSummary)> {
        let mut found = Vec::new();
        self.for_each_room(|code, room| found.extend(is_wanted(room).then(|| (code, room.summary()))));
        found.sort_by_key(|&(code, _)| code);
        found
    }

    /// Returns the tables whose results are waiting to be recorded.
    pub fn tables_with_unrecorded_results(&self) -> Vec<Code> {
        self.registry().lock_each_shard().flat_map(|shard| shard.unrecorded_results.clone()).collect()
    }

    /// While games are not allowed, no table starts one.
    pub fn set_new_games_allowed(&self, is_allowed: bool) {
        self.registry().lock_each_shard().for_each(|mut shard| shard.allows_games = is_allowed);
    }
}
