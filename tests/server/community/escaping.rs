//! Tests that whatever people write stays plain text.

use serde_json::{Value, json};

use super::browser::Browser;
use super::{ONE_ROUND_RULES, PASSWORD, TestCommunity, VISITOR};

const HOSTILE_NAME: &str = "<x>\"'&;--";
const TYPED_HOSTILE_TEXT: &str = "<x a='\"'>&lt;\u{1b}[2J\u{202e}\u{2067}\u{200f}\0\r\nforged";
const EXPECTED_CLEANED_TEXT: &str = "<x a='\"'>&lt;[2J forged";
const UNPRINTABLE_CHARS: [char; 6] = ['\u{1b}', '\u{202e}', '\u{2067}', '\u{200f}', '\0', '\r'];

#[test]
fn a_name_with_control_characters_or_direction_marks_is_refused() {
    let community = TestCommunity::start();
    for name in ["A\u{1b}da", "A\u{202e}da", "A\u{200f}da", "A\0da", "A\u{200b}da", " "] {
        assert_eq!(
            community.call_api(VISITOR, "POST /sign-up", json!({"name": name, "password": PASSWORD})).0,
            400,
            "{name:?}"
        );
    }
}

#[test]
fn markup_quotes_and_marks_stay_text_in_pages_logs_and_exports() {
    let community = TestCommunity::start();
    let (writer, owner) = (community.sign_up_with_role(HOSTILE_NAME, "administrator"), &community.owner);
    let write = |path: &str, fields: &[&str], mut body: Value| {
        fields.iter().for_each(|field| body[*field] = TYPED_HOSTILE_TEXT.into());
        community.post(&writer, path, body)
    };
    write("/account/profile", &["motto", "victory_line"], json!({}));
    write("/chat", &["message"], json!({}));
    write("/admin/broadcast", &["message"], json!({}));
    write("/news", &["headline", "text"], json!({}));
    write(&format!("/players/{}/whisper", owner.id), &["message"], json!({}));
    let class = json!({"rules": format!("{ONE_ROUND_RULES}\n# <x>\u{202e}"), "speed": 20, "is_listed": true});
    let class = write("/classes", &["name", "group"], class)["class"].clone();
    write("/tournaments", &["name", "description"], json!({"class": class}));
    write("/tournaments/1/join", &[], json!({}));
    write("/tournaments/1/entrant", &["team"], json!({"player": writer.id, "action": "team"}));
    community.post(owner, &format!("/players/{}/report", writer.id), json!({"reason": TYPED_HOSTILE_TEXT}));
    let played = community.open(&writer, json!({"class": class, "people": 2}));
    let game = community.join(&[&writer, owner], &played).run_to_end();
    community.fetch_result(&game);
    let table = super::as_string(&write("/tables", &["title"], json!({"class": class}))["code"]);

    let pages = format!(
        "/lobby /tables/new /tables/{table} /games /results/{game} /records /top/rating /top/colony /players /players/{} \
         /players?name=%22%3E%3Cx%3E /inbox /classes /tournaments /tournaments/1 /moderation /admin /admin/audit /news",
        writer.id
    );
    let (mut reader, mut author) = (Browser::new(&community, owner), Browser::new(&community, &writer));
    let mut pages: Vec<_> = pages.split(' ').map(|path| (path, reader.get_page_html(path))).collect();
    pages.push(("/account", author.get_page_html("/account")));
    pages.push(("a refused form", author.submit_form("/sign-up", "name=%22%3E%3Cx%3E").text()));
    for (path, page) in pages {
        assert!(
            page.contains("&#60;x") && !page.contains("<x") && !page.contains(UNPRINTABLE_CHARS),
            "{path}: {page}"
        );
    }
    let export = community.post(&writer, "/account/export", json!({}));
    assert_eq!(
        [&export["account"]["name"], &export["account"]["motto"], &export["messages"][0]["text"]],
        [HOSTILE_NAME, EXPECTED_CLEANED_TEXT, EXPECTED_CLEANED_TEXT]
    );
    let log = community.server.process.log();
    assert!(log.contains(&format!("{EXPECTED_CLEANED_TEXT:?}")) && !log.contains(UNPRINTABLE_CHARS), "{log}");
    assert!(log.lines().all(|line| line.starts_with("20")), "{log}");
}
