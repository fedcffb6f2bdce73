//! Wraps the community's routes in the rate limit, the request counter and the security headers.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::{Extension, Router};
use faracre_tables::ClientInfo;
use tower_http::set_header::{SetRequestHeaderLayer, SetResponseHeaderLayer};

use super::endpoint::WebState;
use super::request::ResponseFormat;
use crate::error::AppError;
use crate::state::AppState;

const SECURITY_HEADERS: [(HeaderName, &str); 4] = [
    (
        CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; font-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'",
    ),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (REFERRER_POLICY, "same-origin"),
    (CACHE_CONTROL, "no-store"),
];

pub fn with_layers(routes: Router<Arc<WebState>>, format: ResponseFormat, web: &Arc<WebState>) -> Router {
    // The address decides how a body is read, whatever type the caller gave it. `Form` needs this header to agree.
    let form_type = HeaderValue::from_static("application/x-www-form-urlencoded");
    let mut routes = routes
        .route_layer(SetRequestHeaderLayer::overriding(axum::http::header::CONTENT_TYPE, form_type))
        .route_layer(from_fn_with_state(web.app.clone(), rate_limit_and_count_request))
        .route_layer(Extension(format));
    for (name, value) in SECURITY_HEADERS.into_iter().chain([(VARY, format.vary())]) {
        routes =
            routes.route_layer(SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value)));
    }
    routes.with_state(web.clone())
}

async fn rate_limit_and_count_request(
    State(state): State<Arc<AppState>>,
    Extension(client): Extension<ClientInfo>,
    Extension(format): Extension<ResponseFormat>,
    request: Request,
    next: Next,
) -> Response {
    let response = if state.tables.try_count_request(client.address) {
        next.run(request).await
    } else {
        format
            .error_response(&AppError::too_many(text!("limit-requests")), format.language(request.headers()))
    };
    state.metrics.count_request(response.status());
    response
}
