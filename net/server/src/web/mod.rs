//! Brings each request to its handler, past every guard. A route is a page, and under `/api` the same as JSON.

#[macro_use]
mod reply;

mod caller;
mod cookies;
mod fields;
mod routes;
mod statics;
mod visit;

use std::net::IpAddr;
use std::sync::{Arc, TryLockError};
use std::time::Duration;

use axum::body::{Bytes, to_bytes};
use axum::extract::{RawPathParams, Request};
use axum::http::{Method, StatusCode, request::Parts};
use axum::response::Response;
use axum::routing::{MethodFilter, get, on};
use axum::{Extension, Router};
use faracre_transport::api::LONGEST_BODY;
use tokio::sync::Semaphore;
use tokio::time::timeout;

pub use caller::Caller;
pub use reply::Reply;
pub use visit::Visit;

use crate::community::Community;
use crate::database::Queries;
use crate::problem::{Problem, Result, permit};
use fields::Fields;
use routes::{Access, Lane, Route};

const WAITS_FOR_A_LANE: Duration = Duration::from_secs(4);

/// How many requests each [`Lane`] works on at once. They run off the thread that carries the games.
struct Lanes([Arc<Semaphore>; 3]);

pub fn router(community: &Arc<Community>) -> Router {
    let lanes = Arc::new(Lanes([4, 1, 1].map(|width| Arc::new(Semaphore::new(width)))));
    let mut router = Router::new().route("/static/{*name}", get(statics::serve));
    for (route, is_api) in routes::ALL.iter().flat_map(|route| [(route, false), (route, true)]) {
        // The tables have `POST /tables` for themselves, so its form goes to the form's own address.
        let path =
            if is_api { format!("/api{}", route.path.trim_end_matches("/new")) } else { route.path.into() };
        let (community, lanes) = (community.clone(), lanes.clone());
        let handler =
            async move |Extension(address): Extension<IpAddr>, named: RawPathParams, request: Request| {
                let named = named.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
                let (head, body) = request.into_parts();
                let call = Call { route, is_api, address, named, head };
                let response = call.queue(community.clone(), &lanes, body).await;
                community.vitals.count_request(response.status());
                response
            };
        router = router.route(
            &path,
            on(if route.lane == Lane::Read { MethodFilter::GET } else { MethodFilter::POST }, handler),
        );
    }
    router
}

struct Call {
    route: &'static Route,
    is_api: bool,
    address: IpAddr,
    named: Vec<(String, String)>,
    head: Parts,
}

impl Call {
    async fn queue(self, community: Arc<Community>, lanes: &Lanes, body: axum::body::Body) -> Response {
        let is_api = self.is_api;
        let work = async {
            if let household @ Some(_) = faracre_tables::household(self.address) {
                community.rations.requests.spend(household)?;
            }
            let body = to_bytes(body, LONGEST_BODY).await.map_err(|_| {
                Problem::new(
                    StatusCode::PAYLOAD_TOO_LARGE,
                    format!("A request has at most {LONGEST_BODY} bytes."),
                )
            })?;
            let turn =
                timeout(WAITS_FOR_A_LANE, lanes.0[self.route.lane as usize].clone().acquire_owned()).await;
            let turn = turn.map_err(|_| Problem::trouble("The server is busy. Try again in a moment."))?;
            let answer = move || (self.answer(&community, &body), turn).0;
            tokio::task::spawn_blocking(answer).await.map_err(|_| Problem::bug("a page stopped short"))?
        };
        work.await.unwrap_or_else(|problem| reply::bare(&problem, is_api))
    }

    fn answer(self, community: &Arc<Community>, body: &Bytes) -> Result<Response> {
        let (db, head) = (community.pool.take()?, &self.head);
        let fields = match head.method {
            Method::POST if self.is_api => Fields::from_json(body)?,
            Method::POST => Fields::from_form(body),
            _ => Fields::from_form(head.uri.query().unwrap_or_default().as_bytes()),
        };
        let caller = if self.is_api {
            Caller::of_program(&db, &head.headers)
        } else {
            Caller::of_browser(&db, &head.headers)
        };
        let mut visit = Visit {
            community,
            db: &db,
            address: self.address,
            caller: caller?,
            fields: fields.with(self.named),
            path: head.uri.path().trim_start_matches('/'),
            is_api: self.is_api,
            problem: None,
            sequels: Default::default(),
        };
        let reply = handle(self.route, &mut visit, head).unwrap_or_else(|problem| {
            if problem.status.is_server_error() {
                tracing::error!(route = self.route.path, cause = ?problem.text, "a request failed");
            }
            // The form comes back as it was filled in.
            visit.problem = Some(problem.clone());
            let form = self.route.form.filter(|form| !visit.is_api && admit(form.0, &visit).is_ok());
            form.and_then(|form| form.1(&mut visit).ok()).unwrap_or_else(|| Reply::problem(&visit, &problem))
        });
        Ok(reply.into_response(&visit))
    }
}

fn handle(route: &Route, visit: &mut Visit, head: &Parts) -> Result<Reply> {
    if route.lane != Lane::Read && !visit.is_api {
        let is_own_form =
            caller::is_same_site(&head.headers) && visit.caller.is_own_proof(visit.fields.text("proof"));
        permit(
            is_own_form,
            "That form was stale, or came from another site. Send it again from here, with cookies allowed.",
        )?;
    }
    admit(route.access, visit)?;
    if let Some(account) = visit.caller.account.as_ref().filter(|_| route.lane != Lane::Read) {
        visit.community.rations.changes.spend(account.id)?;
    }
    let (db, community) = (visit.db, visit.community);
    let share = (route.lane != Lane::Read).then(|| community.changes.try_read());
    if matches!(share, Some(Err(TryLockError::WouldBlock))) {
        return Err(Problem::trouble("A backup is being restored. Try again in a moment."));
    }
    let reply = if route.lane == Lane::Write {
        db.atomically(|| (route.handler)(visit))
    } else {
        (route.handler)(visit)
    };
    visit.sequels.take().into_iter().try_for_each(|sequel| sequel(visit, reply.is_ok()))?;
    reply
}

fn admit(access: Access, visit: &Visit) -> Result<()> {
    let Some(least) = access else { return Ok(()) };
    permit(visit.you()?.title() >= least, least.who_may())
}
