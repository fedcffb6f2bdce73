//! The long jobs, which run one at a time on a thread of their own: backing up, restoring and rebuilding.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use serde::Serialize;

use super::audit;
use crate::community::{Community, lock};
use crate::problem::{Problem, Result, require};

/// The one under way, or the last.
#[derive(Clone, Serialize)]
pub struct Chore {
    pub name: &'static str,
    /// None while it is under way.
    pub outcome: Option<String>,
    pub has_failed: bool,
}

#[derive(Default)]
pub struct Chores {
    latest: Mutex<Option<Chore>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Chores {
    pub fn latest(&self) -> Option<Chore> {
        lock(&self.latest).clone()
    }

    pub fn check_idle(&self) -> Result<()> {
        require(self.latest().is_none_or(|chore| chore.outcome.is_some()), "Another job is under way.")
    }

    pub fn wait(&self) {
        lock(&self.thread).take().map(JoinHandle::join);
    }
}

/// The work says how it went, and that goes in the audit log.
pub fn start(
    community: &Arc<Community>,
    actor: i64,
    name: &'static str,
    work: impl FnOnce(&Arc<Community>) -> Result<String> + Send + 'static,
) -> Result<()> {
    let (chores, own) = (&community.chores, community.clone());
    chores.check_idle()?;
    *lock(&chores.latest) = Some(Chore { name, outcome: None, has_failed: false });
    *lock(&chores.thread) = Some(thread::spawn(move || {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&own)));
        let outcome = outcome.unwrap_or_else(|_| Err(Problem::bug("the job stopped short")));
        let outcome = outcome
            .inspect_err(|problem| tracing::warn!(job = name, cause = ?problem.to_string(), "it failed"));
        let (has_failed, outcome) = (outcome.is_err(), outcome.unwrap_or_else(|problem| problem.text));
        if own.pool.take().and_then(|db| audit::note(&db, Some(actor), name, None, &outcome)).is_err() {
            tracing::error!(job = name, ?outcome, "it couldn't be put in the audit log");
        }
        *lock(&own.chores.latest) = Some(Chore { name, outcome: Some(outcome), has_failed });
    }));
    Ok(())
}
