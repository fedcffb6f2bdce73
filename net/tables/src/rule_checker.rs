//! Checks strangers' rule files. Finding that one can't be played may take half a second, so the work is limited.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use faracre_rules::Rules;
use parking_lot::Mutex;

use crate::{RateLimiter, rate_limit_key};

/// The time spent on checks is counted in units of this length.
const CHECK_TIME_UNIT: Duration = Duration::from_millis(5);
/// Each address gets two seconds of checking a minute.
const CHECK_TIME_UNITS_PER_MINUTE: u32 = 400;
const MAX_WAIT_FOR_CHECKER: Duration = Duration::from_secs(6);
const MAX_CACHED_VERDICTS: usize = 64;

#[derive(Clone, Debug, thiserror::Error)]
pub enum RuleCheckError {
    #[error("the rules are invalid: {0}")]
    Invalid(String),
    #[error("too many new rule files have had to be checked; wait a little, and try again")]
    Busy,
}

impl RuleCheckError {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }
}

pub struct RuleChecker {
    /// Each verdict is keyed by the hash of the file's text, and the latest comes first.
    verdicts: Mutex<VecDeque<(blake3::Hash, Result<Rules, RuleCheckError>)>>,
    /// This lock is held for a check and for the sleep after it, so that checks never take more than half of one core.
    turn: Mutex<()>,
    work: RateLimiter,
}

impl Default for RuleChecker {
    fn default() -> Self {
        let work = RateLimiter::new(CHECK_TIME_UNITS_PER_MINUTE, Duration::from_secs(60));
        Self { verdicts: Mutex::default(), turn: Mutex::default(), work }
    }
}

impl RuleChecker {
    fn cached_verdict(&self, key: blake3::Hash) -> Option<Result<Rules, RuleCheckError>> {
        self.verdicts.lock().iter().find(|(known, _)| *known == key).map(|(_, verdict)| verdict.clone())
    }

    pub fn check(&self, text: &str, caller: IpAddr) -> Result<Rules, RuleCheckError> {
        let (key, payer) = (blake3::hash(text.as_bytes()), rate_limit_key(caller));
        let answer_without_work = || {
            let is_over_limit = payer.is_some() && self.work.is_exhausted(payer);
            self.cached_verdict(key).or(is_over_limit.then_some(Err(RuleCheckError::Busy)))
        };
        if let Some(answer) = answer_without_work() {
            return answer;
        }
        let _turn = self.turn.try_lock_for(MAX_WAIT_FOR_CHECKER).ok_or(RuleCheckError::Busy)?;
        // While this call waited, others may have checked the same file or used up this caller's share.
        if let Some(answer) = answer_without_work() {
            return answer;
        }
        let began = Instant::now();
        let verdict = parse_playable_rules(text);
        let time_spent = began.elapsed();
        (0..=time_spent.as_micros() / CHECK_TIME_UNIT.as_micros()).for_each(|_| self.work.charge(payer));
        {
            let mut verdicts = self.verdicts.lock();
            verdicts.push_front((key, verdict.clone()));
            verdicts.truncate(MAX_CACHED_VERDICTS);
        }
        std::thread::sleep(time_spent);
        verdict
    }
}

/// A stranger's rules may not refer to other files, so this never reads the disk.
fn parse_playable_rules(text: &str) -> Result<Rules, RuleCheckError> {
    let rules = Rules::from_toml(text).map_err(RuleCheckError::invalid)?;
    rules.check_playable().map_err(RuleCheckError::invalid)?;
    Ok(rules)
}
