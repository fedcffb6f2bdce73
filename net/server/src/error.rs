//! Defines the server's error: an HTTP status, and a sentence for whoever asked.

use axum::http::StatusCode;
use faracre_tables::{RuleCheckError, WorkError};
use rusqlite::ErrorCode;

use crate::i18n::Text;

pub type Result<T> = std::result::Result<T, AppError>;

/// `Display` includes the cause, for the log and the command line. A response includes only the message.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}{}", cause.as_ref().map_or(String::new(), |cause| format!(" ({cause})")))]
pub struct AppError {
    pub status: StatusCode,
    pub message: Text,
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
    pub fn new(status: StatusCode, message: Text) -> Self {
        Self { status, message, kind: ErrorKind::Other, cause: None }
    }

    pub fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub fn bad_request(message: Text) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn forbidden(message: Text) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    /// `what` is the end of the key of a `no-such-` message.
    pub fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, Text::new(format!("no-such-{what}")))
    }

    pub fn too_many(what: Text) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, text!("too-many", what = what))
    }

    /// Reports that something is wrong with the machine, and that trying again later may work.
    pub fn unavailable(message: Text) -> Self {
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
        let message = text!("error-bug");
        Self { cause: Some(cause.to_string()), ..Self::new(StatusCode::INTERNAL_SERVER_ERROR, message) }
    }
}

pub fn ensure_valid(condition: bool, message: Text) -> Result<()> {
    if condition { Ok(()) } else { Err(AppError::bad_request(message)) }
}

pub fn ensure_allowed(condition: bool, message: Text) -> Result<()> {
    if condition { Ok(()) } else { Err(AppError::forbidden(message)) }
}

impl From<rusqlite::Error> for AppError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        Self::unavailable(match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked) => text!("error-database-locked"),
            Some(DiskFull | SystemIoFailure) => {
                text!("error-disk-full")
            }
            Some(DatabaseCorrupt | NotADatabase) => text!("error-database-corrupt"),
            Some(ReadOnly | CannotOpen | PermissionDenied) => text!("error-database-read-only"),
            _ => return Self::internal(error),
        })
    }
}

impl From<r2d2::Error> for AppError {
    fn from(error: r2d2::Error) -> Self {
        Self { cause: Some(error.to_string()), ..Self::unavailable(text!("error-database-unopened")) }
    }
}

impl From<WorkError> for AppError {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Busy => Self::unavailable(text!("error-busy")),
            WorkError::Panicked => Self::internal(error),
        }
    }
}

impl From<RuleCheckError> for AppError {
    fn from(error: RuleCheckError) -> Self {
        match error {
            RuleCheckError::Invalid(cause) => {
                Self::bad_request(text!("error-invalid-rules", cause = cause.to_string()))
            }
            RuleCheckError::Busy => Self::too_many(text!("limit-rule-files")),
        }
    }
}

impl From<std::io::Error> for AppError {
    fn from(error: std::io::Error) -> Self {
        Self::unavailable(text!("error-disk-refused", cause = error.to_string()))
    }
}
