//! Serves `/healthz` and `/metrics`.

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

use crate::database::ConnectionExt;
use crate::error::{Result, ensure_allowed};
use crate::metrics;
use crate::web::{Reply, RequestContext};

pub fn report_health(context: &mut RequestContext) -> Result<Reply> {
    let state = context.state;
    let database_error =
        context.db.query_exists("SELECT 1 FROM switches", []).err().map(|error| error.message.to_string());
    let error = database_error
        .or(state.metrics.recording_error())
        .or(state.tables.journal_error().map(|_| "The tables' journals can't be written.".into()))
        .or(state.is_draining().then(|| "The server is draining.".into()));
    Ok(Reply::Raw(match error {
        None => "ok\n".into_response(),
        Some(error) => (StatusCode::SERVICE_UNAVAILABLE, error + "\n").into_response(),
    }))
}

pub fn show_metrics(context: &mut RequestContext) -> Result<Reply> {
    let RequestContext { state, caller, client, .. } = context;
    // Hashes are compared in constant time, so the delay of the answer tells nothing of the token.
    let [wanted, given] =
        [&state.config.metrics_token, &caller.bearer].map(|token| blake3::hash(token.as_bytes()));
    ensure_allowed(
        client.is_local() || (!caller.bearer.is_empty() && given == wanted),
        text!("error-metrics"),
    )?;
    Ok(Reply::Raw(
        ([(CONTENT_TYPE, metrics::CONTENT_TYPE)], state.metrics.encode(&state.tables)?).into_response(),
    ))
}
