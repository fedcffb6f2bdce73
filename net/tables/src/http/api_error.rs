//! Turns a failure of a JSON route into its status and its `{error, refusal}` body.

use axum::Json;
use axum::extract::rejection::BytesRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use faracre_lockstep::protocol::JoinRefusal;
use faracre_transport::api::{ErrorResponse, MAX_BODY_BYTES};

use crate::{PolicyRefusal, RuleCheckError, WorkError};

pub struct ApiError(StatusCode, ErrorResponse);

impl ApiError {
    pub fn new(status: StatusCode, message: impl ToString) -> Self {
        Self(status, ErrorResponse { error: message.to_string(), refusal: None })
    }

    pub fn with_refusal(self, refusal: Option<JoinRefusal>) -> Self {
        Self(self.0, ErrorResponse { refusal, ..self.1 })
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

impl From<JoinRefusal> for ApiError {
    fn from(why: JoinRefusal) -> Self {
        let status = match why {
            JoinRefusal::NoTable => StatusCode::NOT_FOUND,
            JoinRefusal::Busy => StatusCode::TOO_MANY_REQUESTS,
            JoinRefusal::Kicked
            | JoinRefusal::Banished
            | JoinRefusal::UnknownToken
            | JoinRefusal::SignedOut => StatusCode::FORBIDDEN,
            JoinRefusal::Full | JoinRefusal::NoSpectators => StatusCode::CONFLICT,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, ErrorResponse { error: why.to_string(), refusal: Some(why) })
    }
}

impl From<WorkError> for ApiError {
    fn from(_: WorkError) -> Self {
        JoinRefusal::Busy.into()
    }
}

impl From<PolicyRefusal> for ApiError {
    fn from(why: PolicyRefusal) -> Self {
        Self::new(StatusCode::FORBIDDEN, why)
    }
}

impl From<RuleCheckError> for ApiError {
    fn from(error: RuleCheckError) -> Self {
        match error {
            RuleCheckError::Invalid(_) => Self::new(StatusCode::BAD_REQUEST, error),
            RuleCheckError::Busy => JoinRefusal::Busy.into(),
        }
    }
}

impl From<BytesRejection> for ApiError {
    fn from(rejection: BytesRejection) -> Self {
        let message = format!("a request has at most {MAX_BODY_BYTES} bytes, and must arrive whole");
        Self::new(rejection.status(), message)
    }
}
