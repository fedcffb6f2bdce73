//! Tests every route with every role, as a page and as JSON, against the table in `docs/hosting/api.md`.

use std::collections::BTreeSet;

use serde_json::json;

use super::browser::Browser;
use super::{ONE_ROUND_RULES, PASSWORD, TestAccount, TestCommunity, VISITOR, as_string, bearer_header, http};

const API_MANUAL_TEXT: &str = include_str!("../../../docs/hosting/api.md");
const ROUTES_SOURCE: &str = include_str!("../../../net/server/src/routes.rs");
const ROLES: [&str; 7] =
    ["Anyone", "Restricted", "Novice", "Apprentice", "Adept", "Moderator", "Administrator"];
const DENIAL_MESSAGES: [&str; 3] = ["Sign in first.", "A restricted account may not", "That is for "];

/// Returns each documented route's method, path and lowest role.
fn documented_routes() -> Vec<[&'static str; 3]> {
    let row = |line: &'static str| {
        let (route, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        let (method, path) = route.split_once(' ')?;
        Some([method, path, rest.split_once(' ')?.0])
    };
    API_MANUAL_TEXT.lines().filter_map(row).collect()
}

#[test]
fn the_manual_has_every_route() {
    let route = |line: &'static str| {
        let (path, rest) = line.trim().strip_prefix(".route(")?.split_once(", ")?;
        let path = if path == "new_table_path" { "/tables/new" } else { path.trim_matches('"') };
        (!path.starts_with("/static/"))
            .then_some((if rest.starts_with("page_route(") { "GET" } else { "POST" }, path))
    };
    let served: BTreeSet<_> = ROUTES_SOURCE.lines().filter_map(route).collect();
    assert!(served.len() > 60);
    assert_eq!(served, documented_routes().into_iter().map(|[method, path, _]| (method, path)).collect());
}

#[test]
fn every_route_admits_its_roles_and_no_others() {
    let community = TestCommunity::with_config("sign_ins_a_minute = 1000");
    let mut members = vec![VISITOR.clone()];
    members.extend(ROLES[1..].iter().map(|role| community.sign_up_with_role(role, &role.to_lowercase())));
    members.push(community.owner.clone());
    let (organiser, bystander) = (&members[4], community.sign_up("Bystander"));
    let game = community.play_short_game(&[&bystander]);
    community.fetch_result(&game);
    community.post(organiser, "/tournaments", json!({"name": "Cup", "class": community.short_class}));
    let class =
        community.post(organiser, "/classes", json!({"name": "Mine", "rules": ONE_ROUND_RULES}))["class"]
            .to_string();
    let table = as_string(
        &community.post(VISITOR, "/tables", json!({"class": community.short_class, "is_private": true}))["code"],
    );
    let player = bystander.id.to_string();
    let names = [
        ("{table}", &*table),
        ("{game}", &game),
        ("{player}", &player),
        ("{class}", &class),
        ("{list}", "rating"),
    ];
    let names = names.into_iter().chain([
        ("{page}", "rules"),
        ("{tournament}", "1"),
        ("{report}", "1"),
        ("{item}", "1"),
    ]);

    for (rank, member) in members.iter().enumerate() {
        // The browser gets a sign-in of its own, because the last route ends it.
        let again: TestAccount =
            if rank == 0 { VISITOR.clone() } else { community.sign_in(&member.name, PASSWORD) };
        let mut browser = Browser::new(&community, &again);
        for [method, path, who] in documented_routes() {
            let is_allowed = match ROLES.iter().position(|role| *role == who) {
                Some(least) => rank >= least,
                None => member.id == organiser.id || rank >= 6,
            };
            let path = names.clone().fold(path.to_owned(), |path, (name, value)| path.replace(name, value));
            let as_json = format!("{method} /api{}", path.trim_end_matches("/new"));
            // Without `cancel`, the drain route would stop the server.
            let as_page = if method == "GET" {
                browser.send(&format!("GET {path}"), "", "")
            } else {
                browser.submit_form(&path, "cancel=on")
            };
            for answer in [
                as_page,
                http::send(&community.server, &as_json, &bearer_header(member), r#"{"cancel": true}"#),
            ] {
                let (status, body) = (answer.status, String::from_utf8_lossy(&answer.body()).into_owned());
                let said = body
                    .split_once(r#"role="alert">"#)
                    .or(body.split_once(r#"{"error":""#))
                    .map_or("", |parts| parts.1);
                let is_denied = DENIAL_MESSAGES.iter().any(|denial| said.starts_with(denial));
                let is_right = match (is_allowed, method) {
                    (false, _) => is_denied && status == if rank == 0 { 401 } else { 403 },
                    (true, "GET") => status == 200,
                    (true, _) => !is_denied && status < 500 && !said.contains("stale"),
                };
                assert!(is_right, "{method} {path} as {:?}: {status} {said:.200}", member.name);
            }
        }
    }
}

#[test]
fn a_career_earns_titles_but_not_for_the_restricted() {
    let community = TestCommunity::start();
    let (climber, custom) = (community.sign_up("Climber"), json!({"rules": ONE_ROUND_RULES}));
    let set_career = |career: f64| {
        let sql = "INSERT OR REPLACE INTO standings VALUES (?, 25, 8, 1, 1, ?, 0, 500, 500, NULL)";
        community.database().execute(sql, (climber.id, career)).unwrap();
        community.fetch_profile(&climber)["player"]["title"].clone()
    };
    assert_eq!(set_career(29.9), "novice");
    community.assert_refused(&climber, "/tables", custom.clone(), 403, "apprentices");
    community.open(VISITOR, json!({"rules": ONE_ROUND_RULES, "is_private": true}));
    assert_eq!(set_career(30.0), "apprentice");
    community.open(&climber, custom);
    assert_eq!([99.9, 100.0].map(set_career), ["apprentice", "adept"]);
    community.assert_refused(
        &climber,
        &format!("/classes/{}", community.short_class),
        json!({"retire": true}),
        403,
        "administrators",
    );
    community.assert_refused(
        &climber,
        "/classes",
        json!({"name": "A", "rules": ONE_ROUND_RULES, "is_listed": true}),
        403,
        "administrator",
    );
    community.post(&community.owner, &format!("/players/{}/role", climber.id), json!({"role": "restricted"}));
    assert_eq!(set_career(100.0), "restricted");
}

#[test]
fn nobody_touches_the_owner_or_an_equal() {
    let community = TestCommunity::start();
    let [first, second] = ["First", "Second"].map(|name| community.sign_up_with_role(name, "administrator"));
    let moderator = community.sign_up_with_role("Third", "moderator");
    let on = |member: &TestAccount, action: &str| format!("/players/{}/{action}", member.id);
    let (ban, demotion) = (json!({"action": "ban"}), json!({"role": "novice"}));
    for who in [&first, &community.owner] {
        community.assert_refused(who, &on(&community.owner, "role"), demotion.clone(), 403, "The owner");
        community.assert_refused(who, &on(&community.owner, "sanction"), ban.clone(), 403, "The owner");
    }
    community.assert_refused(&first, &on(&second, "role"), demotion.clone(), 403, "higher role");
    community.assert_refused(&moderator, &on(&first, "sanction"), ban, 403, "higher role");
    community.assert_refused(
        &community.owner,
        "/account/delete",
        json!({"password": PASSWORD}),
        403,
        "owner",
    );
    community.post(&community.owner, &on(&second, "role"), demotion);
    assert_eq!(community.fetch_profile(&second)["player"]["title"], "novice");
}
