//! Brings each request to its handler, past every guard. A route is a page, and under `/api` the same as JSON.

#[macro_use]
mod reply;

mod caller;
mod cookies;
mod fields;
mod repeats;
mod routes;
mod statics;
mod visit;

use std::sync::{Arc, TryLockError};
use std::time::Duration;

use axum::body::{Bytes, to_bytes};
use axum::extract::{RawPathParams, Request};
use axum::http::{Method, StatusCode, request::Parts};
use axum::response::Response;
use axum::routing::{MethodFilter, get, on};
use axum::{Extension, Router};
use faracre_tables::Client;
use faracre_transport::api::LONGEST_BODY;
use tokio::sync::Semaphore;
use tokio::time::timeout;

pub use caller::Caller;
pub use reply::Reply;
pub use visit::Visit;

use crate::accounts::facts;
use crate::community::Community;
use crate::database::Queries;
use crate::problem::{Problem, Result, permit};
use fields::Fields;
use repeats::{Repeats, Submission};
use routes::{Access, Lane, Route};

/// A whole class may sign up at once, and its passwords are hashed one at a time.
const WAITS_FOR_A_LANE: Duration = Duration::from_secs(30);

/// How many requests each [`Lane`] works on at once. They run off the thread that carries the games.
/// Forms go one at a time, so that a repeat finds its first sending done.
struct Lanes([Arc<Semaphore>; 4]);

pub fn router(community: &Arc<Community>) -> Router {
    let lanes = Arc::new(Lanes([4, 1, 1, 1].map(|width| Arc::new(Semaphore::new(width)))));
    let repeats = Arc::<Repeats>::default();
    let mut router = Router::new().route("/static/{*name}", get(statics::serve));
    for (route, is_api) in routes::ALL.iter().flat_map(|route| [(route, false), (route, true)]) {
        // The tables have `POST /tables` for themselves, so its form goes to the form's own address.
        let path =
            if is_api { format!("/api{}", route.path.trim_end_matches("/new")) } else { route.path.into() };
        let (community, lanes, repeats) = (community.clone(), lanes.clone(), repeats.clone());
        let handler =
            async move |Extension(client): Extension<Client>, named: RawPathParams, request: Request| {
                let named = named.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
                let (head, body) = request.into_parts();
                let call = Call { route, is_api, client, named, head, repeats };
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
    client: Client,
    repeats: Arc<Repeats>,
    named: Vec<(String, String)>,
    head: Parts,
}

impl Call {
    async fn queue(self, community: Arc<Community>, lanes: &Lanes, body: axum::body::Body) -> Response {
        let (is_api, path) = (self.is_api, self.route.path);
        let work = async {
            if !community.tables.allows_request(self.client.address) {
                return Err(Problem::too_many("requests from your address"));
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
        work.await.unwrap_or_else(|problem| reply::bare(&problem.logged(path), is_api))
    }

    fn answer(self, community: &Arc<Community>, body: &Bytes) -> Result<Response> {
        let (db, head) = (community.pool.take()?, &self.head);
        let fields = match head.method {
            Method::POST if self.is_api => Fields::from_json(body)?,
            Method::POST => Fields::from_form(body),
            _ => Fields::from_form(head.uri.query().unwrap_or_default().as_bytes()),
        };
        let is_form = head.method == Method::POST && !self.is_api && caller::is_same_site(&head.headers);
        let submission = is_form.then(|| Submission::new(fields.text("proof"), head.uri.path(), body));
        if let Some(first_answer) = submission.and_then(|submission| self.repeats.answer(submission)) {
            return Ok(first_answer);
        }
        let caller = if self.is_api {
            Caller::of_program(&db, &head.headers)
        } else {
            Caller::of_browser(&db, &head.headers)
        };
        let mut visit = Visit {
            community,
            db: &db,
            client: self.client,
            caller: caller?,
            fields: fields.with(self.named),
            path: head.uri.path().trim_start_matches('/'),
            is_api: self.is_api,
            is_form: head.method == Method::POST,
            problem: None,
            sequels: Default::default(),
        };
        let reply = handle(self.route, &mut visit, head).unwrap_or_else(|problem| {
            let problem = problem.logged(self.route.path);
            // The form comes back as it was filled in.
            visit.problem = Some(problem.clone());
            let form = self.route.form.filter(|form| !visit.is_api && admit(form.0, &visit).is_ok());
            form.and_then(|form| form.1(&mut visit).ok()).unwrap_or_else(|| Reply::problem(&visit, &problem))
        });
        let response = reply.into_response(&visit);
        submission.into_iter().for_each(|submission| self.repeats.note(submission, &response));
        Ok(response)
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
    if let Some(why) =
        visit.password_refusal().filter(|_| visit.fields.has("password") || visit.fields.has("new_password"))
    {
        return Err(Problem::forbidden(why));
    }
    admit(route.access, visit)?;
    if let Some(account) = visit.caller.account.as_ref().filter(|_| route.lane != Lane::Read) {
        visit.community.limits.changes.spend(account.id)?;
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
    // The change is made by now, so what fails here is no reason to say that it wasn't. Upkeep tries again.
    let log = |outcome: Result<()>| drop(outcome.map_err(|problem| problem.logged(route.path)));
    if route.lane != Lane::Read && reply.is_ok() {
        log(facts::save(db));
    }
    visit.sequels.take().into_iter().for_each(|sequel| log(sequel(visit, reply.is_ok())));
    reply
}

fn admit(access: Access, visit: &Visit) -> Result<()> {
    let Some(least) = access else { return Ok(()) };
    permit(visit.you()?.title() >= least, least.who_may())
}
