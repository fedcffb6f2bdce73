//! The HTTP routes. `docs/network.md` lists them.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_MAX_AGE, ORIGIN, SET_COOKIE,
};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use faracre_lockstep::protocol::{Application, Refusal, VERSION};
use faracre_lockstep::{Summary, TableConfig};
use faracre_transport::Code;
use faracre_transport::native::api::{LONGEST_BODY, Opened, Opening, Problem, Status};
use serde::de::DeserializeOwned;

use super::site::{INDEX, Site};
use super::{Client, pages, socket};
use crate::gauge::Gauge;
use crate::switchboard::Pass;
use crate::{Club, RateLimiter, Reception, RuleCheckError, Tables, subscriber};

/// From one address. Each has a rule file to parse, on the thread that carries the WebSockets.
const FAIRNESS_REQUESTS_A_MINUTE: u32 = 1200;

#[derive(Clone)]
struct Desk {
    tables: Tables,
    site: Option<Arc<Site>>,
    club: Option<Arc<dyn Club>>,
    fairness_requests: Arc<RateLimiter>,
}

struct Failure(StatusCode, Problem);

pub fn all(tables: Tables, site: Option<Site>, is_private: bool, club: Option<Arc<dyn Club>>) -> Router {
    let home_page = club.as_ref().map_or("", |club| club.home_page());
    let stray = |status| async move |method: Method, uri: Uri| stray(status, &method, &uri, home_page);
    let fairness_requests = Arc::new(RateLimiter::new(FAIRNESS_REQUESTS_A_MINUTE, Duration::from_secs(60)));
    let pages = club.clone().map(Club::routes).unwrap_or_default();
    let refuse = async || {
        declined(StatusCode::FORBIDDEN, "this is a player's own computer, which opens no tables for others")
    };
    Router::new()
        .route("/status", get(status).options(preflight))
        .route("/tables", if is_private { post(refuse) } else { post(open) }.options(preflight))
        .route(
            "/fairness",
            if is_private { post(refuse) } else { post(fairness).layer(Extension(Gauge::default())) }
                .options(preflight),
        )
        .route("/t/{code}/ticket", post(ticket).options(preflight))
        .layer(map_response(for_any_origin))
        .route("/", get(front))
        .route("/{name}", get(file))
        .route("/t/{code}", get(invitation))
        .route("/t/{code}/", get(invitation))
        .route("/t/{code}/socket/{pass}", get(upgrade))
        .layer(DefaultBodyLimit::max(LONGEST_BODY))
        .with_state(Desk { tables, site: site.map(Arc::new), club, fairness_requests })
        .merge(pages)
        .fallback(stray(StatusCode::NOT_FOUND))
        .method_not_allowed_fallback(stray(StatusCode::METHOD_NOT_ALLOWED))
}

/// Answers a request that no route takes: with a page for a person, and with JSON for a program.
fn stray(status: StatusCode, method: &Method, uri: &Uri, home_page: &str) -> Response {
    let path = uri.path();
    let is_api = path.starts_with("/api/")
        || ["/api", "/status", "/fairness"].contains(&path)
        || path.ends_with("/ticket");
    // A link that is pasted from a sentence may have its punctuation on the end.
    let bare = path.trim_end_matches(|letter: char| letter.is_ascii_punctuation());
    match status {
        StatusCode::NOT_FOUND
            if !is_api && method == Method::GET && bare.len() < path.len() && !bare.is_empty() =>
        {
            let up = "../".repeat(path.matches('/').count() - 1);
            Redirect::to(&format!("{up}.{bare}")).into_response()
        }
        _ if !is_api => pages::stray(status, path.matches('/').count().saturating_sub(1), home_page),
        StatusCode::NOT_FOUND => declined(status, "There is no such route.").into_response(),
        _ => declined(status, format!("That route doesn't take {method}.")).into_response(),
    }
}

