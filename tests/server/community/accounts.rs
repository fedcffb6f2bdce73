//! Tests names, passwords, sign-ins and deletion.

use faracre_bots::Bot;
use faracre_lab::BotGuest;
use faracre_lockstep::protocol::Token;
use faracre_transport::native::{NativeDialer, TransportChoice};
use serde_json::json;

use super::browser::Browser;
use super::{PASSWORD, TestCommunity, VISITOR, field_of_each};

#[test]
fn a_name_is_one_name_whatever_its_case_spaces_or_look() {
    let community = TestCommunity::start();
    community.sign_up("Paul Mill");
    let claim = |name: &str, words| {
        community.assert_refused(VISITOR, "/sign-up", json!({"name": name, "password": PASSWORD}), 400, words)
    };
    ["paul mill", "  PAUL   MILL ", "Ｐaul Mill"].into_iter().for_each(|name| claim(name, "taken"));
    ["PauI MiII", "Pau1 Mi11", "Раul Mill", "Paul rnill", "PaulMill"]
        .into_iter()
        .for_each(|name| claim(name, "looks too much like"));
    claim("server", "reserved");
    claim("Seventeen letters", "at most 16");
    assert_eq!(community.sign_in(" paul MILL ", PASSWORD).name, "Paul Mill");
    assert_eq!(field_of_each(&community.get(VISITOR, "/players?name=PAU")["found"], "name"), ["Paul Mill"]);
    assert_eq!(community.sign_up("Zoë 李").name, "Zoë 李");
}

#[test]
fn a_sign_in_ends_by_revoking_by_a_new_password_and_by_the_hosts_reset() {
    let community = TestCommunity::start();
    let first = community.sign_up("Ada");
    let [second, third] = [(); 2].map(|()| community.sign_in("Ada", PASSWORD));
    let work =
        || [&first, &second, &third].map(|device| community.call_api(device, "GET /account", json!({})).0);
    let own = json!({"sign_in": community.get(&second, "/account")["this_sign_in"]});
    community.assert_refused(&community.owner, "/account/revoke", own.clone(), 404, "no such sign-in");
    community.post(&first, "/account/revoke", own);
    assert_eq!(work(), [200, 401, 200]);
    community.assert_refused(
        &first,
        "/account/password",
        json!({"password": "a guess", "new_password": "long enough"}),
        403,
        "wrong",
    );
    community.post(&first, "/account/password", json!({"password": PASSWORD, "new_password": "long enough"}));
    assert_eq!(work(), [200, 401, 401]);
    community.assert_refused(VISITOR, "/sign-in", json!({"name": "Ada", "password": PASSWORD}), 403, "wrong");
    let printed = community.run_command(&["password", "ada"]);
    assert_eq!(work(), [401; 3]);
    assert_eq!(community.sign_in("Ada", printed.trim().strip_prefix("Password: ").unwrap()).id, first.id);
}

#[test]
fn the_terms_are_accepted_once() {
    let community = TestCommunity::with_config("terms = \"Be kind.\"");
    let unaccepted = json!({"name": "Ada", "password": PASSWORD});
    community.assert_refused(VISITOR, "/sign-up", unaccepted.clone(), 400, "terms");
    assert_eq!(community.get(VISITOR, "/terms")["terms"], "Be kind.");
    community.sign_up("Ada");
    community.post(VISITOR, "/sign-in", unaccepted);
}

#[test]
fn a_browser_holds_several_profiles() {
    let community = TestCommunity::start();
    let mut browser = Browser::new(&community, VISITOR);
    let is_you = |browser: &mut Browser, name: &str| {
        browser.get_page_html("/lobby").contains(&format!("Welcome back, <bdi>{name}<"))
    };
    for name in ["Ada", "Bo"] {
        assert_eq!(browser.submit_form("/sign-up", &format!("name={name}&password=long+enough")).status, 303);
        assert!(is_you(&mut browser, name));
    }
    browser.submit_form("/switch", "profile=1");
    assert!(is_you(&mut browser, "Ada"));
    browser.submit_form("/sign-out", "");
    let page = browser.get_page_html("/sign-in");
    assert!(page.contains("Play as <bdi>Bo") && !page.contains("Ada"));
    assert_eq!(browser.send("GET /account", "", "").status, 401);
}

#[test]
fn a_renamed_or_deleted_player_is_so_in_results_and_replays_and_their_rival_keeps_their_figures() {
    let community = TestCommunity::start();
    let [ada, bo] = ["Adalheid", "Bo"].map(|name| community.sign_up(name));
    let game = community.play_short_game(&[&ada, &bo]);
    let names = || field_of_each(&community.fetch_result(&game)["seats"], "name");
    assert!(names().contains(&json!("Adalheid")));
    community.post(&ada, "/account/name", json!({"name": "Augusta"}));
    community.post(&ada, &format!("/players/{}/whisper", bo.id), json!({"message": "Good game"}));
    assert!(names().contains(&json!("Augusta")));
    let export = community.post(&ada, "/account/export", json!({}));
    assert_eq!(
        [&export["account"]["name"], &export["games"][0]["hash"], &export["messages"][0]["text"]],
        ["Augusta", &game, "Good game"]
    );

    let standing = community.fetch_profile(&bo)["standing"].clone();
    community.post(&ada, "/account/delete", json!({"password": PASSWORD}));
    assert!(names().contains(&json!("Departed")));
    let replay = super::http::get(&community.server, &format!("/results/{game}/replay"), "").body();
    let file = faracre_record::GameFile::from_bytes(&replay).unwrap();
    assert!(file.game.setup.settlers.iter().any(|settler| settler.name == "Departed"));
    let sim =
        faracre_record::replay(&file, &mut |_: faracre_rules::View, _: &[faracre_rules::Event]| {}).unwrap();
    assert!(sim.view().history().outcome.is_some());
    assert_eq!(community.get(&bo, "/inbox")["messages"], json!([]));
    assert_eq!(community.call_api(VISITOR, &format!("GET /players/{}", ada.id), json!({})).0, 404);
    assert!(community.run_admin_job("rebuild", json!({})).ends_with("corrected: 0."));
    assert_eq!(community.fetch_profile(&bo)["standing"], standing);
    assert_ne!(community.sign_up("Augusta").id, ada.id);
}

#[test]
fn claiming_a_name_keeps_a_visitors_games() {
    let community = TestCommunity::start();
    let (mut browser, code) = (
        Browser::new(&community, VISITOR),
        community.open(VISITOR, json!({"class": community.short_class, "people": 1, "is_private": true})),
    );
    let mut group = community.join(&[], &code);
    // The page asks for the ticket, so the table knows the browser by its cookie.
    let join_request = BotGuest::join_request("Passer-by", Token([7; 16]));
    browser.send(&format!("POST /t/{code}/ticket"), "Origin: http://test", &json!(join_request).to_string());
    let dialer = NativeDialer::new(
        format!("{}/t/{code}", community.server.url()).parse().unwrap(),
        TransportChoice::WebSocket,
    );
    group.guests.push(BotGuest::new(join_request, Box::new(dialer), Bot::Classic.pilot(1)));
    let game = group.run_to_end();
    community.fetch_result(&game);
    assert!(browser.get_page_html("/games").contains(&game));
    browser.submit_form("/sign-up", "name=Ada&password=long+enough");
    let ada = community.sign_in("Ada", "long enough");
    assert_eq!(community.get(&ada, &format!("/players/{}", ada.id))["history"][0]["hash"], game);
    assert_eq!(community.fetch_profile(&ada)["history"], json!([]), "it was a private game");
}
