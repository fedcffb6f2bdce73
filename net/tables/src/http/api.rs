//! Handles the JSON routes. Each handler passes its work to a queue, because it runs on the HTTP thread.

use faracre_transport::api::check_version_and_parse;
use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header::{ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Extension, Json};
use axum_extra::extract::WithRejection;
use faracre_lockstep::TableConfig;
use faracre_lockstep::protocol::{JoinRefusal, JoinRequest, VERSION};
use faracre_transport::api::{OpenTableRequest, ServerStatus, TableCodeResponse};
use faracre_transport::fairness::FairnessEstimate;

use super::api_error::ApiError;
use super::client_info::ClientInfo;
use super::state::AppState;
use crate::{Admission, Language, TicketRequest, rate_limit_key};

type RequestBody = WithRejection<Bytes, ApiError>;

pub async fn serve_status(State(state): State<Arc<AppState>>) -> Result<Json<ServerStatus>, ApiError> {
    let tables = state.tables.clone();
    Ok(Json(state.status_queue.run(move || tables.status()).await?))
}

pub async fn open_table(
    State(state): State<Arc<AppState>>,
    Extension(client): Extension<ClientInfo>,
    headers: HeaderMap,
    WithRejection(body, _): RequestBody,
) -> Result<Json<TableCodeResponse>, ApiError> {
    let (tables, policy) = (state.tables.clone(), state.policy.clone());
    let open = move || {
        let opening: OpenTableRequest = check_version_and_parse(&body)?;
        let rules = tables.check_rules(&opening.rules, client.address)?;
        let mut config = TableConfig::new(rules, opening.people.into(), opening.speed);
        if let Some(policy) = policy {
            config.terms =
                policy.terms_for_private_table(client.address, Language::from_accept_language(&headers))?;
        }
        tables
            .open(client.address, config, None)
            .map_err(|cause| ApiError::new(StatusCode::BAD_REQUEST, cause))
    };
    Ok(Json(TableCodeResponse { code: state.opening_queue.run(open).await??.to_string() }))
}

pub async fn serve_fairness_estimate(
    State(state): State<Arc<AppState>>,
    Extension(client): Extension<ClientInfo>,
    WithRejection(body, _): RequestBody,
) -> Result<Json<FairnessEstimate>, ApiError> {
    let (service, caller) = (state.fairness.clone(), rate_limit_key(client.address));
    if caller.is_some() && !state.fairness_requests.spend(caller) {
        return Err(JoinRefusal::Busy.into());
    }
    let estimate = move || {
        Ok(Json(service.estimate_so_far(&check_version_and_parse(&body)?, caller.unwrap_or(client.address))?))
    };
    state.fairness_queue.run(estimate).await?
}

pub async fn refuse_on_private_host() -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "this is a player's own computer, which opens no tables for others")
}

pub async fn serve_ticket(
    State(state): State<Arc<AppState>>,
    Extension(client): Extension<ClientInfo>,
    Path(code): Path<String>,
    headers: HeaderMap,
    WithRejection(body, _): RequestBody,
) -> Result<Response, ApiError> {
    let (queue, state) = (state.queue_for_table(code.parse().ok()), state.clone());
    queue.run(move || issue_ticket(&state, client.address, &code, &headers, &body)).await?
}

fn issue_ticket(
    AppState { tables, policy, .. }: &AppState,
    caller: IpAddr,
    code: &str,
    headers: &HeaderMap,
    body: &[u8],
) -> Result<Response, ApiError> {
    let join_request: JoinRequest = check_version_and_parse(body)?;
    // A table's members can return even while somebody at their address is guessing codes. Everybody else at that
    // address gets `Busy` for every code, so that the answer tells them nothing.
    let is_guessing = tables.is_guessing_codes(caller);
    let (code, table) = if is_guessing {
        tables.find(code).ok_or(JoinRefusal::Busy)?
    } else {
        tables.find_with_guess_limit(code, caller)?
    };
    let request = TicketRequest { headers, code, table: &table };
    let admission = policy.as_ref().map_or_else(|| Ok(Admission::default()), |policy| policy.admit(&request));
    let Admission { profile, objection, needs_password, set_cookie } =
        admission.map_err(|why| if is_guessing { ApiError::from(JoinRefusal::Busy) } else { why.into() })?;
    let mut shard = tables.registry().lock_shard_of(code);
    let is_newcomer = shard.with_room(code, |room| !room.is_member(&join_request, &profile)) == Some(true);
    if is_guessing && (is_newcomer || join_request.version != VERSION) {
        return Err(JoinRefusal::Busy.into());
    }
    if let Some(why) = objection.filter(|_| is_newcomer) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, why)
            .with_refusal(needs_password.then_some(JoinRefusal::NeedsPassword)));
    }
    let ticket = shard.issue_ticket(code, &join_request, &profile, headers.get(ORIGIN).cloned())?;
    Ok((AppendHeaders(set_cookie.map(|cookie| (SET_COOKIE, cookie))), Json(ticket)).into_response())
}
