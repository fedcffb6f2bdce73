//! Keeps a program's processes between games, if it can play more than one.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::command::BotCommand;
use super::process::BotProcess;

#[derive(Debug, thiserror::Error)]
#[error("can't run {path:?}: {cause}")]
pub struct ProgramStartError {
    path: String,
    cause: io::Error,
}

#[derive(Clone)]
pub struct ExternalProgram {
    pub command: BotCommand,
    /// There are never more of these than there were seats in play at one time.
    idle: Arc<Mutex<Vec<BotProcess>>>,
}

impl PartialEq for ExternalProgram {
    fn eq(&self, other: &Self) -> bool {
        self.command == other.command
    }
}

impl ExternalProgram {
    pub fn new(command: BotCommand) -> Self {
        Self { command, idle: Arc::default() }
    }

    pub(super) fn take_or_start_process(&self) -> Result<BotProcess, ProgramStartError> {
        let idle = self.idle().pop();
        idle.map_or_else(|| BotProcess::start(&self.command), Ok)
            .map_err(|cause| ProgramStartError { path: self.command.executable_path().into(), cause })
    }

    pub(super) fn keep_for_next_game(&self, process: BotProcess) {
        self.idle().push(process);
    }

    fn idle(&self) -> MutexGuard<'_, Vec<BotProcess>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
