//! Whose a seat is, and when a table may play again.

use faracre_lab::Visitor;
use faracre_lockstep::protocol::{Application, Chair, Request, Token};
use faracre_transport::Standing;
use faracre_transport::community::Credentials;
use faracre_transport::native::{Carrier, NativeDialer};
use serde_json::json;

use super::browser::Browser;
use super::{Club, GUEST, Member, PASSWORD, Party, each, http};

/// Somebody at a browser, which has one seat token whoever is signed in.
fn at_one_browser(club: &Club, member: &Member, name: &str, code: &str) -> Party {
    let link = format!("{}/t/{code}", club.server.url()).parse().unwrap();
    let credentials = member.token.parse().ok().map(|sign_in| Credentials { sign_in, is_program: false });
    let dialer = NativeDialer::new(link, Carrier::WebSocket).signed_in(credentials);
    let application = Application { may_watch: true, ..Visitor::application(name, Token([7; 16])) };
    let mut party = club.party(&[], code);
    party.visitors.push(Visitor::new(application, Box::new(dialer), faracre_bots::Bot::Classic.pilot(1)));
    party
}

fn own_name(party: &mut Party) -> String {
    assert_eq!(party.objection(), None);
    let roster = party.visitors[0].client.guest.roster().unwrap();
    let Chair::Person { name, .. } = &roster.chairs[roster.your_seats()[0]] else { panic!() };
    name.clone()
}

#[test]
fn an_accounts_seat_needs_that_accounts_live_sign_in() {
    let club = Club::start();
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.sign_up(name));
    let code = club.open(&club.owner, json!({"class": 1}));
    let mut first = at_one_browser(&club, &ada, "Anybody", &code);
    assert_eq!(own_name(&mut first), "Ada");
    let elsewhere = club.sign_in("Ada", PASSWORD);
    club.post(&elsewhere, "/account/password", json!({"password": PASSWORD, "new_password": "long enough"}));
    first.until("she is sent away", |all| matches!(all[0].client.standing(), Standing::Ended(_)));
    assert!(at_one_browser(&club, GUEST, "Anybody", &code).objection().unwrap().contains("signed in"));
    assert_eq!(own_name(&mut at_one_browser(&club, &bo, "Anybody", &code)), "Bo");
}

#[test]
fn a_guest_cannot_pass_as_a_registered_name() {
    let club = Club::start();
    for name in ["Owner", "0WNER"] {
        let code = club.open(&club.owner, json!({"class": 1}));
        assert_eq!(own_name(&mut at_one_browser(&club, GUEST, name, &code)), format!("{name} (guest)"));
    }
}

#[test]
fn claiming_a_name_while_seated_keeps_the_table_under_my_games() {
    let club = Club::start();
    let (mut browser, code) = (Browser::of(&club, GUEST), club.open(&club.owner, json!({"class": 1})));
    let application = json!(Visitor::application("Passer-by", Token([7; 16]))).to_string();
    browser.send(&format!("POST /t/{code}/ticket"), "Origin: http://test", &application);
    browser.submit("/sign-up", "name=Ada&password=long+enough");
    assert_eq!(each(&club.get(&club.sign_in("Ada", "long enough"), "/lobby")["mine"], "code"), [code]);
}

#[test]
fn a_rematch_obeys_the_new_games_switch_and_a_retired_class() {
    let club = Club::start();
    let mut party =
        club.party(&[&club.owner], &club.open(&club.owner, json!({"class": club.sprint, "people": 1})));
    club.result(&party.finish());
    let switch = |is_on: bool| {
        club.post(&club.owner, "/admin/switches", json!({"class": 1, "allows_new_games": is_on}))
    };
    let mut is_refused = |words: &str| {
        party.visitors[0].client.guest.request(Request::Ready(true));
        party.until(words, |all| all[0].client.guest.chat().iter().any(|line| line.text.contains(words)));
    };
    switch(false);
    is_refused("switched off");
    switch(true);
    club.post(&club.owner, &format!("/classes/{}", club.sprint), json!({"retire": true}));
    is_refused("retired");
}

#[test]
fn a_pasted_link_finds_its_table_and_an_unknown_address_says_so() {
    let club = Club::start();
    let code = club.open(&club.owner, json!({"class": 1}));
    let answer = |path: &str| {
        let answer = http::get(&club.server, path, "");
        (answer.status, answer.header("location").map(String::from))
    };
    for tail in [".", ")", "%20", "!"] {
        assert_eq!(answer(&format!("/t/{code}{tail}")), answer(&format!("/t/{code}")), "{tail}");
    }
    assert_eq!(["/lobby.", "/lobby/"].map(|path| answer(path).1.unwrap()), ["./lobby", ".././lobby"]);
    assert_eq!(answer(&format!("/players/{}.", club.owner.id)).0, 200);
    for (path, status) in [("/no/such/page", 404), ("/chat", 405), ("/api/nothing", 404)] {
        let answer = http::get(&club.server, path, "");
        assert!(answer.status == status && answer.text().len() > 20, "{path}");
    }
}

#[test]
fn signing_in_returns_to_the_page_that_asked_and_never_to_another_site() {
    let club = Club::start();
    club.tournament(&[]);
    assert!(Browser::of(&club, GUEST).page("/tournaments/1").contains("sign-in?next=tournaments"));
    for (next, wanted) in [
        ("tournaments/1", "tournaments/1"),
        ("//elsewhere.test", "lobby"),
        ("https://elsewhere.test", "lobby"),
    ] {
        let fields = format!("name=Owner&password={}&next={next}", PASSWORD.replace(' ', "+"));
        let answer = Browser::of(&club, GUEST).submit("/sign-in", &fields);
        assert!(
            answer.header("location").unwrap().ends_with(wanted),
            "{next}: {:?}",
            answer.header("location")
        );
    }
}
