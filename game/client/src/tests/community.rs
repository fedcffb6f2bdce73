//! Signing in to a community server, its lists, and a game's ratings.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::community::{ACCOUNT_FIELD, CommunityAction, Listing, PASSWORD_FIELD};
use faracre_lockstep::TableConfig;
use faracre_rules::Rules;
use faracre_screens::ResultsAction;
use faracre_session::online::{ConnectAction, Destination, TableAction, connect};
use faracre_session::{Navigation, SERVER_FIELD};
use faracre_tables::{TableServer, TableServerConfig};
use faracre_transport::{Code, Link, Origin};
use faracre_ui::{AnyAction, Field, Fields, TextAction};
use serde_json::{Value, json};

use super::fake_community::{FakeCommunity, LoggedRequest};
use super::menus::{by_keys, by_pad, move_focus_to};
use super::player::{DESKTOP, PHONE, TempFolder, TestPlayer};

const PASSWORD: &str = "correct mule";
const BRIEF: &str =
    "extends = \"quick\"\nrounds = 1\n[land]\nauctions = false\n[market]\ntrading_units = 2\n";

fn token(name: &str) -> String {
    if name == "Ann" { "a1" } else { "b2" }.repeat(16)
}

fn answer(heard: &LoggedRequest, code: Code) -> (u16, Value) {
    let refuse = |why: &str| (400, json!({ "error": why }));
    let name = ["Ann", "Bob"].into_iter().find(|name| heard.bearer == Some(token(name)));
    let placing = json!({
        "name": "", "species": faracre_rules::Species::Tinker, "is_bot": false, "place": 1, "score": 0, "has_abandoned": false,
        "changes": { "rating": [10.0, 12.5], "career": [10.0, 10.0], "points": [3.0, 1.5], "weight": 1.0 },
    });
    let answer = match heard.path.as_str() {
        "/api/terms" => json!({ "terms": "Be kind." }),
        "/api/sign-in" | "/api/sign-up" if heard.body["password"] != PASSWORD => {
            return refuse("wrong password");
        }
        "/api/sign-in" | "/api/sign-up" => {
            json!({ "token": token(heard.body["name"].as_str().unwrap()), "name": heard.body["name"] })
        }
        "/api/quick" if name == Some("Bob") => return refuse("Sign in again."),
        "/api/lobby" => json!({
            "server": "Club", "mine": [], "classes": [{ "id": 7, "name": "Duel", "group": "" }],
            "take_latecomers": [code.to_string()],
            "to_watch": [{
                "code": code.to_string(), "title": "Quick match", "people": ["Cy"], "open_seats": 0, "round": 1, "rounds": 8,
                "is_rated": true, "has_password": false, "conditions": [],
            }],
            "open": [{
                "code": code.to_string(), "title": "<b>{$x}\u{202e}\n", "people": [], "open_seats": 4, "rounds": 1,
                "is_rated": true, "has_password": true, "conditions": [],
            }],
        }),
        "/api/sign-out" => json!({}),
        path if path.starts_with("/api/results/") => json!({
            "hash": "", "ended_at": 0, "end": faracre_rules::End::Ship, "colony": 0, "rounds": 1, "has_replay": true,
            "seats": [placing],
        }),
        _ if heard.body["replaces_a_bot"] == true => json!({ "code": code.to_string() }),
        path if path.starts_with("/api/tables/") && heard.body["password"] != "sesame" => {
            return refuse("not the password");
        }
        _ => json!({ "code": code.to_string() }),
    };
    (200, answer)
}

/// With one table, for so many people.
fn community(folder: &TempFolder, people: usize) -> (TableServer, FakeCommunity, Code) {
    let listen = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    let config = TableServerConfig {
        listen,
        data: folder.0.join("server"),
        max_speed: 20.0,
        web: None,
        is_private: false,
    };
    let server = TableServer::start(&config).unwrap();
    let code = server.open(TableConfig::new(Rules::from_toml(BRIEF).unwrap(), people, 20.0)).unwrap();
    let community = FakeCommunity::open(server.address(), move |heard| answer(heard, code));
    (server, community, code)
}

fn arrive(folder: &TempFolder, community: &FakeCommunity, code: Code) -> TestPlayer {
    let mut player = TestPlayer::new(folder, DESKTOP);
    player.click(Screen::Online);
    player.app.world_mut().resource_mut::<Fields>().set(SERVER_FIELD, "");
    player.click(TextAction::Field(SERVER_FIELD));
    player.write(&community.address.to_string());
    player.click(ConnectAction::Community);
    player.until_shown("the table", |player| player.offers(CommunityAction::Enter(code)));
    player
}

