//! Tests a guest of the installed game, who has a token in place of a browser's cookie.

use faracre_bots::Bot;
use faracre_lab::BotGuest;
use faracre_lockstep::protocol::{JoinRefusal, Token};
use faracre_transport::community::Credentials;
use faracre_transport::native::{
    NativeDialer, TransportChoice, connect, get_with_credentials, post_with_credentials,
};
use faracre_transport::{DialError, Link};
use serde_json::{Value, json};

use super::{PASSWORD, TestCommunity};

#[test]
fn a_guest_gives_a_tables_password_and_keeps_the_game_when_they_sign_up() {
    let community = TestCommunity::start();
    let table =
        json!({"class": community.short_class, "people": 1, "is_private": true, "password": "sesame"});
    let code = community.open(&community.owner, table);
    let link: Link = format!("{}/t/{code}", community.server.url()).parse().unwrap();
    let [guest, stranger] =
        [1, 2].map(|byte| Credentials { guest: Some(Token([byte; 16])), ..Credentials::default() });
    let post = |path: &str, body: Value| post_with_credentials::<Value>(guest, &link.origin, path, &body);
    let history = |who| {
        get_with_credentials::<Value>(who, &link.origin, "/api/games?before=0").unwrap()["as_a_guest"].clone()
    };

    let request = BotGuest::join_request("Wanderer", Token([7; 16]));
    let refusal = connect(&link, TransportChoice::WebSocket, &request).err();
    assert_eq!(refusal, Some(DialError::Refused(JoinRefusal::NeedsPassword)));
    assert!(post(&format!("/api/tables/{code}"), json!({"password": "barley"})).is_err());
    post(&format!("/api/tables/{code}"), json!({"password": "sesame"})).unwrap();

    let dialer = NativeDialer::new(link.clone(), TransportChoice::WebSocket).with_credentials(guest);
    let mut group = community.join(&[], &code);
    group.guests.push(BotGuest::new(request, Box::new(dialer), Bot::Classic.pilot(1)));
    let hash = group.run_to_end();
    community.fetch_result(&hash);
    assert_eq!((&history(guest)[0]["hash"], history(stranger)), (&json!(hash), json!([])));

    post("/api/sign-up", json!({"name": "Wanderer", "password": PASSWORD, "accepts_terms": true})).unwrap();
    let account = community.sign_in("Wanderer", PASSWORD).id;
    let seats = community.fetch_result(&hash)["seats"].clone();
    assert!(seats.as_array().unwrap().iter().any(|seat| seat["account"] == account), "{seats}");
    assert_eq!(history(guest), json!([]));
}
