//! Tests the guards against other sites, the cookies, the rate limits, and that secrets stay secret.

use std::fs;
use std::path::Path;

use faracre_lab::BotGuest;
use faracre_lockstep::protocol::Token;
use serde_json::{Value, json};

use super::browser::Browser;
use super::{PASSWORD, TestCommunity, VISITOR, as_string, field_of_each, http};

#[test]
fn a_form_needs_its_own_browsers_proof_and_this_site() {
    let community = TestCommunity::start();
    let mut browser = Browser::new(&community, &community.owner);
    let (own, anothers) = (browser.csrf_token(), Browser::new(&community, &community.owner).csrf_token());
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
    assert_eq!(field_of_each(&community.get(VISITOR, "/lobby")["chat"], "text"), ["Hi"]);
}

#[test]
fn another_site_gets_a_visitors_ticket_and_cannot_open_our_pages_socket() {
    let community = TestCommunity::start();
    let code = community.open(&community.owner, json!({"class": community.short_class}));
    let mut browser = Browser::new(&community, &community.owner);
    let mut pass = |number: u8, site: &str| {
        let join_request = json!(BotGuest::join_request("Stranger", Token([number; 16]))).to_string();
        let ticket =
            browser.send(&format!("POST /t/{code}/ticket"), &format!("Origin: {site}"), &join_request);
        as_string(&serde_json::from_slice::<Value>(&ticket.body()).unwrap()["pass"])
    };
    let people = || community.get(VISITOR, &format!("/tables/{code}"))["table"]["people"].clone();
    pass(1, "http://elsewhere.test");
    assert_eq!(people(), json!(["Stranger"]));
    let ours = pass(2, "http://test");
    assert!(people().as_array().unwrap().contains(&json!("Owner")));
    let upgrade = "Connection: upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    let open = |site: &str| {
        http::get(
            &community.server,
            &format!("/t/{code}/socket/{ours}"),
            &format!("{upgrade}\nOrigin: {site}"),
        )
        .status
    };
    assert_eq!(["http://elsewhere.test", "http://test"].map(open), [403, 101]);
}

