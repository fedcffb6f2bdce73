//! Tests whom a seat belongs to, and when a table may play again.

use faracre_lab::BotGuest;
use faracre_lockstep::protocol::{Chair, JoinRequest, Request, Token};
use faracre_transport::ConnectionState;
use faracre_transport::community::Credentials;
use faracre_transport::native::{NativeDialer, TransportChoice};
use serde_json::json;

use super::browser::Browser;
use super::{BotGuestGroup, PASSWORD, TestAccount, TestCommunity, VISITOR, field_of_each, http};

/// Joins from a browser, which has the same seat token whoever is signed in.
fn join_from_shared_browser(
    community: &TestCommunity,
    member: &TestAccount,
    name: &str,
    code: &str,
) -> BotGuestGroup {
    let link = format!("{}/t/{code}", community.server.url()).parse().unwrap();
    let credentials = Credentials { sign_in: member.token.parse().ok(), ..Credentials::default() };
    let dialer = NativeDialer::new(link, TransportChoice::WebSocket).with_credentials(credentials);
    let join_request = JoinRequest { may_watch: true, ..BotGuest::join_request(name, Token([7; 16])) };
    let mut group = community.join(&[], code);
    group.guests.push(BotGuest::new(join_request, Box::new(dialer), faracre_bots::Bot::Classic.pilot(1)));
    group
}

fn name_at_table(group: &mut BotGuestGroup) -> String {
    assert_eq!(group.join_refusal(), None);
    let roster = group.guests[0].client.guest.roster().unwrap();
    let Chair::Person { name, .. } = &roster.chairs[roster.your_seats()[0]] else { panic!() };
    name.clone()
}

#[test]
fn an_accounts_seat_needs_that_accounts_live_sign_in() {
    let community = TestCommunity::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| community.sign_up(name));
    let code = community.open(&community.owner, json!({"class": 1}));
    let mut first = join_from_shared_browser(&community, &ada, "Anybody", &code);
    assert_eq!(name_at_table(&mut first), "Ada");
    let elsewhere = community.sign_in("Ada", PASSWORD);
    community.post(
        &elsewhere,
        "/account/password",
        json!({"password": PASSWORD, "new_password": "long enough"}),
    );
    first.run_until("she is sent away", |all| matches!(all[0].client.state(), ConnectionState::Ended(_)));
    assert!(
        join_from_shared_browser(&community, VISITOR, "Anybody", &code)
            .join_refusal()
            .unwrap()
            .contains("signed in")
    );
    assert_eq!(name_at_table(&mut join_from_shared_browser(&community, &bo, "Anybody", &code)), "Bo");
}

#[test]
fn a_visitor_cannot_pass_as_a_registered_name() {
    let community = TestCommunity::start();
    for name in ["Owner", "0WNER"] {
        let code = community.open(&community.owner, json!({"class": 1}));
        assert_eq!(
            name_at_table(&mut join_from_shared_browser(&community, VISITOR, name, &code)),
            format!("{name} (guest)")
        );
    }
}

#[test]
fn claiming_a_name_while_seated_keeps_the_table_under_my_games() {
    let community = TestCommunity::start();
    let (mut browser, code) =
        (Browser::new(&community, VISITOR), community.open(&community.owner, json!({"class": 1})));
    let join_request = json!(BotGuest::join_request("Passer-by", Token([7; 16]))).to_string();
    browser.send(&format!("POST /t/{code}/ticket"), "Origin: http://test", &join_request);
    browser.submit_form("/sign-up", "name=Ada&password=long+enough");
    assert_eq!(
        field_of_each(&community.get(&community.sign_in("Ada", "long enough"), "/lobby")["mine"], "code"),
        [code]
    );
}

#[test]
fn a_rematch_obeys_the_new_games_switch_and_a_retired_class() {
    let community = TestCommunity::start();
    let mut group = community.join(
        &[&community.owner],
        &community.open(&community.owner, json!({"class": community.short_class, "people": 1})),
    );
    community.fetch_result(&group.run_to_end());
    let switch = |is_on: bool| {
        community.post(&community.owner, "/admin/switches", json!({"class": 1, "allows_new_games": is_on}))
    };
    let mut is_refused = |words: &str| {
        group.guests[0].client.guest.request(Request::Ready(true));
        group.run_until(words, |all| all[0].client.guest.chat().iter().any(|line| line.text.contains(words)));
    };
    switch(false);
    is_refused("switched off");
    switch(true);
    community.post(&community.owner, &format!("/classes/{}", community.short_class), json!({"retire": true}));
    is_refused("retired");
}

#[test]
fn a_pasted_link_finds_its_table_and_an_unknown_address_says_so() {
    let community = TestCommunity::start();
    let code = community.open(&community.owner, json!({"class": 1}));
    let answer = |path: &str| {
        let answer = http::get(&community.server, path, "");
        (answer.status, answer.header("location").map(String::from))
    };
    for tail in [".", ")", "%20", "!"] {
        assert_eq!(answer(&format!("/t/{code}{tail}")), answer(&format!("/t/{code}")), "{tail}");
    }
    assert_eq!(["/lobby.", "/lobby/"].map(|path| answer(path).1.unwrap()), ["./lobby", ".././lobby"]);
    assert_eq!(answer(&format!("/players/{}.", community.owner.id)).0, 200);
    for (path, status) in [("/no/such/page", 404), ("/chat", 405), ("/api/nothing", 404)] {
        let answer = http::get(&community.server, path, "");
        assert!(answer.status == status && answer.text().len() > 20, "{path}");
    }
}

#[test]
fn signing_in_returns_to_the_page_that_asked_and_never_to_another_site() {
    let community = TestCommunity::start();
    community.create_tournament(&[]);
    assert!(
        Browser::new(&community, VISITOR)
            .get_page_html("/tournaments/1")
            .contains("sign-in?next=tournaments")
    );
    for (next, wanted) in [
        ("tournaments/1", "tournaments/1"),
        ("//elsewhere.test", "lobby"),
        ("https://elsewhere.test", "lobby"),
    ] {
        let fields = format!("name=Owner&password={}&next={next}", PASSWORD.replace(' ', "+"));
        let answer = Browser::new(&community, VISITOR).submit_form("/sign-in", &fields);
        assert!(
            answer.header("location").unwrap().ends_with(wanted),
            "{next}: {:?}",
            answer.header("location")
        );
    }
}
