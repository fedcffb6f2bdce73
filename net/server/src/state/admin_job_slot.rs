//! Remembers the administrator's job that is running, or the last one that ran.

use std::thread::JoinHandle;

use parking_lot::Mutex;
use serde::Serialize;

use crate::error::{Result, ensure_valid};
use crate::i18n::Text;

#[derive(Clone, Serialize)]
pub struct AdminJob {
    pub name: Text,
    /// There is no outcome while the job is running.
    pub outcome: Option<Text>,
    pub has_failed: bool,
}

#[derive(Default)]
pub struct AdminJobSlot {
    pub latest: Mutex<Option<AdminJob>>,
    pub thread: Mutex<Option<JoinHandle<()>>>,
}

impl AdminJobSlot {
    pub fn latest(&self) -> Option<AdminJob> {
        self.latest.lock().clone()
    }

    pub fn check_no_job_running(&self) -> Result<()> {
        ensure_valid(self.latest().is_none_or(|job| job.outcome.is_some()), text!("error-job-running"))
    }

    pub fn wait(&self) {
        self.thread.lock().take().map(JoinHandle::join);
    }
}
