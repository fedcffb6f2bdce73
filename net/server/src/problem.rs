//! Why something wasn't done, in a sentence for whoever asked.

use axum::http::StatusCode;
use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{text}")]
pub struct Problem {
    pub status: StatusCode,
    pub text: String,
}

impl Problem {
    pub fn new(status: StatusCode, text: impl Into<String>) -> Self {
        Self { status, text: text.into() }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, text)
    }

    pub fn forbidden(text: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, text)
    }

    pub fn missing(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("There is no such {what}."))
    }

    /// Something is wrong with the machine, and it may pass.
    pub fn trouble(text: impl Into<String>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, text)
    }

    pub fn bug(cause: impl std::fmt::Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, format!("The server met a bug: {cause}."))
    }
}

pub fn require(holds: bool, otherwise: impl Into<String>) -> Result<()> {
    if holds { Ok(()) } else { Err(Problem::bad(otherwise)) }
}

pub fn permit(holds: bool, otherwise: impl Into<String>) -> Result<()> {
    if holds { Ok(()) } else { Err(Problem::forbidden(otherwise)) }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        Self::trouble(match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked) => "The database is locked by another program or task.",
            Some(DiskFull | SystemIoFailure) => {
                "The server's disk is full or failing, so nothing was changed."
            }
            Some(DatabaseCorrupt | NotADatabase) => "The database is corrupt.",
            Some(ReadOnly | CannotOpen | PermissionDenied) => "The server may not write to its database.",
            _ => return Self::bug(error),
        })
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Self {
        Self::trouble(format!("The server's disk refused: {error}."))
    }
}