#[test]
fn pages_have_a_policy_and_safe_cookies() {
    let community = TestCommunity::start();
    for path in ["/lobby", "/players/99", "/account", "/api/lobby"] {
        let page = http::get(&community.server, path, "");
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
    let cookies =
        Browser::new(&community, VISITOR).submit_form("/sign-up", "name=Ada&password=long+enough").cookies();
    let has = |cookie: &str, attribute: &str| cookie.split("; ").any(|part| part == attribute);
    let is_safe =
        |cookie: &String| ["HttpOnly", "SameSite=Lax", "Path=/"].iter().all(|wanted| has(cookie, wanted));
    assert!(
        cookies.len() >= 2 && cookies.iter().all(|cookie| is_safe(cookie) && !has(cookie, "Secure")),
        "{cookies:?}"
    );
    let cookies = http::get(&community.server, "/lobby", "X-Forwarded-Proto: https").cookies();
    assert!(
        cookies[0].starts_with("__Host-") && is_safe(&cookies[0]) && has(&cookies[0], "Secure"),
        "{cookies:?}"
    );
}

#[test]
fn a_notice_is_shown_once_and_another_programs_cookie_signs_nobody_out() {
    let community = TestCommunity::start();
    let mut browser = Browser::new(&community, &community.owner);
    assert_eq!(browser.submit_form("/account/name", "name=Ada").status, 303);
    assert_eq!(
        [(); 2].map(|()| browser.get_page_html("/account").contains("Your name is changed.")),
        [true, false]
    );
    let cookies = format!("Cookie: city=Zürich; faracre-profiles={}", community.owner.token);
    assert_eq!(http::get(&community.server, "/account", &cookies).status, 200);
}

#[test]
fn sign_ups_sign_ins_and_tables_are_limited_for_each_address_that_a_trusted_proxy_names() {
    let limits = "sign_ups_an_hour = 2\nsign_ins_a_minute = 1\ntables_an_hour = 2";
    let (community, trustless) = (
        TestCommunity::with_config(limits),
        TestCommunity::with_config(&format!("{limits}\ntrusted_proxies = []")),
    );
    // The first address is the caller's own claim, and the second the proxy's.
    let from = |community: &TestCommunity, caller: u8, path: &str, body: Value| {
        let header = format!(
            "X-Forwarded-For: 198.51.100.{}, 192.0.2.{caller}\nX-Forwarded-Proto: https",
            faracre_transport::random_bytes::<1>()[0]
        );
        http::send(&community.server, &format!("POST /api{path}"), &header, &body.to_string()).status
    };
    let sign_up = |community, (caller, name)| {
        from(community, caller, "/sign-up", json!({"name": name, "password": PASSWORD}))
    };
    assert_eq!(
        [(1, "A"), (1, "B"), (1, "C"), (2, "D")].map(|who| sign_up(&community, who)),
        [200, 200, 429, 200]
    );
    assert_eq!([(1, "A"), (2, "B")].map(|who| sign_up(&trustless, who)), [200, 429]);
    let guess = |caller| from(&community, caller, "/sign-in", json!({"name": "A", "password": "a guess"}));
    assert_eq!([1, 1, 2].map(guess), [403, 429, 403]);
    assert!((3..30).map(guess).any(|status| status == 429), "one account took guesses from every address");
    let open = |caller| from(&community, caller, "/tables", json!({"class": 1, "is_private": true}));
    assert_eq!([1, 1, 1, 2].map(open), [200, 200, 429, 200]);
}

#[test]
fn bodies_and_floods_are_limited() {
    let community = TestCommunity::start();
    community.assert_refused(
        &community.owner,
        "/chat",
        json!({"message": "a".repeat(96 << 10)}),
        413,
        "at most",
    );
    community.assert_refused(
        &community.owner,
        "/chat",
        json!({"message": "a".repeat(201)}),
        400,
        "200 characters",
    );
    community.assert_refused(&community.owner, "/chat", json!(["Hi"]), 400, "JSON object");
    let statuses: Vec<_> = (0..30)
        .map(|_| community.call_api(&community.owner, "POST /chat", json!({"message": "Hi"})).0)
        .collect();
    assert!(statuses.starts_with(&[200; 5]) && statuses.contains(&429), "{statuses:?}");
}

fn bytes_of_all_files(folder: &Path) -> Vec<u8> {
    let read = |path: &Path| {
        if path.is_dir() { bytes_of_all_files(path) } else { fs::read(path).unwrap_or_default() }
    };
    fs::read_dir(folder).unwrap().flat_map(|file| read(&file.unwrap().path())).collect()
}

#[test]
fn no_password_or_token_is_kept_logged_or_exported_in_the_clear() {
    let community = TestCommunity::start();
    let ada = community.sign_up("Ada");
    community.assert_refused(
        VISITOR,
        "/sign-in",
        json!({"name": "Ada", "password": "a mistyped one"}),
        403,
        "wrong",
    );
    let code = community
        .open(&ada, json!({"class": community.short_class, "people": 1, "password": "the table's word"}));
    community.fetch_result(&community.join(&[&ada], &code).run_to_end());
    community.run_admin_job("backup", json!({}));
    let mut kept = bytes_of_all_files(community.server.folder.path());
    kept.extend(community.server.process.log().bytes());
    let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    assert!(holds(&kept, b"$argon2id$"));
    let shown = [
        community.post(&ada, "/account/export", json!({})),
        community.get(&community.owner, "/admin"),
        community.get(&community.owner, &format!("/players/{}", ada.id)),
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
    let community = TestCommunity::with_config("sign_ins_a_minute = 100");
    community.sign_up("Ada");
    let sign_in = |caller: u8, password: &str| {
        let body = json!({"name": "Ada", "password": password}).to_string();
        http::send(
            &community.server,
            "POST /api/sign-in",
            &format!("X-Forwarded-For: 192.0.2.{caller}\nX-Forwarded-Proto: https"),
            &body,
        )
        .status
    };
    assert!((0..40).any(|_| sign_in(2, "a guess") == 429));
    assert_eq!(sign_in(1, PASSWORD), 200);
}
