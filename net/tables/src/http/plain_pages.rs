//! Renders the plain pages that a browser gets when there is no game to show.
//!
//! The game's Host serves them too, and has none of the community server's Fluent files, so their few texts are here.

use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, VARY};
use axum::response::{Html, IntoResponse, Response};
use faracre_transport::Code;

use crate::language::Language;

const NO_WEB_GAME_HINT: [&str; 3] = [
    "To offer the game in a browser, the host uses a release package, or starts it with \
     <code>cargo xtask serve</code> or <code>cargo xtask host</code>.",
    "Pour proposer le jeu dans un navigateur, l'hébergeur prend un paquet publié, ou le lance avec \
     <code>cargo xtask serve</code> ou <code>cargo xtask host</code>.",
    "Um das Spiel im Browser anzubieten, nimmt der Betreiber ein fertiges Paket oder startet es mit \
     <code>cargo xtask serve</code> oder <code>cargo xtask host</code>.",
];

pub fn front_page(language: Language, has_lobby: bool) -> Response {
    let headline =
        ["This server hosts Far Acre", "Ce serveur héberge Far Acre", "Auf diesem Server läuft Far Acre"];
    let how = language.pick([
        "Choose <b>Join a game</b> in the game, and give it this address to open a table here.",
        "Dans le jeu, choisis <b>Rejoindre une partie</b> et donne cette adresse pour ouvrir une table ici.",
        "Wähl im Spiel <b>Spiel beitreten</b> und gib diese Adresse an, um hier einen Tisch zu eröffnen.",
    ]);
    let lobby = language.pick([
        r#" <a href="lobby">The lobby</a> lists its games and players."#,
        r#" <a href="lobby">Le salon</a> présente ses parties et ses joueurs."#,
        r#" <a href="lobby">Die Lobby</a> zeigt seine Spiele und Spieler."#,
    ]);
    let text =
        format!("{how}{}</p><p>{}", if has_lobby { lobby } else { "" }, language.pick(NO_WEB_GAME_HINT));
    render_page(language, StatusCode::OK, language.pick(headline), &text)
}

pub fn invitation_page(language: Language, code: Code) -> Response {
    let headline =
        language.pick(["You are invited to table", "On t'invite à la table", "Einladung an den Tisch"]);
    let how = language.pick([
        "Open Far Acre, choose <b>Join a game</b>, and paste this page's address.",
        "Ouvre Far Acre, choisis <b>Rejoindre une partie</b> et colle l'adresse de cette page.",
        "Öffne Far Acre, wähl <b>Spiel beitreten</b> und füge die Adresse dieser Seite ein.",
    ]);
    let text = format!("{how}</p><p>{}", language.pick(NO_WEB_GAME_HINT));
    render_page(language, StatusCode::OK, &format!("{headline} {code}"), &text)
}

pub fn no_such_table_page(language: Language) -> Response {
    let headline = ["This table has closed", "Cette table a fermé", "Dieser Tisch ist geschlossen"];
    let text = [
        "Ask your friend for a new link.",
        "Demande un nouveau lien à ton ami.",
        "Bitte deinen Freund um einen neuen Link.",
    ];
    render_page(language, StatusCode::NOT_FOUND, language.pick(headline), language.pick(text))
}

pub fn too_many_wrong_links_page(language: Language) -> Response {
    let headline = ["Not just now", "Pas pour l'instant", "Gerade nicht"];
    let text = [
        "Too many wrong links have come from your address. Wait a minute, and try again.",
        "Trop de liens erronés sont venus de ton adresse. Attends une minute, puis réessaie.",
        "Von deiner Adresse kamen zu viele falsche Links. Warte eine Minute und versuch es noch einmal.",
    ];
    render_page(language, StatusCode::TOO_MANY_REQUESTS, language.pick(headline), language.pick(text))
}

/// `depth` is how many folders deep the address is. The link is relative, because a proxy may have put the server at
/// any path.
pub fn unknown_address_page(
    language: Language,
    status: StatusCode,
    depth: usize,
    home_page: &str,
) -> Response {
    let (headline, text) = language.pick(if status == StatusCode::NOT_FOUND {
        [
            ("Nothing here", "There is no page at this address."),
            ("Rien ici", "Il n'y a pas de page à cette adresse."),
            ("Hier ist nichts", "Unter dieser Adresse gibt es keine Seite."),
        ]
    } else {
        [
            (
                "That didn't work",
                "This address can't be used that way. It may be a form's, and not a page's.",
            ),
            (
                "Ça n'a pas marché",
                "Cette adresse ne s'utilise pas ainsi. C'est peut-être celle d'un formulaire.",
            ),
            (
                "Das hat nicht geklappt",
                "So lässt sich diese Adresse nicht nutzen. Sie gehört wohl zu einem Formular.",
            ),
        ]
    });
    let label = language.pick(["Go to Far Acre", "Aller à Far Acre", "Zu Far Acre"]);
    let link = format!(r#"<a href="./{}{home_page}">{label}</a>"#, "../".repeat(depth));
    render_page(language, status, headline, &format!("{text}</p><p>{link}"))
}

/// The arguments are not escaped, so they must never hold anything that a user wrote.
fn render_page(language: Language, status: StatusCode, headline: &str, text: &str) -> Response {
    let logo = include_str!("../../../../assets/art/title/logo.svg");
    let palette = include_str!("../../../../assets/palette.css");
    let page = include_str!("page.html").replace("{palette}", palette).replace("{logo}", logo);
    let page =
        page.replace("{language}", language.tag()).replace("{headline}", headline).replace("{text}", text);
    let headers = [
        (CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"),
        (VARY, Language::PAGE_VARY),
    ];
    (status, headers, Html(page)).into_response()
}
