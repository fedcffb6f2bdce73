//! Serves the pages' stylesheet, script, typeface and pictures, which are all embedded in the program.

use axum::extract::{Path, RawQuery};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::manual::EMBEDDED_DOCS;
use crate::palette;

static EMBEDDED_ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

const STYLESHEET: &str = concat!(
    include_str!("../../../../assets/palette.css"),
    include_str!("../../../../web/community/pages.css")
);

/// Returns a file's content type and its bytes.
fn find_embedded_file(name: &str) -> Option<(&'static str, &'static [u8])> {
    let picture =
        || EMBEDDED_ART.get_file(name).or_else(|| EMBEDDED_DOCS.get_file(name)).map(|file| file.contents());
    Some(match (name, name.rsplit_once('.')?.1) {
        ("pages.css", _) => ("text/css; charset=utf-8", STYLESHEET.as_bytes()),
        ("live.js", _) => {
            ("text/javascript; charset=utf-8", include_bytes!("../../../../web/community/live.js"))
        }
        ("regular.ttf", _) => ("font/ttf", notosans::REGULAR_TTF),
        ("bold.ttf", _) => ("font/ttf", notosans::BOLD_TTF),
        (_, "svg") => ("image/svg+xml", picture()?),
        (_, "png") => ("image/png", picture()?),
        (_, "gif") => ("image/gif", picture()?),
        _ => return None,
    })
}

/// An SVG's query string is the number of the seat whose colour it is drawn in.
pub async fn serve_static_file(Path(name): Path<String>, RawQuery(query): RawQuery) -> Response {
    let Some((kind, bytes)) = find_embedded_file(&name) else {
        return (StatusCode::NOT_FOUND, "There is no such file.").into_response();
    };
    let headers = [
        (CONTENT_TYPE, kind),
        (CACHE_CONTROL, if kind == "font/ttf" { "public, max-age=31536000" } else { "public, max-age=3600" }),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'"),
    ];
    match query.filter(|_| kind == "image/svg+xml").and_then(|seat| palette::seat_colour(seat.parse().ok()?))
    {
        Some(colour) => {
            let tinted =
                String::from_utf8_lossy(bytes).replacen("<svg ", &format!("<svg color=\"{colour}\" "), 1);
            (headers, tinted).into_response()
        }
        None => (headers, bytes).into_response(),
    }
}