fn fill_in(player: &mut TestPlayer, name: &str, password: &str) {
    player.click(TextAction::Field(ACCOUNT_FIELD));
    (0..3).for_each(|_| player.press(KeyCode::Backspace));
    player.write(name);
    player.press(KeyCode::Enter);
    player.write(password);
    assert!(player.shows(&"•".repeat(password.len())) && !player.shows(password));
}

fn sign_in(player: &mut TestPlayer, name: &str) {
    player.click(Screen::SignIn);
    fill_in(player, name, PASSWORD);
    player.press(KeyCode::Enter);
    player.until_shown("the lobby", |player| player.screen() == Screen::Community);
}

#[test]
fn two_people_sign_in_on_one_device_and_only_tokens_are_kept() {
    let folder = TempFolder::new();
    let (_server, community, code) = community(&folder, 4);
    let mut player = arrive(&folder, &community, code);
    assert!(player.shows("<b>{$x}  ") && community.heard("/lobby").unwrap().bearer.is_none());
    player.click(Screen::SignIn);
    fill_in(&mut player, "Ann", "guess");
    player.press(KeyCode::Enter);
    player.until_announced("Wrong password.");
    fill_in(&mut player, "Ann", PASSWORD);
    player.click(CommunityAction::SignUp);
    assert!(player.announces("Be kind.") && community.heard("/sign-up").is_none());
    player.click(CommunityAction::AcceptTerms);
    player.until_shown("the lobby", |player| player.screen() == Screen::Community);
    assert_eq!(community.heard("/sign-up").unwrap().body["accepts_terms"], true);
    sign_in(&mut player, "Bob");

    let files = || {
        ["profiles.json", "settings.toml"]
            .map(|name| std::fs::read_to_string(folder.0.join(name)).unwrap())
            .concat()
    };
    assert!(
        files().contains(&token("Ann")) && files().contains(&token("Bob")) && !files().contains(PASSWORD)
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&folder.0.join("profiles.json").metadata().unwrap()) & 0o077,
        0
    );

    // The next launch is still Bob, until the server says otherwise.
    let mut player = arrive(&folder, &community, code);
    player.click(CommunityAction::QuickMatch);
    player.until_announced("The server has signed you out");
    assert!(!files().contains(&token("Bob")));
    player.click(Screen::SignIn);
    player.confirm(0, CommunityAction::SignOut(0));
    player.until_shown("the farewell", |_| community.heard("/sign-out").is_some());
    assert!(
        community.heard("/sign-out").unwrap().bearer == Some(token("Ann"))
            && !files().contains(&token("Ann"))
    );
}

#[test]
fn a_locked_table_is_joined_with_its_password_and_the_sign_in_goes_to_no_other_server() {
    let folder = TempFolder::new();
    let (server, community, code) = community(&folder, 4);
    let mut player = arrive(&folder, &community, code);
    sign_in(&mut player, "Ann");
    player.click(CommunityAction::List(Listing::Open));
    player.until_shown("the table", |player| player.offers(CommunityAction::Enter(code)));
    player.click(CommunityAction::Enter(code));
    player.write("barley");
    player.press(KeyCode::Enter);
    player.until_announced("Not the password.");
    player.write("sesame");
    player.press(KeyCode::Enter);
    player.until_shown("the table", |player| player.offers(TableAction::ToggleReady));
    assert_eq!(community.heard("/ticket").unwrap().bearer, Some(token("Ann")));
    player.click(TableAction::Phrase("luck"));
    player.until_announced("Good luck!");

    player.click(Navigation::Title);
    assert_eq!(player.screen(), Screen::Community);
    let other = FakeCommunity::open(server.address(), move |heard| answer(heard, code));
    let link = Link { origin: Origin::plain(other.address), code };
    connect(player.app.world_mut(), Destination::Join(link.into()), false).unwrap();
    player.until_shown("a knock", |_| other.heard("/ticket").is_some());
    assert_eq!(other.heard("/ticket").unwrap().bearer, None);
}

