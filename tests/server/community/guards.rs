//! Other sites, cookies, limits, and secrets.

use std::fs;
use std::path::Path;

use faracre_lab::Visitor;
use faracre_lockstep::protocol::Token;
use serde_json::{Value, json};

use super::browser::Browser;
use super::{Club, GUEST, PASSWORD, each, http, text};

#[test]
fn a_form_needs_its_own_browsers_proof_and_this_site() {
    let club = Club::start();
    let mut browser = Browser::of(&club, &club.owner);
    let (own, anothers) = (browser.proof(), Browser::of(&club, &club.owner).proof());
    let forms = [
        ("", "Sec-Fetch-Site: same-origin", 403),
        (&*anothers, "Sec-Fetch-Site: same-origin", 403),
        (&own, "Sec-Fetch-Site: cross-site", 403),
        (&own, "Sec-Fetch-Site: same-site", 403),
        (&own, "Origin: http://elsewhere.test", 403),
        (&own, "Origin: null", 403),
        (&own, "Origin: http://test", 303),
    ];
    for (proof, header, status) in forms {
        assert_eq!(
            browser.send("POST /chat", header, &format!("proof={proof}&message=Hi")).status,
            status,
            "{header}"
        );
    }
    assert_eq!(browser.send("POST /api/chat", "", r#"{"message": "Hi"}"#).status, 401);
    assert_eq!(browser.send("GET /chat?message=Hi", "", "").status, 405);
    assert_eq!(each(&club.get(GUEST, "/lobby")["chat"], "text"), ["Hi"]);
}

#[test]
fn another_site_gets_a_guests_ticket_and_cannot_open_our_pages_socket() {
    let club = Club::start();
    let code = club.open(&club.owner, json!({"class": club.sprint}));
    let mut browser = Browser::of(&club, &club.owner);
    let mut pass = |number: u8, site: &str| {
        let application = json!(Visitor::application("Stranger", Token([number; 16]))).to_string();
        let ticket =
            browser.send(&format!("POST /t/{code}/ticket"), &format!("Origin: {site}"), &application);
        text(&serde_json::from_slice::<Value>(&ticket.body()).unwrap()["pass"])
    };
    let people = || club.get(GUEST, &format!("/tables/{code}"))["table"]["people"].clone();
    pass(1, "http://elsewhere.test");
    assert_eq!(people(), json!(["Stranger"]));
    let ours = pass(2, "http://test");
    assert!(people().as_array().unwrap().contains(&json!("Owner")));
    let upgrade = "Connection: upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    let open = |site: &str| {
        http::get(&club.server, &format!("/t/{code}/socket/{ours}"), &format!("{upgrade}\nOrigin: {site}"))
            .status
    };
    assert_eq!(["http://elsewhere.test", "http://test"].map(open), [403, 101]);
}

#[test]
fn pages_have_a_policy_and_safe_cookies() {
    let club = Club::start();
    for path in ["/lobby", "/players/99", "/account", "/api/lobby"] {
        let page = http::get(&club.server, path, "");
        let policy = page.header("content-security-policy").unwrap();
        assert!(
            policy.contains("default-src 'none'")
                && policy.contains("frame-ancestors 'none'")
                && !policy.contains("unsafe")
        );
        assert_eq!(
            [page.header("x-content-type-options"), page.header("cache-control")],
            [Some("nosniff"), Some("no-store")]
        );
    }
    let cookies = Browser::of(&club, GUEST).submit("/sign-up", "name=Ada&password=long+enough").cookies();
    assert!(
        cookies.len() >= 2 && cookies.iter().all(|cookie| cookie.ends_with("; HttpOnly; SameSite=Lax")),
        "{cookies:?}"
    );
    let cookies = http::get(&club.server, "/lobby", "X-Forwarded-Proto: https").cookies();
    assert!(cookies[0].starts_with("__Host-") && cookies[0].ends_with("; Secure"), "{cookies:?}");
}

#[test]
fn sign_ups_sign_ins_and_tables_are_limited_for_each_address_that_a_trusted_proxy_names() {
    let limits = "sign_ups_an_hour = 2\nsign_ins_a_minute = 1\ntables_an_hour = 2";
    let (club, trustless) =
        (Club::with_config(limits), Club::with_config(&format!("{limits}\ntrusted_proxies = []")));
    // The first address is the caller's own claim, and the second the proxy's.
    let from = |club: &Club, caller: u8, path: &str, body: Value| {
        let header = format!(
            "X-Forwarded-For: 198.51.100.{}, 192.0.2.{caller}\nX-Forwarded-Proto: https",
            faracre_transport::random::<1>()[0]
        );
        http::send(&club.server, &format!("POST /api{path}"), &header, &body.to_string()).status
    };
    let sign_up =
        |club, (caller, name)| from(club, caller, "/sign-up", json!({"name": name, "password": PASSWORD}));
    assert_eq!([(1, "A"), (1, "B"), (1, "C"), (2, "D")].map(|who| sign_up(&club, who)), [200, 200, 429, 200]);
    assert_eq!([(1, "A"), (2, "B")].map(|who| sign_up(&trustless, who)), [200, 429]);
    let guess = |caller| from(&club, caller, "/sign-in", json!({"name": "A", "password": "a guess"}));
    assert_eq!([1, 1, 2].map(guess), [403, 429, 403]);
    assert!((3..30).map(guess).any(|status| status == 429), "one account took guesses from every address");
    let open = |caller| from(&club, caller, "/tables", json!({"class": 1, "is_private": true}));
    assert_eq!([1, 1, 1, 2].map(open), [200, 200, 429, 200]);
}

#[test]
fn bodies_and_floods_are_limited() {
    let club = Club::start();
    club.refuses(&club.owner, "/chat", json!({"message": "a".repeat(96 << 10)}), 413, "at most");
    club.refuses(&club.owner, "/chat", json!({"message": "a".repeat(201)}), 400, "200 characters");
    club.refuses(&club.owner, "/chat", json!(["Hi"]), 400, "JSON object");
    let statuses: Vec<_> =
        (0..30).map(|_| club.call(&club.owner, "POST /chat", json!({"message": "Hi"})).0).collect();
    assert!(statuses.starts_with(&[200; 5]) && statuses.contains(&429), "{statuses:?}");
}

fn all_bytes(folder: &Path) -> Vec<u8> {
    let read = |path: &Path| if path.is_dir() { all_bytes(path) } else { fs::read(path).unwrap_or_default() };
    fs::read_dir(folder).unwrap().flat_map(|file| read(&file.unwrap().path())).collect()
}

#[test]
fn no_password_or_token_is_kept_logged_or_exported_in_the_clear() {
    let club = Club::start();
    let ada = club.sign_up("Ada");
    club.refuses(GUEST, "/sign-in", json!({"name": "Ada", "password": "a mistyped one"}), 403, "wrong");
    let code = club.open(&ada, json!({"class": club.sprint, "people": 1, "password": "the table's word"}));
    club.result(&club.party(&[&ada], &code).finish());
    club.chore("backup", json!({}));
    let mut kept = all_bytes(club.server.folder.path());
    kept.extend(club.server.process.log().bytes());
    let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    assert!(holds(&kept, b"$argon2id$"));
    let shown = [
        club.post(&ada, "/account/export", json!({})),
        club.get(&club.owner, "/admin"),
        club.get(&club.owner, &format!("/players/{}", ada.id)),
    ];
    let shown = json!(shown).to_string();
    assert!(!shown.contains("argon2"));
    kept.extend(shown.bytes());
    let token = ada.token.parse::<Token>().unwrap().0;
    for secret in [PASSWORD.as_bytes(), b"a mistyped one", b"the table's word", ada.token.as_bytes(), &token]
    {
        assert!(!holds(&kept, secret), "{}", String::from_utf8_lossy(secret));
    }
}

#[test]
fn a_strangers_guesses_do_not_lock_the_holder_out() {
    let club = Club::with_config("sign_ins_a_minute = 100");
    club.sign_up("Ada");
    let sign_in = |caller: u8, password: &str| {
        let body = json!({"name": "Ada", "password": password}).to_string();
        http::send(
            &club.server,
            "POST /api/sign-in",
            &format!("X-Forwarded-For: 192.0.2.{caller}\nX-Forwarded-Proto: https"),
            &body,
        )
        .status
    };
    assert!((0..40).any(|_| sign_in(2, "a guess") == 429));
    assert_eq!(sign_in(1, PASSWORD), 200);
}
