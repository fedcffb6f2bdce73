//! Lists the HTTP routes. `docs/developing/network.md` describes them.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_MAX_AGE,
};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::map_request_with_state;
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get, post};
use axum::{Extension, Router};
use faracre_lockstep::protocol::JoinRefusal;
use faracre_transport::api::MAX_BODY_BYTES;
use tower_http::set_header::SetResponseHeaderLayer;

use super::api_error::ApiError;
use super::client_info::ClientInfo;
use super::state::AppState;
use super::{api, browser, websocket};

pub fn router(state: AppState, is_private: bool, community_routes: Router) -> Router {
    let state = Arc::new(state);
    let limited =
        |route: MethodRouter<_>| route.route_layer(map_request_with_state(state.clone(), limit_request_rate));
    let public_only = |route| if is_private { post(api::refuse_on_private_host) } else { limited(route) };
    // A copy of the game on any site may call these routes. Its cookies are never read, so it gains nobody's rights.
    let cross_origin = Router::new()
        .route("/status", limited(get(api::serve_status)).options(answer_cors_preflight))
        .route("/tables", public_only(post(api::open_table)).options(answer_cors_preflight))
        .route("/fairness", public_only(post(api::serve_fairness_estimate)).options(answer_cors_preflight))
        .route("/t/{code}/ticket", limited(post(api::serve_ticket)).options(answer_cors_preflight))
        .layer(SetResponseHeaderLayer::overriding(
            ACCESS_CONTROL_ALLOW_ORIGIN,
            HeaderValue::from_static("*"),
        ));
    cross_origin
        // The game's files have no rate limit, because a roomful of people behind one router all load them at once.
        .route("/", get(browser::serve_front_page))
        .route("/{name}", get(browser::serve_web_game_file))
        .route("/t/{code}", limited(get(browser::follow_table_link)))
        .route("/t/{code}/", limited(get(browser::follow_table_link)))
        .route("/t/{code}/socket/{pass}", limited(get(websocket::upgrade_to_websocket)))
        .merge(community_routes.with_state(()))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .fallback(browser::answer_not_found)
        .method_not_allowed_fallback(browser::answer_wrong_method)
        .with_state(state.clone())
}

async fn limit_request_rate(
    State(state): State<Arc<AppState>>,
    Extension(client): Extension<ClientInfo>,
    request: Request,
) -> Result<Request, ApiError> {
    if state.tables.try_count_request(client.address) { Ok(request) } else { Err(JoinRefusal::Busy.into()) }
}

async fn answer_cors_preflight() -> impl IntoResponse {
    let allowed = [
        (ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
        (ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type"),
        (ACCESS_CONTROL_MAX_AGE, "86400"),
    ];
    (StatusCode::NO_CONTENT, allowed)
}
