//! Extracts all that a handler needs from an HTTP request, so that the handler can run on another thread.

use axum::body::Bytes;
use axum::extract::{FromRequest, OriginalUri, RawPathParams, Request};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form, Json, RequestExt};
use faracre_tables::{ClientInfo, Language};
use faracre_transport::api::{ErrorResponse, MAX_BODY_BYTES};

use super::fields::FormFields;
use crate::error::{AppError, Result};

/// Each route is served twice: as a page, and under `/api` as JSON.
#[derive(Clone, Copy, PartialEq)]
pub enum ResponseFormat {
    Html,
    Json,
}

impl ResponseFormat {
    /// The API ignores cookies, so it doesn't see a choice that was made on a page.
    pub(super) fn language(self, headers: &HeaderMap) -> Language {
        match self {
            Self::Html => Language::for_page(headers),
            Self::Json => Language::from_accept_language(headers),
        }
    }

    /// Names the headers that [`Self::language`] reads.
    pub(super) fn vary(self) -> &'static str {
        match self {
            Self::Html => Language::PAGE_VARY,
            Self::Json => "Accept-Language",
        }
    }

    /// Answers without a template, for JSON or for a request that never got as far as a page.
    pub(super) fn error_response(self, error: &AppError, language: Language) -> Response {
        let message = error.message.translate(language);
        match self {
            Self::Html => (error.status, message).into_response(),
            Self::Json => {
                (error.status, Json(ErrorResponse { error: message, refusal: None })).into_response()
            }
        }
    }
}

pub struct ParsedRequest {
    pub format: ResponseFormat,
    pub client: ClientInfo,
    pub path: String,
    pub query: String,
    pub language: Language,
    pub headers: HeaderMap,
    pub fields: FormFields,
}

impl<S: Send + Sync> FromRequest<S> for ParsedRequest {
    type Rejection = Response;

    async fn from_request(mut request: Request, _: &S) -> std::result::Result<Self, Response> {
        let (Extension(format), Extension(client), OriginalUri(uri), parameters, headers) =
            request.extract_parts::<(Extension<ResponseFormat>, _, _, RawPathParams, HeaderMap)>().await?;
        let language = format.language(&headers);
        let fields =
            read_fields(request, format).await.map_err(|error| format.error_response(&error, language))?;
        let chosen = Language::from_tag(fields.text("language")).filter(|_| format == ResponseFormat::Html);
        Ok(Self {
            format,
            client,
            path: uri.path().into(),
            query: uri.query().unwrap_or_default().into(),
            language: chosen.unwrap_or(language),
            headers,
            fields: fields.with_path_parameters(&parameters),
        })
    }
}

async fn read_fields(request: Request, format: ResponseFormat) -> Result<FormFields> {
    let too_large =
        || AppError::new(StatusCode::PAYLOAD_TOO_LARGE, text!("error-too-large", most = MAX_BODY_BYTES));
    if format == ResponseFormat::Json && request.method() == Method::POST {
        FormFields::from_json(&request.extract::<Bytes, _>().await.map_err(|_| too_large())?)
    } else {
        // For a GET, `Form` reads the query.
        request.extract().await.map(|Form(fields)| fields).map_err(|_| too_large())
    }
}
