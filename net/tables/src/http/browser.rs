//! Handles the addresses that a person opens in a browser: the game, a table's link, and any unknown address.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{OriginalUri, Path, State};
use axum::http::header::VARY;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use faracre_lockstep::protocol::JoinRefusal;

use super::api_error::ApiError;
use super::client_info::ClientInfo;
use super::plain_pages;
use super::state::AppState;
use super::web_game::INDEX_FILE;
use crate::language::Language;

pub async fn serve_front_page(State(state): State<Arc<AppState>>, headers: HeaderMap) -> Response {
    let game = state.web_game.as_ref().and_then(|game| game.respond(INDEX_FILE, &headers));
    game.unwrap_or_else(|| plain_pages::front_page(Language::for_page(&headers), state.policy.is_some()))
}

pub async fn serve_web_game_file(
    State(state): State<Arc<AppState>>,
    Path(name): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let file = state.web_game.as_ref().and_then(|game| game.respond(&name, &headers));
    file.unwrap_or_else(|| {
        answer_unrouted_request(StatusCode::NOT_FOUND, &Method::GET, &uri, &headers, state.home_page)
    })
}

pub async fn follow_table_link(
    State(state): State<Arc<AppState>>,
    Extension(client): Extension<ClientInfo>,
    Path(segment): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    // A link that is copied from a sentence may bring punctuation with it.
    let mut words = segment.split(|letter: char| !letter.is_ascii_alphanumeric());
    let code = words.find(|word| !word.is_empty()).unwrap_or_default().to_owned();
    let language = Language::for_page(&headers);
    let root = if uri.path().ends_with('/') { "../../" } else { "../" };
    let (queue, state) = (state.queue_for_table(code.parse().ok()), state.clone());
    let respond = move || {
        let (code, table) = match state.tables.find_with_guess_limit(&code, client.address) {
            Ok(found) => found,
            Err(JoinRefusal::Busy) => return plain_pages::too_many_wrong_links_page(language),
            Err(_) => return plain_pages::no_such_table_page(language),
        };
        let game = state.web_game.as_ref().map(|_| format!("#join={code}"));
        match state.policy.as_ref().and_then(|policy| policy.link_landing_page(code, &table)).or(game) {
            // The redirect is relative, because a proxy may have put the server at any address and path.
            Some(page) => Redirect::temporary(&format!("{root}{page}")).into_response(),
            None => plain_pages::invitation_page(language, code),
        }
    };
    Ok(queue.run(respond).await?)
}

pub async fn answer_not_found(
    State(state): State<Arc<AppState>>,
    method: Method,
    uri: OriginalUri,
    headers: HeaderMap,
) -> Response {
    answer_unrouted_request(StatusCode::NOT_FOUND, &method, &uri, &headers, state.home_page)
}

pub async fn answer_wrong_method(
    State(state): State<Arc<AppState>>,
    method: Method,
    uri: OriginalUri,
    headers: HeaderMap,
) -> Response {
    answer_unrouted_request(StatusCode::METHOD_NOT_ALLOWED, &method, &uri, &headers, state.home_page)
}

/// Answers a request that no route takes: with a page for a person, and with JSON for a program.
fn answer_unrouted_request(
    status: StatusCode,
    method: &Method,
    uri: &Uri,
    headers: &HeaderMap,
    home_page: &str,
) -> Response {
    let path = uri.path();
    let depth = path.matches('/').count().saturating_sub(1);
    let is_api = path.starts_with("/api/")
        || ["/api", "/status", "/fairness"].contains(&path)
        || path.ends_with("/ticket");
    // A link that is copied from a sentence may have punctuation on its end.
    let trimmed = path.trim_end_matches(|letter: char| letter.is_ascii_punctuation());
    let can_be_mended = method == Method::GET && trimmed.len() < path.len() && !trimmed.is_empty();
    let api_error = |messages: [&str; 3]| {
        let message = Language::from_accept_language(headers).pick(messages);
        ([(VARY, "Accept-Language")], ApiError::new(status, message)).into_response()
    };
    match status {
        StatusCode::NOT_FOUND if is_api => {
            api_error(["There is no such route.", "Cette route n'existe pas.", "Diese Route gibt es nicht."])
        }
        _ if is_api => api_error([
            &format!("That route doesn't take {method}."),
            &format!("Cette route n'accepte pas {method}."),
            &format!("Diese Route nimmt kein {method} an."),
        ]),
        StatusCode::NOT_FOUND if can_be_mended => {
            Redirect::to(&format!("{}.{trimmed}", "../".repeat(depth))).into_response()
        }
        _ => plain_pages::unknown_address_page(Language::for_page(headers), status, depth, home_page),
    }
}
