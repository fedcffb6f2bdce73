//! Every route with every role, as a page and as JSON. The table is the one in the manual.

use std::collections::BTreeSet;

use serde_json::json;

use super::browser::Browser;
use super::{Club, GUEST, Member, PASSWORD, SPRINT, bearer, http, text};

const MANUAL: &str = include_str!("../../../docs/api.md");
const ROUTES: &str = include_str!("../../../net/server/src/web/routes.rs");
const ROLES: [&str; 7] =
    ["Anyone", "Restricted", "Novice", "Apprentice", "Adept", "Moderator", "Administrator"];
const DENIALS: [&str; 3] = ["Sign in first.", "A restricted account may not", "That is for "];

/// Each route's method, path and least role.
fn documented() -> Vec<[&'static str; 3]> {
    let row = |line: &'static str| {
        let (route, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        let (method, path) = route.split_once(' ')?;
        Some([method, path, rest.split_once(' ')?.0])
    };
    MANUAL.lines().filter_map(row).collect()
}

#[test]
fn the_manual_has_every_route() {
    let route = |line: &'static str| {
        let (kind, rest) = line.trim().split_once("(\"")?;
        Some((if kind == "get" { "GET" } else { "POST" }, rest.split_once('"')?.0))
    };
    let served: BTreeSet<_> = ROUTES.lines().filter_map(route).collect();
    assert!(served.len() > 60);
    assert_eq!(served, documented().into_iter().map(|[method, path, _]| (method, path)).collect());
}

#[test]
fn every_route_admits_its_roles_and_no_others() {
    let club = Club::with_config("sign_ins_a_minute = 1000");
    let mut members = vec![GUEST.clone()];
    members.extend(ROLES[1..].iter().map(|role| club.appointed(role, &role.to_lowercase())));
    members.push(club.owner.clone());
    let (organiser, bystander) = (&members[4], club.sign_up("Bystander"));
    let game = club.play(&[&bystander]);
    club.result(&game);
    club.post(organiser, "/tournaments", json!({"name": "Cup", "class": club.sprint}));
    let class =
        club.post(organiser, "/classes", json!({"name": "Mine", "rules": SPRINT}))["class"].to_string();
    let table = text(&club.post(GUEST, "/tables", json!({"class": club.sprint, "is_private": true}))["code"]);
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
        // Each has a sign-in of its own, since the last route ends it.
        let again: Member = if rank == 0 { GUEST.clone() } else { club.sign_in(&member.name, PASSWORD) };
        let mut browser = Browser::of(&club, &again);
        for [method, path, who] in documented() {
            let is_allowed = match ROLES.iter().position(|role| *role == who) {
                Some(least) => rank >= least,
                None => member.id == organiser.id || rank >= 6,
            };
            let path = names.clone().fold(path.to_owned(), |path, (name, value)| path.replace(name, value));
            let as_json = format!("{method} /api{}", path.trim_end_matches("/new"));
            // Or else the drain would stop the server.
            let as_page = if method == "GET" {
                browser.send(&format!("GET {path}"), "", "")
            } else {
                browser.submit(&path, "cancel=on")
            };
            for answer in
                [as_page, http::send(&club.server, &as_json, &bearer(member), r#"{"cancel": true}"#)]
            {
                let (status, body) = (answer.status, String::from_utf8_lossy(&answer.body()).into_owned());
                let said = body
                    .split_once(r#"role="alert">"#)
                    .or(body.split_once(r#"{"error":""#))
                    .map_or("", |parts| parts.1);
                let is_denied = DENIALS.iter().any(|denial| said.starts_with(denial));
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
    let club = Club::start();
    let (climber, custom) = (club.sign_up("Climber"), json!({"rules": SPRINT}));
    let set_career = |career: f64| {
        let sql = "INSERT OR REPLACE INTO standings VALUES (?, 25, 8, 1, 1, ?, 0, 500, 500, NULL)";
        club.database().execute(sql, (climber.id, career)).unwrap();
        club.profile(&climber)["player"]["title"].clone()
    };
    assert_eq!(set_career(29.9), "novice");
    club.refuses(&climber, "/tables", custom.clone(), 403, "apprentices");
    club.open(GUEST, json!({"rules": SPRINT, "is_private": true}));
    assert_eq!(set_career(30.0), "apprentice");
    club.open(&climber, custom);
    assert_eq!([99.9, 100.0].map(set_career), ["apprentice", "adept"]);
    club.refuses(
        &climber,
        &format!("/classes/{}", club.sprint),
        json!({"retire": true}),
        403,
        "administrators",
    );
    club.refuses(
        &climber,
        "/classes",
        json!({"name": "A", "rules": SPRINT, "is_listed": true}),
        403,
        "administrator",
    );
    club.post(&club.owner, &format!("/players/{}/role", climber.id), json!({"role": "restricted"}));
    assert_eq!(set_career(100.0), "restricted");
}

#[test]
fn nobody_touches_the_owner_or_an_equal() {
    let club = Club::start();
    let [first, second] = ["First", "Second"].map(|name| club.appointed(name, "administrator"));
    let moderator = club.appointed("Third", "moderator");
    let on = |member: &Member, deed: &str| format!("/players/{}/{deed}", member.id);
    let (ban, demotion) = (json!({"action": "ban"}), json!({"role": "novice"}));
    for who in [&first, &club.owner] {
        club.refuses(who, &on(&club.owner, "role"), demotion.clone(), 403, "The owner");
        club.refuses(who, &on(&club.owner, "sanction"), ban.clone(), 403, "The owner");
    }
    club.refuses(&first, &on(&second, "role"), demotion.clone(), 403, "higher role");
    club.refuses(&moderator, &on(&first, "sanction"), ban, 403, "higher role");
    club.refuses(&club.owner, "/account/delete", json!({"password": PASSWORD}), 403, "owner");
    club.post(&club.owner, &on(&second, "role"), demotion);
    assert_eq!(club.profile(&second)["player"]["title"], "novice");
}