#[test]
fn each_device_alone_signs_in_and_opens_a_private_table_with_a_password() {
    let devices: [(_, fn(&mut TestPlayer, AnyAction)); 4] =
        [(DESKTOP, TestPlayer::click), (PHONE, TestPlayer::tap), (DESKTOP, by_keys), (PHONE, by_pad)];
    for (index, (size, choose)) in devices.into_iter().enumerate() {
        let folder = TempFolder::new();
        let (_server, community, code) = community(&folder, 4);
        let mut player = TestPlayer::new(&folder, size);
        let fill = |player: &mut TestPlayer, field: Field, text: &str| {
            if index == 2 {
                move_focus_to(player, TextAction::Field(field).into());
                return player.write(text);
            }
            choose(player, TextAction::Field(field).into());
            if player.focus().keypad.is_none() {
                choose(player, TextAction::Keypad(field).into());
            }
            for letter in text.chars() {
                while !player.offers(TextAction::Type(letter)) {
                    choose(player, TextAction::OtherKeys.into());
                }
                choose(player, TextAction::Type(letter).into());
            }
            assert_eq!(player.shows(text), field != PASSWORD_FIELD);
            choose(player, TextAction::CloseKeypad.into());
        };
        choose(&mut player, Screen::Online.into());
        fill(&mut player, SERVER_FIELD, &community.address.to_string());
        choose(&mut player, ConnectAction::Community.into());
        player.until_shown("the lobby", |player| player.offers(CommunityAction::Enter(code)));
        choose(&mut player, Screen::SignIn.into());
        fill(&mut player, ACCOUNT_FIELD, "Ann");
        fill(&mut player, PASSWORD_FIELD, PASSWORD);
        choose(&mut player, CommunityAction::TogglePassword.into());
        assert!(player.shows(PASSWORD));
        choose(&mut player, CommunityAction::SignIn.into());
        player.until_shown("the lobby", |player| player.offers(CommunityAction::Enter(code)));
        choose(&mut player, CommunityAction::List(Listing::Classes).into());
        choose(&mut player, CommunityAction::TogglePrivate.into());
        fill(&mut player, PASSWORD_FIELD, "é2z");
        choose(&mut player, CommunityAction::NewTable(Some(7)).into());
        player.until_shown("the table", |player| player.offers(TableAction::ToggleReady));
        let order = community.heard("/api/tables").unwrap();
        assert_eq!(order.bearer, Some(token("Ann")));
        assert_eq!(order.body, json!({ "class": 7, "rules": null, "is_private": true, "password": "é2z" }));
    }
}

#[test]
fn a_guest_opens_a_private_table_under_their_own_rules_and_an_account_takes_a_bots_seat() {
    let folder = TempFolder::new();
    let (_server, community, code) = community(&folder, 4);
    let mut player = arrive(&folder, &community, code);
    player.click(CommunityAction::Enter(code));
    assert!(player.announces("Sign in to join") && !player.offers(CommunityAction::Unlock));
    [CommunityAction::List(Listing::Classes), CommunityAction::NewTable(None)]
        .into_iter()
        .for_each(|action| player.click(action));
    player.until_shown("the table", |player| player.offers(TableAction::ToggleReady));
    let order = community.heard("/api/tables").unwrap().body;
    assert_eq!(order["is_private"], true);
    assert_eq!(
        Rules::from_toml(order["rules"].as_str().unwrap()).unwrap(),
        Rules::preset("standard").unwrap()
    );

    player.click(Navigation::Title);
    sign_in(&mut player, "Ann");
    player.click(CommunityAction::List(Listing::ToWatch));
    player.until_shown("the game", |player| player.offers(CommunityAction::ReplaceBot(code)));
    player.click(CommunityAction::ReplaceBot(code));
    player.until_shown("the table", |player| player.screen() == Screen::Lobby);
    assert_eq!(community.heard(&format!("/api/tables/{code}")).unwrap().body["replaces_a_bot"], true);
}

#[test]
fn the_results_of_an_online_game_show_its_rating_changes() {
    let folder = TempFolder::new();
    let (_server, community, code) = community(&folder, 1);
    let mut player = TestPlayer::new(&folder, PHONE);
    let link = Link { origin: Origin::plain(community.address), code };
    connect(player.app.world_mut(), Destination::Join(link.into()), true).unwrap();
    player.until_shown("the ending", |player| player.offers(Screen::Results));
    player.tap(Screen::Results);
    player.until_announced("Rating 12.5 (+2.5)");
    assert!(player.announces("Points 1.50 (−1.50)"));
    player.tap(ResultsAction::Ratings);
    assert!(!player.announces("Rating 12.5"));
}
