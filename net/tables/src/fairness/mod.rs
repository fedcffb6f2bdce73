//! Estimates how fair custom rules are. Requests are answered from a cache, which one thread fills by playing games.

mod cache;

use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use faracre_bots::Bot;
use faracre_bots::odds::FairnessMeter;
use faracre_rules::{Rules, Setup};
use faracre_transport::fairness::{FairnessEstimate, FairnessRequest};
use parking_lot::Mutex;

use crate::RuleCheckError;
use cache::{EstimateCache, FairnessTask, RulesHash};

/// The thread works for about this long, and then sleeps for as long as it worked.
const WORK_SLICE_LENGTH: Duration = Duration::from_millis(2);
/// If several rule sets are waiting, each gets about this much work before the next has its turn.
const WORK_TIME_PER_RULE_SET_TURN: Duration = Duration::from_millis(200);

#[derive(Default)]
struct FairnessState {
    cache: EstimateCache,
    has_worker: bool,
}

/// The worker thread ends when nobody is asking, or when the last clone of the service is dropped.
#[derive(Clone, Default)]
pub struct FairnessService(Arc<Mutex<FairnessState>>);

impl FairnessService {
    /// Returns the estimate so far. Unplayable rules are refused only in a later request, because finding that out is
    /// slow.
    pub fn estimate_so_far(
        &self,
        request: &FairnessRequest,
        caller: IpAddr,
    ) -> Result<FairnessEstimate, RuleCheckError> {
        let rules = Rules::from_toml(&request.rules).map_err(RuleCheckError::invalid)?;
        let key = RulesHash::from_rules(&rules);
        let mut state = self.0.lock();
        let estimate = state.cache.request_estimate(key, rules, caller, Instant::now())?;
        if !estimate.is_final && !state.has_worker {
            let worker = FairnessWorker(Arc::downgrade(&self.0));
            state.has_worker =
                thread::Builder::new().name("fairness".into()).spawn(|| worker.work_until_idle()).is_ok();
        }
        Ok(estimate)
    }
}

struct FairnessWorker(Weak<Mutex<FairnessState>>);

impl FairnessWorker {
    fn with_state<T>(&self, act: impl FnOnce(&mut FairnessState) -> T) -> Option<T> {
        self.0.upgrade().map(|state| act(&mut state.lock()))
    }

    fn work_until_idle(self) {
        let next = |state: &mut FairnessState| {
            let task = state.cache.next_task(Instant::now());
            state.has_worker = task.is_some();
            task
        };
        while let Some(task) = self.with_state(next).flatten() {
            let key = task.key;
            let turn = catch_unwind(AssertUnwindSafe(|| self.work_on_rule_set(task)));
            if let Err(why) =
                turn.unwrap_or_else(|_| Err(RuleCheckError::invalid("a game with them couldn't be played")))
            {
                self.with_state(|state| state.cache.record_rules_error(key, why));
            }
        }
    }

    /// A turn ends between two games, or at once if nobody wants these rules any more.
    fn work_on_rule_set(
        &self,
        FairnessTask { key, rules, tally }: FairnessTask,
    ) -> Result<(), RuleCheckError> {
        let (mut began, mut time_spent) = (Instant::now(), Duration::ZERO);
        if tally.games == 0 {
            rules
                .check_playable()
                .map_err(RuleCheckError::invalid)
                .inspect_err(|_| thread::sleep(began.elapsed()))?;
        }
        let setup = Setup::bots_for(&rules);
        let mut meter = FairnessMeter::new(rules, &setup, Bot::Classic).resume_from(tally);
        loop {
            let games = meter.tally().games;
            meter.advance();
            while began.elapsed() < WORK_SLICE_LENGTH && meter.tally().games == games && !meter.is_done() {
                meter.advance();
            }
            let slice = began.elapsed();
            time_spent += slice;
            let is_wanted = self
                .with_state(|state| state.cache.record_progress(key, meter.tally(), slice, Instant::now()));
            thread::sleep(slice);
            if is_wanted != Some(true)
                || (time_spent >= WORK_TIME_PER_RULE_SET_TURN && meter.tally().games > games)
            {
                return Ok(());
            }
            began = Instant::now();
        }
    }
}
