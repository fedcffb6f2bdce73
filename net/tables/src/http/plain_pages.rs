//! Renders the plain pages that a browser gets when there is no game to show.

use axum::http::StatusCode;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{Html, IntoResponse, Response};
use faracre_transport::Code;

const NO_WEB_GAME_HINT: &str = "To offer the game in a browser, the host starts it with <code>cargo xtask serve</code> \
                           or <code>cargo xtask host</code>.";

pub fn front_page(has_lobby: bool) -> Response {
    let lobby = if has_lobby { r#" <a href="lobby">The lobby</a> lists its games and players."# } else { "" };
    let how = "Choose <b>Join a game</b> in the game, and give it this address to open a table here.";
    render_page(
        StatusCode::OK,
        "This server hosts Far Acre",
        &format!("{how}{lobby}</p><p>{NO_WEB_GAME_HINT}"),
    )
}

pub fn invitation_page(code: Code) -> Response {
    let how = "Open Far Acre, choose <b>Join a game</b>, and paste this page's address.";
    render_page(
        StatusCode::OK,
        &format!("You are invited to table {code}"),
        &format!("{how}</p><p>{NO_WEB_GAME_HINT}"),
    )
}

pub fn no_such_table_page() -> Response {
    render_page(StatusCode::NOT_FOUND, "This table has closed", "Ask your friend for a new link.")
}

pub fn too_many_wrong_links_page() -> Response {
    let text = "Too many wrong links have come from your address. Wait a minute, and try again.";
    render_page(StatusCode::TOO_MANY_REQUESTS, "Not just now", text)
}

/// `depth` is how many folders deep the address is. The link is relative, because a proxy may have put the server at
/// any path.
pub fn unknown_address_page(status: StatusCode, depth: usize, home_page: &str) -> Response {
    let (headline, text) = if status == StatusCode::NOT_FOUND {
        ("Nothing here", "There is no page at this address.")
    } else {
        ("That didn't work", "This address can't be used that way. It may be a form's, and not a page's.")
    };
    let link = format!(r#"<a href="./{}{home_page}">Go to Far Acre</a>"#, "../".repeat(depth));
    render_page(status, headline, &format!("{text}</p><p>{link}"))
}

/// The arguments are not escaped, so they must never hold anything that a user wrote.
fn render_page(status: StatusCode, headline: &str, text: &str) -> Response {
    let logo = include_str!("../../../../assets/art/title/logo.svg");
    let palette = include_str!("../../../../assets/palette.css");
    let page = include_str!("page.html").replace("{palette}", palette).replace("{logo}", logo);
    let policy =
        [(CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")];
    (status, policy, Html(page.replace("{headline}", headline).replace("{text}", text))).into_response()
}
