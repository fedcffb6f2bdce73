//! Signing in to a community server, its lists, and a game's ratings.

use bevy::prelude::*;
use faracre_lockstep::TableConfig;
use faracre_rules::Rules;
use faracre_tables::{Config, Server};
use faracre_transport::{Code, Link, Origin};
use serde_json::{Value, json};

use super::front_desk::{FrontDesk, Heard};
use super::menus::{by_keys, by_pad, head_for};
use super::player::{DESKTOP, Folder, PHONE, Player};
use crate::controls::{Ask, Command, Errand, Field, Listing, Menu};
use crate::online::{self, Destination};
use crate::screens::Screen;

const PASSWORD: &str = "correct mule";
const BRIEF: &str =
    "extends = \"quick\"\nrounds = 1\n[land]\nauctions = false\n[market]\ntrading_units = 2\n";

fn token(name: &str) -> String {
    if name == "Ann" { "a1" } else { "b2" }.repeat(16)
}

fn answer(heard: &Heard, code: Code) -> (u16, Value) {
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
fn club(folder: &Folder, people: usize) -> (Server, FrontDesk, Code) {
    let listen = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    let config =
        Config { listen, data: folder.0.join("server"), max_speed: 20.0, web: None, is_private: false };
    let server = Server::start(&config).unwrap();
    let code = server.open(TableConfig::new(Rules::from_toml(BRIEF).unwrap(), people, 20.0)).unwrap();
    let desk = FrontDesk::open(server.address(), move |heard| answer(heard, code));
    (server, desk, code)
}

fn arrive(folder: &Folder, desk: &FrontDesk, code: Code) -> Player {
    let mut player = Player::new(folder, DESKTOP);
    player.click(Screen::Online);
    player.app.world_mut().resource_mut::<crate::controls::Fields>().server.clear();
    player.click(Menu::Field(Field::Server));
    player.write(&desk.address.to_string());
    player.click(Menu::Community);
    player.until_shown("the table", |player| player.offers(Errand::Enter(code)));
    player
}

fn fill_in(player: &mut Player, name: &str, password: &str) {
    player.click(Menu::Field(Field::Account));
    (0..3).for_each(|_| player.press(KeyCode::Backspace));
    player.write(name);
    player.press(KeyCode::Enter);
    player.write(password);
    assert!(player.canvas().shows(&"•".repeat(password.len())) && !player.canvas().shows(password));
}

fn sign_in(player: &mut Player, name: &str) {
    player.click(Screen::SignIn);
    fill_in(player, name, PASSWORD);
    player.press(KeyCode::Enter);
    player.until_shown("the lobby", |player| player.screen() == Screen::Community);
}

#[test]
fn two_people_sign_in_on_one_device_and_only_tokens_are_kept() {
    let folder = Folder::new();
    let (_server, desk, code) = club(&folder, 4);
    let mut player = arrive(&folder, &desk, code);
    assert!(player.canvas().shows("<b>{$x}  ") && desk.heard("/lobby").unwrap().bearer.is_none());
    player.click(Screen::SignIn);
    fill_in(&mut player, "Ann", "guess");
    player.press(KeyCode::Enter);
    player.until_told("Wrong password.");
    fill_in(&mut player, "Ann", PASSWORD);
    player.click(Errand::SignUp);
    assert!(player.is_told("Be kind.") && desk.heard("/sign-up").is_none());
    player.click(Errand::AcceptTerms);
    player.until_shown("the lobby", |player| player.screen() == Screen::Community);
    assert_eq!(desk.heard("/sign-up").unwrap().body["accepts_terms"], true);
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
    let mut player = arrive(&folder, &desk, code);
    player.click(Errand::QuickMatch);
    player.until_told("The server has signed you out");
    assert!(!files().contains(&token("Bob")));
    player.click(Screen::SignIn);
    player.confirm(0, Errand::SignOut(0));
    player.until_shown("the farewell", |_| desk.heard("/sign-out").is_some());
    assert!(
        desk.heard("/sign-out").unwrap().bearer == Some(token("Ann")) && !files().contains(&token("Ann"))
    );
}

#[test]
fn a_locked_table_is_joined_with_its_password_and_the_sign_in_goes_to_no_other_server() {
    let folder = Folder::new();
    let (server, desk, code) = club(&folder, 4);
    let mut player = arrive(&folder, &desk, code);
    sign_in(&mut player, "Ann");
    player.click(Errand::List(Listing::Open));
    player.until_shown("the table", |player| player.offers(Errand::Enter(code)));
    player.click(Errand::Enter(code));
    player.write("barley");
    player.press(KeyCode::Enter);
    player.until_told("Not the password.");
    player.write("sesame");
    player.press(KeyCode::Enter);
    player.until_shown("the table", |player| player.offers(Ask::ToggleReady));
    assert_eq!(desk.heard("/ticket").unwrap().bearer, Some(token("Ann")));
    player.click(Ask::Phrase("luck"));
    player.until_told("Good luck!");

    player.click(Menu::Title);
    assert_eq!(player.screen(), Screen::Community);
    let other = FrontDesk::open(server.address(), move |heard| answer(heard, code));
    let link = Link { origin: Origin::plain(other.address), code };
    online::set_out(player.app.world_mut(), Destination::Join(link.into()), false).unwrap();
    player.until_shown("a knock", |_| other.heard("/ticket").is_some());
    assert_eq!(other.heard("/ticket").unwrap().bearer, None);
}

#[test]
fn each_device_alone_signs_in_and_opens_a_private_table_with_a_password() {
    let devices: [(_, fn(&mut Player, Command)); 4] =
        [(DESKTOP, Player::click), (PHONE, Player::tap), (DESKTOP, by_keys), (PHONE, by_pad)];
    for (index, (size, choose)) in devices.into_iter().enumerate() {
        let folder = Folder::new();
        let (_server, desk, code) = club(&folder, 4);
        let mut player = Player::new(&folder, size);
        let fill = |player: &mut Player, field: Field, text: &str| {
            if index == 2 {
                head_for(player, Menu::Field(field).into());
                return player.write(text);
            }
            choose(player, Menu::Field(field).into());
            if player.canvas().keypad.is_none() {
                choose(player, Menu::Keypad(field).into());
            }
            for letter in text.chars() {
                while !player.offers(Menu::Type(letter)) {
                    choose(player, Menu::OtherKeys.into());
                }
                choose(player, Menu::Type(letter).into());
            }
            assert_eq!(player.canvas().shows(text), field != Field::Password);
            choose(player, Menu::CloseKeypad.into());
        };
        choose(&mut player, Screen::Online.into());
        fill(&mut player, Field::Server, &desk.address.to_string());
        choose(&mut player, Menu::Community.into());
        player.until_shown("the lobby", |player| player.offers(Errand::Enter(code)));
        choose(&mut player, Screen::SignIn.into());
        fill(&mut player, Field::Account, "Ann");
        fill(&mut player, Field::Password, PASSWORD);
        choose(&mut player, Errand::TogglePassword.into());
        assert!(player.canvas().shows(PASSWORD));
        choose(&mut player, Errand::SignIn.into());
        player.until_shown("the lobby", |player| player.offers(Errand::Enter(code)));
        choose(&mut player, Errand::List(Listing::Classes).into());
        choose(&mut player, Errand::TogglePrivate.into());
        fill(&mut player, Field::Password, "é2z");
        choose(&mut player, Errand::NewTable(Some(7)).into());
        player.until_shown("the table", |player| player.offers(Ask::ToggleReady));
        let order = desk.heard("/api/tables").unwrap();
        assert_eq!(order.bearer, Some(token("Ann")));
        assert_eq!(order.body, json!({ "class": 7, "rules": null, "is_private": true, "password": "é2z" }));
    }
}

#[test]
fn a_guest_opens_a_private_table_under_their_own_rules_and_an_account_takes_a_bots_seat() {
    let folder = Folder::new();
    let (_server, desk, code) = club(&folder, 4);
    let mut player = arrive(&folder, &desk, code);
    player.click(Errand::Enter(code));
    assert!(player.is_told("Sign in to join") && !player.offers(Errand::Unlock));
    [Errand::List(Listing::Classes), Errand::NewTable(None)]
        .into_iter()
        .for_each(|errand| player.click(errand));
    player.until_shown("the table", |player| player.offers(Ask::ToggleReady));
    let order = desk.heard("/api/tables").unwrap().body;
    assert_eq!(order["is_private"], true);
    assert_eq!(
        Rules::from_toml(order["rules"].as_str().unwrap()).unwrap(),
        Rules::preset("standard").unwrap()
    );

    player.click(Menu::Title);
    sign_in(&mut player, "Ann");
    player.click(Errand::List(Listing::ToWatch));
    player.until_shown("the game", |player| player.offers(Errand::Relieve(code)));
    player.click(Errand::Relieve(code));
    player.until_shown("the table", |player| player.screen() == Screen::Lobby);
    assert_eq!(desk.heard(&format!("/api/tables/{code}")).unwrap().body["replaces_a_bot"], true);
}

#[test]
fn the_results_of_an_online_game_show_its_rating_changes() {
    let folder = Folder::new();
    let (_server, desk, code) = club(&folder, 1);
    let mut player = Player::new(&folder, PHONE);
    let link = Link { origin: Origin::plain(desk.address), code };
    online::set_out(player.app.world_mut(), Destination::Join(link.into()), true).unwrap();
    player.until_shown("the ending", |player| player.offers(Screen::Results));
    player.tap(Screen::Results);
    player.until_told("Rating 12.5 (+2.5)");
    assert!(player.is_told("Points 1.50 (−1.50)"));
    player.tap(Menu::Ratings);
    assert!(!player.is_told("Rating 12.5"));
}
