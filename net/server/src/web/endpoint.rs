//! Makes an axum route of a blocking handler, which then runs on a worker thread behind the guards.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use axum::routing::{MethodFilter, MethodRouter, on};
use faracre_tables::WorkQueue;

use super::caller::{Caller, is_same_site};
use super::context::RequestContext;
use super::repeated_forms::{FormSubmission, RepeatedForms};
use super::reply::Reply;
use super::request::{ParsedRequest, ResponseFormat};
use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_allowed};
use crate::model::account_facts;
use crate::model::role::AccountRole;
use crate::state::AppState;

type Handler = fn(&mut RequestContext) -> Result<Reply>;
type Route = MethodRouter<Arc<WebState>>;

/// The lowest role that may use a route, or `None` if visitors may too.
pub type MinimumRole = Option<AccountRole>;

pub struct WebState {
    pub(super) app: Arc<AppState>,
    page_queue: WorkQueue,
    // Each form queue has one worker, so that a repeated form finds its first sending done.
    form_queue: WorkQueue,
    slow_form_queue: WorkQueue,
    rules_form_queue: WorkQueue,
    repeated_forms: RepeatedForms,
}

impl WebState {
    pub fn new(app: Arc<AppState>) -> Self {
        Self {
            app,
            page_queue: WorkQueue::new("pages", 4),
            form_queue: WorkQueue::new("forms", 1),
            slow_form_queue: WorkQueue::new("slow forms", 1),
            rules_form_queue: WorkQueue::new("rule forms", 1),
            repeated_forms: RepeatedForms::default(),
        }
    }
}

/// Routes a GET.
pub fn page_route(access: MinimumRole, handler: Handler) -> Route {
    Endpoint { access, handler, form_page: None, is_transaction: false }.into_route(|web| &web.page_queue)
}

/// Routes a POST that runs as one transaction. If it is refused, `form_page` is shown again with the reason.
pub fn form_route(access: MinimumRole, handler: Handler, form_page: Handler) -> Route {
    Endpoint { access, handler, form_page: Some(form_page), is_transaction: true }
        .into_route(|web| &web.form_queue)
}

/// Routes a POST that hashes a password or is otherwise slow. Its handler starts its own transactions, and keeps them
/// short.
pub fn slow_form_route(access: MinimumRole, handler: Handler, form_page: Handler) -> Route {
    Endpoint { access, handler, form_page: Some(form_page), is_transaction: false }
        .into_route(|web| &web.slow_form_queue)
}

/// Routes a slow POST that may have a rule file to check. It has its own queue, so that no sign-in waits behind it.
pub fn rules_form_route(access: MinimumRole, handler: Handler, form_page: Handler) -> Route {
    Endpoint { access, handler, form_page: Some(form_page), is_transaction: false }
        .into_route(|web| &web.rules_form_queue)
}

#[derive(Clone, Copy)]
struct Endpoint {
    access: MinimumRole,
    handler: Handler,
    /// Every POST has one, and no GET does.
    form_page: Option<Handler>,
    is_transaction: bool,
}

impl Endpoint {
    fn is_post(self) -> bool {
        self.form_page.is_some()
    }

    fn into_route(self, queue: fn(&WebState) -> &WorkQueue) -> Route {
        let serve = async move |State(web): State<Arc<WebState>>,
                                route: axum::extract::MatchedPath,
                                request: ParsedRequest| {
            let (format, language, shared) = (request.format, request.language, web.clone());
            let respond = move || {
                self.respond(&shared, route.as_str(), request)
                    .map_err(|error| error.log_if_server_fault(route.as_str()))
            };
            let response = queue(&web).run(respond).await.unwrap_or_else(|error| Err(error.into()));
            response.unwrap_or_else(|error| format.error_response(&error, language))
        };
        on(if self.is_post() { MethodFilter::POST } else { MethodFilter::GET }, serve)
    }

    fn respond(self, web: &WebState, route: &str, request: ParsedRequest) -> Result<Response> {
        let ParsedRequest { format, client, path, query, language, headers, fields } = request;
        let (db, is_api, is_same_site) =
            (web.app.pool.get()?, format == ResponseFormat::Json, is_same_site(&headers));
        let submission =
            (self.is_post() && !is_api && is_same_site).then(|| FormSubmission::new(&path, &fields));
        if let Some(response) =
            submission.and_then(|submission| web.repeated_forms.earlier_response(submission))
        {
            return Ok(response);
        }
        let identify = if is_api { Caller::from_api_request } else { Caller::from_browser_request };
        let mut context = RequestContext {
            state: &web.app,
            db: &db,
            client,
            caller: identify(&db, &headers)?,
            fields,
            path: path.trim_start_matches('/'),
            query: &query,
            language,
            is_api,
            is_post: self.is_post(),
            error: None,
            follow_ups: Default::default(),
        };
        let outcome = self
            .check_caller_may_proceed(&context, is_same_site)
            .and_then(|()| self.run_handler(&mut context, route));
        let reply = match outcome.map_err(|error| error.log_if_server_fault(route)) {
            Ok(reply) => reply,
            Err(error) if is_api => return Ok(format.error_response(&error, language)),
            Err(error) => self.error_page(&mut context, error),
        };
        let response = reply.into_response(&context);
        submission.into_iter().for_each(|submission| web.repeated_forms.remember(submission, &response));
        Ok(response)
    }

    fn check_caller_may_proceed(self, context: &RequestContext, is_same_site: bool) -> Result<()> {
        let RequestContext { caller, fields, .. } = context;
        if self.is_post() && !context.is_api {
            ensure_allowed(
                is_same_site && caller.is_valid_csrf_token(fields.text("proof")),
                text!("error-stale-form"),
            )?;
        }
        let has_password = fields.is_filled("password") || fields.is_filled("new_password");
        if let Some(why) = context.reason_passwords_are_refused().filter(|_| has_password) {
            return Err(AppError::forbidden(why));
        }
        self.check_role(context)?;
        match context.account_id() {
            Some(account) if self.is_post() => context.state.limits.changes.spend(account),
            _ => Ok(()),
        }
    }

    fn check_role(self, context: &RequestContext) -> Result<()> {
        let Some(lowest) = self.access else { return Ok(()) };
        ensure_allowed(context.require_account()?.effective_role() >= lowest, lowest.denial_message())
    }

    fn run_handler(self, context: &mut RequestContext, route: &str) -> Result<Reply> {
        if !self.is_post() {
            return (self.handler)(context);
        }
        let (db, state) = (context.db, context.state);
        let Some(_no_restore) = state.restore_lock.try_read() else {
            return Err(AppError::unavailable(text!("error-restoring")));
        };
        let mut run = || (self.handler)(context);
        let reply = if self.is_transaction { db.in_transaction(run) } else { run() };
        // The change is committed by now, so a failure here is only logged. The maintenance thread tries again.
        let log = |outcome: Result<()>| drop(outcome.map_err(|error| error.log_if_server_fault(route)));
        if reply.is_ok() {
            log(account_facts::save_latest_changes(db));
        }
        context.follow_ups.take().into_iter().for_each(|follow_up| log(follow_up(context, reply.is_ok())));
        reply
    }

    /// Shows the form again as it was filled in, if the caller may see it, and otherwise a page with only the error.
    fn error_page(self, context: &mut RequestContext, error: AppError) -> Reply {
        context.error = Some(error.clone());
        let form_page = self.form_page.filter(|_| self.check_role(context).is_ok());
        form_page.and_then(|show| show(context).ok()).unwrap_or_else(|| Reply::error_page(context, &error))
    }
}
