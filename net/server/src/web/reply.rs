//! Defines what a handler answers, and turns that into a page or JSON.

use std::time::Duration;

use askama::Template;
use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{Html, IntoResponse, Response};
use faracre_tables::Language;
use serde::Serialize;
use serde_json::{Value, json};

use super::context::RequestContext;
use super::cookies::{NOTICE_COOKIE, ONE_YEAR};
use super::request::ResponseFormat;
use crate::error::{AppError, Result};
use crate::i18n::{Text, Translate};
use crate::model::messages;
use crate::model::role::AccountRole;

const NOTICE_LIFETIME: Duration = Duration::from_secs(30);

/// Renders a template with these fields. The fields are also the route's JSON, so they must hold nothing that the
/// caller may not see.
macro_rules! page {
    ($context:expr, $template:tt, $title:expr, { $($(#[$attribute:meta])* $field:ident: $kind:ty = $value:expr,)* }) => {{
        #[allow(unused_imports)]
        use {$crate::display, $crate::i18n::Translate, $crate::model::role::AccountRole};

        #[derive(askama::Template, serde::Serialize)]
        #[template(path = $template)]
        struct Page<'a> {
            #[serde(skip)]
            #[allow(dead_code)]
            context: &'a $crate::web::RequestContext<'a>,
            $($(#[$attribute])* $field: $kind,)*
        }
        impl Translate for Page<'_> {
            fn language(&self) -> faracre_tables::Language {
                self.context.language
            }
        }
        let title = $crate::i18n::ToText::to_text(&$title);
        let page = Page { context: $context, $($field: $value,)* };
        $crate::web::Reply::page(page.context, &title, &page)
    }};
}

pub enum Reply {
    Html(String),
    Json(Value),
    /// A browser is sent to `page`, which shows `notice`. The API gives `json`, with `page` added as `next`.
    Redirect {
        page: String,
        notice: Option<Text>,
        json: Value,
    },
    Download {
        name: String,
        content_type: &'static str,
        bytes: Vec<u8>,
    },
    Raw(Response),
}

/// The header and footer that go round every page.
#[derive(Template)]
#[template(path = "frame.html")]
struct PageFrame<'a> {
    context: &'a RequestContext<'a>,
    title: &'a Text,
    notice: Option<&'a str>,
    unread: i64,
    content: String,
}

impl Translate for PageFrame<'_> {
    fn language(&self) -> Language {
        self.context.language
    }
}

impl Reply {
    pub fn page(context: &RequestContext, title: &Text, page: &(impl Template + Serialize)) -> Result<Self> {
        if context.is_api {
            return serde_json::to_value(page).map(Self::Json).map_err(AppError::internal);
        }
        let frame = PageFrame {
            context,
            title,
            notice: context.caller.cookies.get(NOTICE_COOKIE).filter(|notice| !notice.is_empty()),
            unread: context
                .caller
                .account
                .as_ref()
                .map_or(Ok(0), |you| messages::unread_count(context.db, you))?,
            content: page.render().map_err(AppError::internal)?,
        };
        frame.render().map(Self::Html).map_err(AppError::internal)
    }

    /// `page` is relative to the server's root.
    pub fn redirect(page: impl Into<String>, notice: impl Into<Option<Text>>) -> Result<Self> {
        Self::redirect_with(page, notice, json!({}))
    }

    pub fn redirect_with(
        page: impl Into<String>,
        notice: impl Into<Option<Text>>,
        json: Value,
    ) -> Result<Self> {
        Ok(Self::Redirect { page: page.into(), notice: notice.into(), json })
    }

    pub(super) fn error_page(context: &RequestContext, error: &AppError) -> Self {
        let wants_sign_in = error.status == StatusCode::UNAUTHORIZED;
        let title = if error.status == StatusCode::NOT_FOUND {
            text!("title-not-found")
        } else {
            text!("title-failed")
        };
        page!(context, "problem.html", title, { wants_sign_in: bool = wants_sign_in, })
            .unwrap_or_else(|_| Self::Raw(ResponseFormat::Html.error_response(error, context.language)))
    }

    pub(super) fn into_response(self, context: &RequestContext) -> Response {
        let mut cookies = context.caller.cookies.clone();
        if context.fields.text("language") == context.language.tag() {
            cookies.set(Language::COOKIE, context.language.tag(), ONE_YEAR);
        }
        let response = match self {
            Self::Html(page) => {
                if cookies.get(NOTICE_COOKIE).is_some() {
                    cookies.set(NOTICE_COOKIE, "", NOTICE_LIFETIME);
                }
                (context.error.as_ref().map_or(StatusCode::OK, |error| error.status), Html(page))
                    .into_response()
            }
            Self::Json(json) => Json(json).into_response(),
            Self::Redirect { page, mut json, .. } if context.is_api => {
                json["next"] = page.into();
                Json(json).into_response()
            }
            Self::Redirect { page, notice, .. } => {
                let notice = notice.map(|notice| notice.translate(context.language)).unwrap_or_default();
                cookies.set(NOTICE_COOKIE, &notice, NOTICE_LIFETIME);
                axum::response::Redirect::to(&format!("{}{page}", context.root_url())).into_response()
            }
            Self::Download { name, content_type, bytes } => {
                let disposition = format!("attachment; filename=\"{name}\"");
                ([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, &disposition)], bytes).into_response()
            }
            Self::Raw(response) => response,
        };
        if context.is_api { response } else { (cookies.changes(), response).into_response() }
    }
}
