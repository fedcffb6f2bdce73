//! Tests what depends on a caller's address. The tests act as a proxy on loopback, which names the address.

use faracre_lab::BotGuest;
use faracre_lockstep::protocol::Token;
use serde_json::{Value, json};

use super::{PASSWORD, TestAccount, TestCommunity, VISITOR, as_string, bearer_header, field_of_each, http};

const SCHOOL_PROXY_HEADERS: &str = "X-Forwarded-For: 203.0.113.7\nX-Forwarded-Proto: https";

fn post_through_proxy(
    community: &TestCommunity,
    from: &str,
    who: &TestAccount,
    path: &str,
    body: Value,
) -> (u16, Value) {
    let answer = http::send(
        &community.server,
        &format!("POST {path}"),
        &format!("{from}\n{}", bearer_header(who)),
        &body.to_string(),
    );
    (answer.status, serde_json::from_slice(&answer.body()).unwrap_or_default())
}

#[test]
fn a_hundred_people_behind_one_address_sign_up_sign_in_join_and_reconnect_together() {
    let community = TestCommunity::start();
    let codes: Vec<_> = (0..25)
        .map(|_| community.open(&community.owner, json!({"class": 1, "password": "sesame"})))
        .collect();
    let pupil = |number: usize| {
        let succeed = |who: &TestAccount, path: &str, body| {
            let (status, answer) = post_through_proxy(&community, SCHOOL_PROXY_HEADERS, who, path, body);
            assert_eq!(status, 200, "{number}, {path}: {answer}");
            answer
        };
        let form = json!({"name": format!("Pupil {}", 1000 + number), "password": PASSWORD});
        succeed(VISITOR, "/api/sign-up", form.clone());
        let you = TestAccount {
            token: as_string(&succeed(VISITOR, "/api/sign-in", form)["token"]),
            ..TestAccount::default()
        };
        let code = &codes[number / 4];
        succeed(&you, &format!("/api/tables/{code}"), json!({"password": "sesame"}));
        let sockets = [false, true].map(|is_return| {
            let mut join_request = BotGuest::join_request("Pupil", Token([number as u8; 16]));
            join_request.is_return = is_return;
            let pass = as_string(&succeed(&you, &format!("/t/{code}/ticket"), json!(join_request))["pass"]);
            let upgrade = "Connection: upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
            http::get(&community.server, &format!("/t/{code}/socket/{pass}"), &format!("{SCHOOL_PROXY_HEADERS}\n{upgrade}"))
        });
        assert!(sockets.iter().all(|socket| socket.status == 101), "{number}");
        sockets
    };
    let held: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..100).map(|number| scope.spawn(move || pupil(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!((held.len(), community.count_rows("accounts")), (100, 101));
}

#[test]
fn one_visitors_tables_crowd_out_neither_the_lobby_nor_their_neighbours() {
    let community = TestCommunity::start();
    let [greedy, neighbour] = ["Greedy", "Neighbour"].map(|name| community.sign_up(name));
    let open = |who: &TestAccount| {
        post_through_proxy(&community, SCHOOL_PROXY_HEADERS, who, "/api/tables", json!({"class": 1}))
    };
    let early = open(&neighbour).1["code"].clone();
    assert!((0..70).map(|_| open(&greedy).0).any(|status| status != 200));
    let anonymous = json!({"class": 1, "is_private": true});
    (0..260).for_each(|_| {
        drop(post_through_proxy(&community, SCHOOL_PROXY_HEADERS, VISITOR, "/api/tables", anonymous.clone()))
    });
    let (status, late) = open(&neighbour);
    let listed = field_of_each(&community.get(VISITOR, "/lobby")["open"], "code");
    assert!(
        status == 200 && [&early, &late["code"]].iter().all(|code| listed[..6].contains(code)),
        "{listed:?}"
    );
}

#[test]
fn a_password_needs_https_unless_it_comes_from_nearby() {
    let community = TestCommunity::start();
    let sign_in = |from: &str| {
        post_through_proxy(
            &community,
            from,
            VISITOR,
            "/api/sign-in",
            json!({"name": "Owner", "password": PASSWORD}),
        )
    };
    let (status, answer) = sign_in("X-Forwarded-For: 203.0.113.7");
    assert!(status == 403 && as_string(&answer["error"]).contains("https"), "{answer}");
    assert_eq!(
        [SCHOOL_PROXY_HEADERS, "X-Forwarded-For: 192.168.1.20", "Accept: */*"].map(|from| sign_in(from).0),
        [200; 3]
    );
    assert_eq!(
        ["Via: 1.1 proxy", "X-Forwarded-For: 10.0.0.1, 203.0.113.7"].map(|from| sign_in(from).0),
        [403; 2]
    );
    let page = http::get(&community.server, "/sign-in", "X-Forwarded-For: 203.0.113.7").text();
    assert!(!page.contains("type=\"password\"") && page.contains("https"));
}

#[test]
fn metrics_are_for_this_machine_and_for_the_token() {
    let community = TestCommunity::with_config("metrics_token = \"sixteen letters or more\"");
    let is_shown = |headers: &str| http::get(&community.server, "/metrics", headers).status == 200;
    let with = |token: &str| format!("{SCHOOL_PROXY_HEADERS}\nAuthorization: Bearer {token}");
    assert!(is_shown("") && is_shown(&with("sixteen letters or more")));
    assert!(
        !is_shown(SCHOOL_PROXY_HEADERS)
            && !is_shown("X-Forwarded-For: 127.0.0.1")
            && !is_shown(&with("a guess"))
    );
}

#[test]
fn a_databases_own_words_reach_no_visitor() {
    let community = TestCommunity::start();
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON messages BEGIN SELECT RAISE(ABORT, 'xyzzy'); END";
    community.database().execute_batch(trap).unwrap();
    let (status, answer) = community.call_api(&community.owner, "POST /chat", json!({"message": "Hello"}));
    assert!(status >= 500 && !answer.to_string().contains("xyzzy"), "{answer}");
    assert!(community.server.process.log().contains("xyzzy"));
}

#[test]
fn unplayable_rules_use_up_only_their_senders_share_of_the_processor() {
    let community = TestCommunity::start();
    let open = |from: &str, rules: String| {
        let opening = json!({"version": faracre_lockstep::protocol::VERSION, "rules": rules, "people": 1, "speed": 1.0});
        post_through_proxy(&community, from, VISITOR, "/tables", opening).0
    };
    let unplayable =
        |number: u32| format!("extends = \"fair\"\nplanet.peaks_a_row = 0\nplanet.lakes = 99\n# {number}");
    assert!((0..2000).any(|number| open(SCHOOL_PROXY_HEADERS, unplayable(number)) == 429));
    assert_eq!(open("X-Forwarded-For: 203.0.113.8", "rounds = 5".into()), 200);
}
