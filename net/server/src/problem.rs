//! Why something wasn't done, in a sentence for whoever asked.

use axum::http::StatusCode;
use faracre_tables::RuleCheckError;
use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, Problem>;

/// It displays with its cause, for the log and the command line. A request is given only its text.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{text}{}", cause.as_ref().map_or(String::new(), |cause| format!(" ({cause})")))]
pub struct Problem {
    pub status: StatusCode,
    pub text: String,
    cause: Option<String>,
}

impl Problem {
    pub fn new(status: StatusCode, text: impl Into<String>) -> Self {
        Self { status, text: text.into(), cause: None }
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

    pub fn too_many(what: &str) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, format!("Too many {what}. Wait a little, and try again."))
    }

    /// Something is wrong with the machine, and it may pass.
    pub fn trouble(text: impl Into<String>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, text)
    }

    /// Puts the server's own failures in its log, with their causes.
    pub fn logged(self, route: &str) -> Self {
        if self.status.is_server_error() {
            tracing::error!(route, cause = ?self.to_string(), "a request failed");
        }
        self
    }

    pub fn bug(cause: impl std::fmt::Display) -> Self {
        let text = "The server met a bug. Its log has the details, for its host.";
        Self { cause: Some(cause.to_string()), ..Self::new(StatusCode::INTERNAL_SERVER_ERROR, text) }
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

impl From<RuleCheckError> for Problem {
    fn from(error: RuleCheckError) -> Self {
        match error {
            RuleCheckError::Invalid(cause) => Self::bad(format!("The rules are invalid: {cause}.")),
            RuleCheckError::Busy => Self::too_many("rule files to check"),
        }
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Self {
        Self::trouble(format!("The server's disk refused: {error}."))
    }
}
