//! What a handler answers, and the headers that go with it.

use askama::Template;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, LOCATION, REFERRER_POLICY,
    SET_COOKIE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderName, StatusCode};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};

use super::Visit;
use super::cookies::NOTICE;
use crate::accounts::Role;
use crate::problem::{Problem, Result};

const GUARDS: [(HeaderName, &str); 4] = [
    (
        CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; font-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'",
    ),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (REFERRER_POLICY, "same-origin"),
    (CACHE_CONTROL, "no-store"),
];

/// Shows a template with these fields, which are also the route's JSON. So it is given nothing that its reader may not see.
macro_rules! page {
    ($visit:expr, $template:tt, $title:expr, { $($(#[$note:meta])* $field:ident: $kind:ty = $value:expr,)* }) => {{
        #[allow(unused_imports)]
        use $crate::{accounts::Role, text};

        #[derive(askama::Template, serde::Serialize)]
        #[template(path = $template)]
        struct Page<'a> {
            #[serde(skip)]
            #[allow(dead_code)]
            visit: &'a $crate::web::Visit<'a>,
            $($(#[$note])* $field: $kind,)*
        }
        let title = String::from($title);
        let page = Page { visit: $visit, $($field: $value,)* };
        $crate::web::Reply::page(page.visit, &title, &page)
    }};
}

pub enum Reply {
    Html(String),
    Json(Value),
    /// After a form: where to, what to say there, and what else the API tells.
    Go {
        page: String,
        notice: String,
        more: Value,
    },
    Download {
        name: String,
        kind: &'static str,
        bytes: Vec<u8>,
    },
    Plain(StatusCode, String),
}

#[derive(Template)]
#[template(path = "frame.html")]
struct Frame<'a> {
    visit: &'a Visit<'a>,
    title: &'a str,
    notice: Option<String>,
    unread: i64,
    content: String,
}

impl Reply {
    pub fn page(visit: &Visit, title: &str, page: &(impl Template + Serialize)) -> Result<Self> {
        if visit.is_api {
            return serde_json::to_value(page).map(Self::Json).map_err(Problem::bug);
        }
        let notice =
            visit.caller.jar.get(NOTICE).and_then(|text| form_urlencoded::parse(text.as_bytes()).next());
        let frame = Frame {
            visit,
            title,
            notice: notice.map(|(text, _)| text.into_owned()),
            unread: visit.you().map_or(Ok(0), |you| crate::talk::unread(visit.db, you))?,
            content: page.render().map_err(Problem::bug)?,
        };
        frame.render().map(Self::Html).map_err(Problem::bug)
    }

    /// `page` is from the server's root.
    pub fn go(page: impl Into<String>, notice: impl Into<String>) -> Result<Self> {
        Self::go_with(page, notice, json!({}))
    }

    pub fn go_with(page: impl Into<String>, notice: impl Into<String>, more: Value) -> Result<Self> {
        Ok(Self::Go { page: page.into(), notice: notice.into(), more })
    }

    pub(super) fn problem(visit: &Visit, problem: &Problem) -> Self {
        let (wants_sign_in, is_missing) =
            (problem.status == StatusCode::UNAUTHORIZED, problem.status == StatusCode::NOT_FOUND);
        let title = if is_missing { "Nothing here" } else { "That didn't work" };
        match page!(visit, "problem.html", title, { wants_sign_in: bool = wants_sign_in, }) {
            _ if visit.is_api => Self::Json(as_json(problem)),
            page => page.unwrap_or_else(|_| Self::Plain(problem.status, problem.text.clone())),
        }
    }

    pub(super) fn into_response(self, visit: &Visit) -> Response {
        let jar = &visit.caller.jar;
        let mut cookies = if visit.is_api { Vec::new() } else { jar.changes.clone() };
        let status = visit.problem.as_ref().map_or(StatusCode::OK, |problem| problem.status);
        let response = match self {
            Self::Html(page) => {
                cookies.extend(jar.get(NOTICE).and_then(|_| jar.cookie(NOTICE, "", 0)));
                (status, Html(page)).into_response()
            }
            Self::Json(value) => (status, axum::Json(value)).into_response(),
            Self::Go { page, mut more, .. } if visit.is_api => {
                more["next"] = page.into();
                axum::Json(more).into_response()
            }
            Self::Go { page, notice, .. } => {
                cookies.extend(jar.cookie(
                    NOTICE,
                    &form_urlencoded::byte_serialize(notice.as_bytes()).collect::<String>(),
                    30,
                ));
                (StatusCode::SEE_OTHER, [(LOCATION, format!("{}{page}", visit.root()))]).into_response()
            }
            Self::Download { name, kind, bytes } => {
                let headers = [
                    (CONTENT_TYPE, kind.into()),
                    (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
                ];
                (headers, bytes).into_response()
            }
            Self::Plain(status, text) => (status, text).into_response(),
        };
        (GUARDS, AppendHeaders(cookies.into_iter().map(|cookie| (SET_COOKIE, cookie))), response)
            .into_response()
    }
}

fn as_json(problem: &Problem) -> Value {
    json!(faracre_transport::api::Problem { error: problem.text.clone(), refusal: None })
}

/// For a request that never got as far as a page.
pub fn bare(problem: &Problem, is_api: bool) -> Response {
    let body = if is_api {
        axum::Json(as_json(problem)).into_response()
    } else {
        problem.text.clone().into_response()
    };
    (problem.status, GUARDS, body).into_response()
}
