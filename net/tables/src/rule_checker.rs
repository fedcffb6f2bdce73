//! Reads strangers' rule files. Finding that one can't be played may take half a second, so the work is limited.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use faracre_rules::Rules;
use parking_lot::Mutex;

use crate::{RateLimiter, subscriber};

/// The work is counted in these.
const UNIT: Duration = Duration::from_millis(5);
/// An address gets two seconds a minute.
const UNITS_A_MINUTE: u32 = 400;
const LONGEST_WAIT: Duration = Duration::from_secs(6);
const VERDICTS_KEPT: usize = 64;

#[derive(Clone, Debug, thiserror::Error)]
pub enum RuleCheckError {
    #[error("the rules are invalid: {0}")]
    Invalid(String),
    #[error("too many new rule files have had to be checked; wait a little, and try again")]
    Busy,
}

pub struct RuleChecker {
    /// The latest first, by the hash of the file's text.
    verdicts: Mutex<VecDeque<(blake3::Hash, Result<Rules, RuleCheckError>)>>,
    /// Held for a check and the rest after it, so that checks never take more than half of one core.
    turn: Mutex<()>,
    work: RateLimiter,
}

impl Default for RuleChecker {
    fn default() -> Self {
        let work = RateLimiter::new(UNITS_A_MINUTE, Duration::from_secs(60));
        Self { verdicts: Mutex::default(), turn: Mutex::default(), work }
    }
}

impl RuleChecker {
    fn known(&self, key: blake3::Hash) -> Option<Result<Rules, RuleCheckError>> {
        self.verdicts.lock().iter().find(|(known, _)| *known == key).map(|(_, verdict)| verdict.clone())
    }

    pub fn check(&self, text: &str, caller: IpAddr) -> Result<Rules, RuleCheckError> {
        let (key, payer) = (blake3::hash(text.as_bytes()), subscriber(caller));
        let answer_without_work = || {
            let is_over_limit = payer.is_some() && self.work.is_exhausted(payer);
            self.known(key).or(is_over_limit.then_some(Err(RuleCheckError::Busy)))
        };
        if let Some(answer) = answer_without_work() {
            return answer;
        }
        let _turn = self.turn.try_lock_for(LONGEST_WAIT).ok_or(RuleCheckError::Busy)?;
        // Those who went before may have checked the same file, or used up this caller's share.
        if let Some(answer) = answer_without_work() {
            return answer;
        }
        let began = Instant::now();
        let verdict = read(text).map_err(RuleCheckError::Invalid);
        let worked = began.elapsed();
        (0..=worked.as_micros() / UNIT.as_micros()).for_each(|_| self.work.charge(payer));
        {
            let mut verdicts = self.verdicts.lock();
            verdicts.push_front((key, verdict.clone()));
            verdicts.truncate(VERDICTS_KEPT);
        }
        std::thread::sleep(worked);
        verdict
    }
}

/// From text alone: no file is ever read for it.
fn read(text: &str) -> Result<Rules, String> {
    let rules = Rules::from_toml(text).map_err(|cause| cause.to_string())?;
    rules.check_playable().map_err(|cause| cause.to_string())?;
    Ok(rules)
}
