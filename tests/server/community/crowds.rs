//! Many people behind one address, and what a caller's address decides. A proxy on loopback names the address.

use faracre_lab::Visitor;
use faracre_lockstep::protocol::Token;
use serde_json::{Value, json};

use super::{Club, GUEST, Member, PASSWORD, bearer, each, http, text};

const SCHOOL: &str = "X-Forwarded-For: 203.0.113.7\nX-Forwarded-Proto: https";

fn post(club: &Club, from: &str, who: &Member, path: &str, body: Value) -> (u16, Value) {
    let answer = http::send(
        &club.server,
        &format!("POST {path}"),
        &format!("{from}\n{}", bearer(who)),
        &body.to_string(),
    );
    (answer.status, serde_json::from_slice(&answer.body()).unwrap_or_default())
}

#[test]
fn a_hundred_people_behind_one_address_sign_up_sign_in_join_and_reconnect_together() {
    let club = Club::start();
    let codes: Vec<_> =
        (0..25).map(|_| club.open(&club.owner, json!({"class": 1, "password": "sesame"}))).collect();
    let pupil = |number: usize| {
        let succeed = |who: &Member, path: &str, body| {
            let (status, answer) = post(&club, SCHOOL, who, path, body);
            assert_eq!(status, 200, "{number}, {path}: {answer}");
            answer
        };
        let form = json!({"name": format!("Pupil {}", 1000 + number), "password": PASSWORD});
        succeed(GUEST, "/api/sign-up", form.clone());
        let you = Member { token: text(&succeed(GUEST, "/api/sign-in", form)["token"]), ..Member::default() };
        let code = &codes[number / 4];
        succeed(&you, &format!("/api/tables/{code}"), json!({"password": "sesame"}));
        let sockets = [false, true].map(|is_return| {
            let mut application = Visitor::application("Pupil", Token([number as u8; 16]));
            application.is_return = is_return;
            let pass = text(&succeed(&you, &format!("/t/{code}/ticket"), json!(application))["pass"]);
            let upgrade = "Connection: upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
            http::get(&club.server, &format!("/t/{code}/socket/{pass}"), &format!("{SCHOOL}\n{upgrade}"))
        });
        assert!(sockets.iter().all(|socket| socket.status == 101), "{number}");
        sockets
    };
    let held: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..100).map(|number| scope.spawn(move || pupil(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!((held.len(), club.count("accounts")), (100, 101));
}

#[test]
fn one_visitors_tables_crowd_out_neither_the_lobby_nor_their_neighbours() {
    let club = Club::start();
    let [greedy, neighbour] = ["Greedy", "Neighbour"].map(|name| club.sign_up(name));
    let open = |who: &Member| post(&club, SCHOOL, who, "/api/tables", json!({"class": 1}));
    let early = open(&neighbour).1["code"].clone();
    assert!((0..70).map(|_| open(&greedy).0).any(|status| status != 200));
    let anonymous = json!({"class": 1, "is_private": true});
    (0..260).for_each(|_| drop(post(&club, SCHOOL, GUEST, "/api/tables", anonymous.clone())));
    let (status, late) = open(&neighbour);
    let listed = each(&club.get(GUEST, "/lobby")["open"], "code");
    assert!(
        status == 200 && [&early, &late["code"]].iter().all(|code| listed[..6].contains(code)),
        "{listed:?}"
    );
}

#[test]
fn a_password_needs_https_unless_it_comes_from_nearby() {
    let club = Club::start();
    let sign_in =
        |from: &str| post(&club, from, GUEST, "/api/sign-in", json!({"name": "Owner", "password": PASSWORD}));
    let (status, answer) = sign_in("X-Forwarded-For: 203.0.113.7");
    assert!(status == 403 && text(&answer["error"]).contains("https"), "{answer}");
    assert_eq!(
        [SCHOOL, "X-Forwarded-For: 192.168.1.20", "Accept: */*"].map(|from| sign_in(from).0),
        [200; 3]
    );
    assert_eq!(
        ["Via: 1.1 proxy", "X-Forwarded-For: 10.0.0.1, 203.0.113.7"].map(|from| sign_in(from).0),
        [403; 2]
    );
    let page = http::get(&club.server, "/sign-in", "X-Forwarded-For: 203.0.113.7").text();
    assert!(!page.contains("type=\"password\"") && page.contains("https"));
}

#[test]
fn metrics_are_for_this_machine_and_for_the_token() {
    let club = Club::with_config("metrics_token = \"sixteen letters or more\"");
    let is_shown = |headers: &str| http::get(&club.server, "/metrics", headers).status == 200;
    let with = |token: &str| format!("{SCHOOL}\nAuthorization: Bearer {token}");
    assert!(is_shown("") && is_shown(&with("sixteen letters or more")));
    assert!(!is_shown(SCHOOL) && !is_shown("X-Forwarded-For: 127.0.0.1") && !is_shown(&with("a guess")));
}

#[test]
fn a_databases_own_words_reach_no_visitor() {
    let club = Club::start();
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON messages BEGIN SELECT RAISE(ABORT, 'xyzzy'); END";
    club.database().execute_batch(trap).unwrap();
    let (status, answer) = club.call(&club.owner, "POST /chat", json!({"message": "Hello"}));
    assert!(status >= 500 && !answer.to_string().contains("xyzzy"), "{answer}");
    assert!(club.server.process.log().contains("xyzzy"));
}

#[test]
fn unplayable_rules_use_up_only_their_senders_share_of_the_processor() {
    let club = Club::start();
    let open = |from: &str, rules: String| {
        let opening = json!({"version": faracre_lockstep::protocol::VERSION, "rules": rules, "people": 1, "speed": 1.0});
        post(&club, from, GUEST, "/tables", opening).0
    };
    let unplayable =
        |number: u32| format!("extends = \"fair\"\nplanet.peaks_a_row = 0\nplanet.lakes = 99\n# {number}");
    assert!((0..2000).any(|number| open(SCHOOL, unplayable(number)) == 429));
    assert_eq!(open("X-Forwarded-For: 203.0.113.8", "rounds = 5".into()), 200);
}
