//! Defines the server's error: an HTTP status, and a sentence for whoever asked.

use axum::http::StatusCode;
use faracre_tables::{RuleCheckError, WorkError};
use rusqlite::ErrorCode;

pub type Result<T> = std::result::Result<T, AppError>;

/// `Display` includes the cause, for the log and the command line. A response includes only the message.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}{}", cause.as_ref().map_or(String::new(), |cause| format!(" ({cause})")))]
pub struct AppError {
    pub status: StatusCode,
    pub message: String,
    pub kind: ErrorKind,
    cause: Option<String>,
}

/// Tells apart the errors that a page answers with more than their message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorKind {
    AccountBanned,
    TermsNotAccepted,
    Other,
}

impl AppError {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), kind: ErrorKind::Other, cause: None }
    }

    pub fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    pub fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("There is no such {what}."))
    }

    pub fn too_many(what: &str) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, format!("Too many {what}. Wait a little, and try again."))
    }

    /// Reports that something is wrong with the machine, and that trying again later may work.
    pub fn unavailable(message: impl Into<String>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
    }

    /// Logs the error with its cause if it is the server's own fault.
    pub fn log_if_server_fault(self, route: &str) -> Self {
        if self.status.is_server_error() {
            tracing::error!(route, cause = ?self.to_string(), "a request failed");
        }
        self
    }

    pub fn internal(cause: impl std::fmt::Display) -> Self {
        let message = "The server met a bug. Its log has the details, for its host.";
        Self { cause: Some(cause.to_string()), ..Self::new(StatusCode::INTERNAL_SERVER_ERROR, message) }
    }
}

pub fn ensure_valid(condition: bool, message: impl Into<String>) -> Result<()> {
    if condition { Ok(()) } else { Err(AppError::bad_request(message)) }
}

pub fn ensure_allowed(condition: bool, message: impl Into<String>) -> Result<()> {
    if condition { Ok(()) } else { Err(AppError::forbidden(message)) }
}

impl From<rusqlite::Error> for AppError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        Self::unavailable(match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked) => "The database is locked by another program or task.",
            Some(DiskFull | SystemIoFailure) => {
                "The server's disk is full or failing, so nothing was changed."
            }
            Some(DatabaseCorrupt | NotADatabase) => "The database is corrupt.",
            Some(ReadOnly | CannotOpen | PermissionDenied) => "The server may not write to its database.",
            _ => return Self::internal(error),
        })
    }
}

impl From<r2d2::Error> for AppError {
    fn from(error: r2d2::Error) -> Self {
        Self { cause: Some(error.to_string()), ..Self::unavailable("The server can't open its database.") }
    }
}

impl From<WorkError> for AppError {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Busy => Self::unavailable("The server is busy. Try again in a moment."),
            WorkError::Panicked => Self::internal(error),
        }
    }
}

impl From<RuleCheckError> for AppError {
    fn from(error: RuleCheckError) -> Self {
        match error {
            RuleCheckError::Invalid(cause) => Self::bad_request(format!("The rules are invalid: {cause}.")),
            RuleCheckError::Busy => Self::too_many("rule files to check"),
        }
    }
}

impl From<std::io::Error> for AppError {
    fn from(error: std::io::Error) -> Self {
        Self::unavailable(format!("The server's disk refused: {error}."))
    }
}
