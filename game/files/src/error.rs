//! The error that a program shows when it can't use a file.

use std::io;
use std::path::{Path, PathBuf};

use faracre_rules::RulesError;

/// Displays as one line for the user.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("can't {action} {path:?}: {cause}")]
    File { path: PathBuf, action: String, cause: String },
    #[error("can't {action} {path:?}: {source}")]
    Disk { path: PathBuf, action: String, source: io::Error },
    #[error(transparent)]
    UnknownPreset(RulesError),
}

impl Error {
    /// Keeps the system's own error, so that the game can word it in the player's language.
    pub fn for_disk(path: &Path, action: &str, source: io::Error) -> Self {
        Self::Disk { path: path.into(), action: action.into(), source }
    }

    /// `action` is the verb in the message, such as "read".
    pub fn for_path(path: &Path, action: &str, cause: impl ToString) -> Self {
        Self::File { path: path.into(), action: action.into(), cause: cause.to_string() }
    }
}
