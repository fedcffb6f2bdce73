//! Runs an administrator's backup, restore or rebuild on a thread of its own, one job at a time.

use std::sync::Arc;
use std::thread;

use rusqlite::Connection;

use crate::error::{AppError, Result};
use crate::i18n::Text;
use crate::model::audit;
use crate::state::{AdminJob, AppState};

/// `work` returns a sentence about how it went, which goes in the audit log.
pub fn start_in_background(
    state: &Arc<AppState>,
    actor: i64,
    name: Text,
    work: impl FnOnce(&AppState) -> Result<Text> + Send + 'static,
) -> Result<()> {
    let (admin_jobs, shared) = (&state.admin_jobs, state.clone());
    admin_jobs.check_no_job_running()?;
    *admin_jobs.latest.lock() = Some(AdminJob { name: name.clone(), outcome: None, has_failed: false });
    *admin_jobs.thread.lock() = Some(thread::spawn(move || {
        let job = name.to_string();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&shared)));
        let outcome = outcome.unwrap_or_else(|_| Err(AppError::internal("the job stopped short")));
        let outcome =
            outcome.inspect_err(|error| tracing::warn!(job, cause = ?error.to_string(), "it failed"));
        let (has_failed, outcome) = (outcome.is_err(), outcome.unwrap_or_else(|error| error.message));
        let detail = outcome.to_string();
        let audit = |db: &Connection| audit::record_action(db, Some(actor), &job, None, &detail);
        if !shared.pool.get().is_ok_and(|db| audit(&db).is_ok()) {
            tracing::error!(job, outcome = ?detail, "it couldn't be put in the audit log");
        }
        *shared.admin_jobs.latest.lock() = Some(AdminJob { name, outcome: Some(outcome), has_failed });
    }));
    Ok(())
}