/// A copy of the game on any site may call these routes. Its cookies are never read, so it gains nobody's rights.
async fn for_any_origin(response: Response) -> impl IntoResponse {
    ([(ACCESS_CONTROL_ALLOW_ORIGIN, "*")], response)
}

async fn preflight() -> impl IntoResponse {
    let allowed = [
        (ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
        (ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type"),
        (ACCESS_CONTROL_MAX_AGE, "86400"),
    ];
    (StatusCode::NO_CONTENT, allowed)
}

impl Desk {
    fn count_request(&self, client: Client) -> Result<(), Refusal> {
        self.tables.allows_request(client.address).then_some(()).ok_or(Refusal::Busy)
    }

    async fn receive(&self, request: HeaderMap, code: Code, table: Summary) -> Result<Reception, Failure> {
        let Some(club) = self.club.clone() else { return Ok(Reception::default()) };
        let reception = tokio::task::spawn_blocking(move || club.receive(&request, code, &table));
        reception.await.map_err(|_| Refusal::Busy)?.map_err(|why| declined(StatusCode::FORBIDDEN, why))
    }
}

impl From<Refusal> for Failure {
    fn from(why: Refusal) -> Self {
        let status = match why {
            Refusal::NoTable => StatusCode::NOT_FOUND,
            Refusal::Busy => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Kicked | Refusal::Banished | Refusal::UnknownToken | Refusal::SignedOut => {
                StatusCode::FORBIDDEN
            }
            Refusal::Full => StatusCode::CONFLICT,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, Problem { error: why.to_string(), refusal: Some(why) })
    }
}

fn declined(status: StatusCode, error: impl ToString) -> Failure {
    Failure(status, Problem { error: error.to_string(), refusal: None })
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

/// The version is read first, so that another version's request gets that reason whatever its shape.
fn read<T: DeserializeOwned>(body: Result<Bytes, BytesRejection>) -> Result<T, Failure> {
    let body = body.map_err(|cause| {
        declined(cause.status(), format!("a request has at most {LONGEST_BODY} bytes, and must arrive whole"))
    })?;
    let value: serde_json::Value = serde_json::from_slice(&body).map_err(|_| Refusal::Malformed)?;
    match value["version"].as_u64() {
        Some(version) if version != u64::from(VERSION) => Err(Refusal::Version.into()),
        _ => Ok(serde_json::from_value(value).map_err(|_| Refusal::Malformed)?),
    }
}

async fn status(
    State(desk): State<Desk>,
    Extension(client): Extension<Client>,
) -> Result<Json<Status>, Failure> {
    desk.count_request(client)?;
    Ok(Json(desk.tables.status()))
}

async fn open(
    State(desk): State<Desk>,
    Extension(client): Extension<Client>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Opened>, Failure> {
    desk.count_request(client)?;
    let opening: Opening = read(body)?;
    let tables = desk.tables.clone();
    let rules = tokio::task::spawn_blocking(move || tables.check_rules(&opening.rules, client.address));
    let rules = rules.await.map_err(|_| Refusal::Busy)?.map_err(|cause| match cause {
        RuleCheckError::Invalid(_) => declined(StatusCode::BAD_REQUEST, cause),
        RuleCheckError::Busy => Failure::from(Refusal::Busy),
    })?;
    let mut charter = TableConfig::new(rules, opening.people.into(), opening.speed);
    if let Some(club) = &desk.club {
        charter.terms =
            club.private_terms(client.address).map_err(|why| declined(StatusCode::FORBIDDEN, why))?;
    }
    let code = desk
        .tables
        .open(client.address, charter, None)
        .map_err(|cause| declined(StatusCode::BAD_REQUEST, cause))?;
    Ok(Json(Opened { code: code.to_string() }))
}

async fn fairness(
    State(desk): State<Desk>,
    Extension(client): Extension<Client>,
    Extension(gauge): Extension<Gauge>,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Failure> {
    desk.count_request(client)?;
    let caller = subscriber(client.address);
    if caller.is_some() && !desk.fairness_requests.spend(caller) {
        return Err(Refusal::Busy.into());
    }
    gauge
        .read(&read(body)?, caller.unwrap_or(client.address))
        .map(Json)
        .map_err(|cause| declined(StatusCode::BAD_REQUEST, cause))
}

async fn ticket(
    State(desk): State<Desk>,
    Extension(client): Extension<Client>,
    Path(code): Path<String>,
    request: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Failure> {
    desk.count_request(client)?;
    let (application, site) = (read::<Application>(body)?, request.get(ORIGIN).cloned());
    // Those at a table get back to it even while a neighbour is guessing. All others get the same answer.
    let is_guessing = desk.tables.is_guessing(client.address);
    let (code, summary) = match is_guessing {
        true => desk.tables.find(&code).ok_or(Refusal::Busy)?,
        false => desk.tables.look_up(&code, client.address)?,
    };
    let reception = desk.receive(request, code, summary).await;
    let Reception { introduction, objection, cookie } =
        reception.map_err(|failure| if is_guessing { Refusal::Busy.into() } else { failure })?;
    let mut wing = desk.tables.hall().wing_of(code);
    let is_new = wing.with_room(code, |room| !room.knows(&application, &introduction)) == Some(true);
    if is_guessing && (is_new || application.version != VERSION) {
        return Err(Refusal::Busy.into());
    }
    if let Some(why) = objection.filter(|_| is_new) {
        return Err(declined(StatusCode::FORBIDDEN, why));
    }
    let ticket = wing.ticket(code, &application, &introduction, site)?;
    Ok((AppendHeaders(cookie.map(|cookie| (SET_COOKIE, cookie))), Json(ticket)).into_response())
}

async fn upgrade(
    State(desk): State<Desk>,
    Extension(client): Extension<Client>,
    Path((code, pass)): Path<(String, String)>,
    request: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    desk.count_request(client)?;
    let pass =
        Pass { token: pass.parse().map_err(|_| Refusal::UnknownToken)?, site: request.get(ORIGIN).cloned() };
    let code = code.parse().map_err(|_| Refusal::NoTable)?;
    Ok(socket::accept(upgrade, desk.tables, code, &pass).ok_or(Refusal::UnknownToken)?)
}

async fn invitation(
    State(desk): State<Desk>,
    Extension(client): Extension<Client>,
    Path(code): Path<String>,
    uri: Uri,
) -> Result<Response, Failure> {
    desk.count_request(client)?;
    // Whatever followed the link in its sentence may have come with it.
    let code = code.split(|letter: char| !letter.is_ascii_alphanumeric()).find(|part| !part.is_empty());
    let (code, summary) = match desk.tables.look_up(code.unwrap_or_default(), client.address) {
        Ok(found) => found,
        Err(Refusal::Busy) => return Ok(pages::busy()),
        Err(_) => return Ok(pages::no_table()),
    };
    let root = if uri.path().ends_with('/') { "../../" } else { "../" };
    let game = desk.site.map(|_| format!("#join={code}"));
    Ok(match desk.club.and_then(|club| club.landing(code, &summary)).or(game) {
        // Relative, since a proxy may have put the server at any address and path.
        Some(page) => Redirect::temporary(&format!("{root}{page}")).into_response(),
        None => pages::invitation(code),
    })
}

async fn front(State(desk): State<Desk>, request: HeaderMap) -> Response {
    desk.site
        .and_then(|site| site.answer(INDEX, &request))
        .unwrap_or_else(|| pages::front(desk.club.is_some()))
}

/// These requests aren't counted, since a roomful of people behind one router all load the game at once.
async fn file(State(desk): State<Desk>, Path(name): Path<String>, uri: Uri, request: HeaderMap) -> Response {
    let home_page = desk.club.map_or("", |club| club.home_page());
    let found = desk.site.and_then(|site| site.answer(&name, &request));
    found.unwrap_or_else(|| stray(StatusCode::NOT_FOUND, &Method::GET, &uri, home_page))
}
