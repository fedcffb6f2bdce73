//! The HTTP routes. `docs/network.md` lists them.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, State, WebSocketUpgrade};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_MAX_AGE, ORIGIN, SET_COOKIE,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{map_request_with_state, map_response};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use faracre_lockstep::protocol::{Application, Refusal, VERSION};
use faracre_lockstep::{Allowance, Charter};
use faracre_rules::Rules;
use faracre_transport::Code;
use faracre_transport::native::api::{LONGEST_BODY, Opened, Opening, Problem, Status};
use serde::de::DeserializeOwned;

use super::site::{INDEX, Site};
use super::{forwarded, pages, socket};
use crate::gauge::Gauge;
use crate::switchboard::Pass;
use crate::{Club, Reception, Tables};

/// Beyond this many addresses at once, new ones are told that the server is busy.
const MOST_CALLERS: usize = 16 << 10;

#[derive(Clone)]
struct Desk {
    tables: Tables,
    site: Option<Arc<Site>>,
    club: Option<Arc<dyn Club>>,
    callers: Arc<Mutex<BTreeMap<IpAddr, Allowance>>>,
}

struct Failure(StatusCode, Problem);

pub fn all(tables: Tables, site: Option<Site>, is_private: bool, club: Option<Arc<dyn Club>>) -> Router {
    let proxies: Arc<[IpAddr]> = club.as_ref().map_or(&[][..], |club| club.proxies()).into();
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
        .route("/t/{code}/socket/{pass}", get(upgrade))
        .layer(DefaultBodyLimit::max(LONGEST_BODY))
        .with_state(Desk { tables, site: site.map(Arc::new), club, callers: Arc::default() })
        .merge(pages)
        .layer(map_request_with_state(proxies, forwarded::unmask))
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
    /// Loopback has no limit of its own, since a reverse proxy or a tunnel brings everybody from there.
    fn ration(&self, caller: IpAddr) -> Result<(), Refusal> {
        let now = self.tables.hall().now();
        let mut callers = self.callers.lock().unwrap_or_else(PoisonError::into_inner);
        if callers.len() >= MOST_CALLERS {
            callers.retain(|_, allowance| !allowance.is_whole(now));
        }
        let is_allowed = caller.to_canonical().is_loopback()
            || (callers.len() < MOST_CALLERS
                && callers
                    .entry(caller)
                    .or_insert(Allowance::new(60, Duration::from_millis(200)))
                    .spend(now));
        is_allowed.then_some(()).ok_or(Refusal::Busy)
    }
}

impl From<Refusal> for Failure {
    fn from(why: Refusal) -> Self {
        let status = match why {
            Refusal::NoTable => StatusCode::NOT_FOUND,
            Refusal::Busy => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Kicked | Refusal::Banished | Refusal::UnknownToken => StatusCode::FORBIDDEN,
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

fn table(code: &str) -> Result<Code, Refusal> {
    code.parse().map_err(|_| Refusal::NoTable)
}

async fn status(
    State(desk): State<Desk>,
    Extension(caller): Extension<IpAddr>,
) -> Result<Json<Status>, Failure> {
    desk.ration(caller)?;
    Ok(Json(desk.tables.status()))
}

async fn open(
    State(desk): State<Desk>,
    Extension(caller): Extension<IpAddr>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Opened>, Failure> {
    desk.ration(caller)?;
    let opening: Opening = read(body)?;
    let rules = Rules::from_toml(&opening.rules)
        .map_err(|cause| declined(StatusCode::BAD_REQUEST, format!("the rules are invalid: {cause}")))?;
    let rules = tokio::task::spawn_blocking(move || rules.check_playable().map(|()| rules))
        .await
        .map_err(|cause| declined(StatusCode::INTERNAL_SERVER_ERROR, cause))?
        .map_err(|cause| declined(StatusCode::BAD_REQUEST, format!("the rules are invalid: {cause}")))?;
    let mut charter = Charter::new(rules, opening.people.into(), opening.speed);
    if let Some(club) = &desk.club {
        charter.terms = club.private_terms(caller).map_err(|why| declined(StatusCode::FORBIDDEN, why))?;
    }
    let code = desk.tables.open(caller, charter).map_err(|cause| declined(StatusCode::BAD_REQUEST, cause))?;
    Ok(Json(Opened { code: code.to_string() }))
}

async fn fairness(
    State(desk): State<Desk>,
    Extension(caller): Extension<IpAddr>,
    Extension(gauge): Extension<Gauge>,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Failure> {
    desk.ration(caller)?;
    gauge.read(&read(body)?, caller).map(Json).map_err(|cause| declined(StatusCode::BAD_REQUEST, cause))
}

async fn ticket(
    State(desk): State<Desk>,
    Extension(caller): Extension<IpAddr>,
    Path(code): Path<String>,
    request: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Failure> {
    desk.ration(caller)?;
    let (application, code, site) = (read::<Application>(body)?, table(&code)?, request.get(ORIGIN).cloned());
    let Reception { introduction, objection, cookie } = match desk.club {
        None => Reception::default(),
        Some(club) => {
            let summary = desk.tables.with_room(code, |room| room.summary()).ok_or(Refusal::NoTable)?;
            let reception = tokio::task::spawn_blocking(move || club.receive(&request, code, &summary));
            reception.await.map_err(|_| Refusal::Busy)?.map_err(|why| declined(StatusCode::FORBIDDEN, why))?
        }
    };
    let mut wing = desk.tables.hall().wing_of(code);
    let is_new = wing.with_room(code, |room| !room.knows(&application, &introduction)) == Some(true);
    if let Some(why) = objection.filter(|_| is_new) {
        return Err(declined(StatusCode::FORBIDDEN, why));
    }
    let ticket = wing.ticket(code, &application, &introduction, site)?;
    Ok((AppendHeaders(cookie.map(|cookie| (SET_COOKIE, cookie))), Json(ticket)).into_response())
}

async fn upgrade(
    State(desk): State<Desk>,
    Extension(caller): Extension<IpAddr>,
    Path((code, pass)): Path<(String, String)>,
    request: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    desk.ration(caller)?;
    let pass =
        Pass { token: pass.parse().map_err(|_| Refusal::UnknownToken)?, site: request.get(ORIGIN).cloned() };
    Ok(socket::accept(upgrade, desk.tables, table(&code)?, &pass).ok_or(Refusal::UnknownToken)?)
}

async fn invitation(
    State(desk): State<Desk>,
    Extension(caller): Extension<IpAddr>,
    Path(code): Path<String>,
) -> Result<Response, Failure> {
    desk.ration(caller)?;
    let found =
        table(&code).ok().and_then(|code| Some((code, desk.tables.with_room(code, |room| room.summary())?)));
    let Some((code, summary)) = found else { return Ok(pages::no_table()) };
    let game = desk.site.map(|_| format!("#join={code}"));
    Ok(match desk.club.and_then(|club| club.landing(code, &summary)).or(game) {
        // Relative, since a proxy may have put the server at any address and path.
        Some(page) => Redirect::temporary(&format!("../{page}")).into_response(),
        None => pages::invitation(code),
    })
}

async fn front(State(desk): State<Desk>, request: HeaderMap) -> Response {
    desk.site
        .and_then(|site| site.answer(INDEX, &request))
        .unwrap_or_else(|| pages::front(desk.club.is_some()))
}

/// Not rationed: a roomful of people behind one router all load the game at once.
async fn file(State(desk): State<Desk>, Path(name): Path<String>, request: HeaderMap) -> Response {
    desk.site.and_then(|site| site.answer(&name, &request)).ok_or(StatusCode::NOT_FOUND).into_response()
}
