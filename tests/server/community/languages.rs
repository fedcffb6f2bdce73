//! Tests that pages and errors come in the reader's language.

use serde_json::Value;

use super::browser::Browser;
use super::{TestCommunity, VISITOR};
use crate::server::http::get;

#[test]
fn pages_and_api_errors_come_in_french_and_german() {
    let community = TestCommunity::start();
    for (tag, heading, error, nothing_here) in [
        ("fr", "Tables ouvertes", "Connecte-toi d'abord.", "Rien ici"),
        ("de", "Offene Tische", "Melde dich zuerst an.", "Hier ist nichts"),
    ] {
        let fetch =
            |path| get(&community.server, path, &format!("Accept-Language: es, {tag};q=0.9, en;q=0.8"));
        for (path, words) in [("/lobby", heading), ("/no/such/page", nothing_here)] {
            let answer = fetch(path);
            assert_eq!(answer.header("vary"), Some("Accept-Language, Cookie"));
            let page = answer.text();
            assert!(page.contains(&format!(r#"<html lang="{tag}">"#)) && page.contains(words), "{page}");
        }
        let json = |path| serde_json::from_slice::<Value>(&fetch(path).body()).unwrap();
        assert_eq!(json("/api/inbox")["error"], error);
        assert_eq!(json("/api/top/duel"), community.get(VISITOR, "/top/duel"));
    }

    // The footer's choice is remembered, and comes before the browser's own language. The API ignores it.
    let mut browser = Browser::new(&community, VISITOR);
    assert!(browser.get_page_html("/lobby").contains(r#"href="lobby?language=de""#));
    assert!(browser.get_page_html("/lobby?language=de").contains("Offene Tische"));
    assert!(browser.send("GET /lobby", "Accept-Language: fr", "").text().contains("Offene Tische"));
    assert!(browser.send("GET /api/inbox", "", "").text().contains("Sign in first."));
}
