//! Tests signing in to a community server, its lists of tables, and a game's ratings.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::community::{ACCOUNT_FIELD, CommunityAction, LobbyList, PASSWORD_FIELD};
use faracre_lockstep::TableConfig;
use faracre_rules::Rules;
use faracre_screens::ResultsAction;
use faracre_session::online::{ConnectAction, TableAction, TableDestination, connect_to_table};
use faracre_session::{Navigation, SERVER_FIELD};
use faracre_tables::{TableServer, TableServerConfig};
use faracre_transport::{Code, Link, Origin};
use faracre_ui::{AnyAction, Field, Fields, TextAction};
use serde_json::{Value, json};

use super::fake_community::{FakeCommunity, LoggedRequest};
use super::menus::{choose_by_keys, choose_by_pad, move_focus_to};
use super::player::{DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE, TempFolder, TestPlayer};

const PASSWORD: &str = "correct mule";
const SHORT_GAME_RULES: &str =
    "extends = \"quick\"\nrounds = 1\n[land]\nauctions = false\n[market]\ntrading_units = 2\n";

fn fake_token_for(name: &str) -> String {
    if name == "Ann" { "a1" } else { "b2" }.repeat(16)
}

fn fake_response(request: &LoggedRequest, code: Code) -> (u16, Value) {
    let refuse = |why: &str| (400, json!({ "error": why }));
    let name = ["Ann", "Bob"].into_iter().find(|name| request.bearer == Some(fake_token_for(name)));
    let seat_result = json!({
        "name": "", "species": faracre_rules::Species::Tinker, "is_bot": false, "place": 1, "score": 0, "has_abandoned": false,
        "changes": { "rating": [10.0, 12.5], "career": [10.0, 10.0], "points": [3.0, 1.5], "weight": 1.0 },
    });
    let answer = match request.path.as_str() {
        "/api/terms" => json!({ "terms": "Be kind." }),
        "/api/sign-in" | "/api/sign-up" if request.body["password"] != PASSWORD => {
            return refuse("wrong password");
        }
        "/api/sign-in" | "/api/sign-up" => {
            json!({ "token": fake_token_for(request.body["name"].as_str().unwrap()), "name": request.body["name"] })
        }
        "/api/quick" if name == Some("Bob") => return (401, json!({ "error": "Reconnecte-toi." })),
        path if path.starts_with("/api/games") => json!({ "as_a_guest": [{
            "hash": "", "class": "Duel", "ended_at": 0, "end": faracre_rules::End::Ship, "colony": 0, "rounds": 1,
            "has_replay": true, "seats": [seat_result],
        }] }),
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
            "seats": [seat_result],
        }),
        _ if request.body["replaces_a_bot"] == true => json!({ "code": code.to_string() }),
        path if path.starts_with("/api/tables/") && request.body["password"] != "sesame" => {
            return refuse("not the password");
        }
        _ => json!({ "code": code.to_string() }),
    };
    (200, answer)
}

/// Starts a table server that has one table for this many people, and a fake community server in front of it.
fn start_community(folder: &TempFolder, people: usize) -> (TableServer, FakeCommunity, Code) {
    let listen = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    let config = TableServerConfig {
        listen,
        data: folder.0.join("server"),
        max_speed: 20.0,
        web: None,
        is_private: false,
    };
    let server = TableServer::start(&config).unwrap();
    let code =
        server.open(TableConfig::new(Rules::from_toml(SHORT_GAME_RULES).unwrap(), people, 20.0)).unwrap();
    let community = FakeCommunity::start(server.address(), move |request| fake_response(request, code));
    (server, community, code)
}

fn open_community_lobby(folder: &TempFolder, community: &FakeCommunity, code: Code) -> TestPlayer {
    let mut player = TestPlayer::new(folder, DESKTOP_WINDOW_SIZE);
    player.click(Screen::Online);
    player.app.world_mut().resource_mut::<Fields>().set_text(SERVER_FIELD, "");
    player.click(TextAction::Field(SERVER_FIELD));
    player.type_text(&community.address.to_string());
    player.click(ConnectAction::Community);
    player.wait_in_real_time_for("the table", |player| player.offers_action(CommunityAction::Enter(code)));
    player
}

fn fill_in_sign_in_form(player: &mut TestPlayer, name: &str, password: &str) {
    player.click(TextAction::Field(ACCOUNT_FIELD));
    (0..3).for_each(|_| player.press_key(KeyCode::Backspace));
    player.type_text(name);
    player.press_key(KeyCode::Enter);
    player.type_text(password);
    assert!(player.shows_text(&"•".repeat(password.len())) && !player.shows_text(password));
}

fn sign_in(player: &mut TestPlayer, name: &str) {
    player.click(Screen::SignIn);
    fill_in_sign_in_form(player, name, PASSWORD);
    player.press_key(KeyCode::Enter);
    player.wait_in_real_time_for("the lobby", |player| player.screen() == Screen::Community);
}

#[test]
fn two_people_sign_in_on_one_device_and_only_tokens_are_kept() {
    let folder = TempFolder::new();
    let (_server, community, code) = start_community(&folder, 4);
    let mut player = open_community_lobby(&folder, &community, code);
    assert!(player.shows_text("<b>{$x}") && community.last_request("/lobby").unwrap().bearer.is_none());
    player.click(Screen::SignIn);
    fill_in_sign_in_form(&mut player, "Ann", "guess");
    player.press_key(KeyCode::Enter);
    player.wait_until_announced("Wrong password.");
    fill_in_sign_in_form(&mut player, "Ann", PASSWORD);
    player.click(CommunityAction::SignUp);
    assert!(player.screen_reader_finds("Be kind.") && community.last_request("/sign-up").is_none());
    player.click(CommunityAction::AcceptTerms);
    player.wait_in_real_time_for("the lobby", |player| player.screen() == Screen::Community);
    assert_eq!(community.last_request("/sign-up").unwrap().body["accepts_terms"], true);
    sign_in(&mut player, "Bob");

    let files = || {
        ["profiles.json", "settings.toml"]
            .map(|name| std::fs::read_to_string(folder.0.join(name)).unwrap())
            .concat()
    };
    assert!(
        files().contains(&fake_token_for("Ann"))
            && files().contains(&fake_token_for("Bob"))
            && !files().contains(PASSWORD)
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&folder.0.join("profiles.json").metadata().unwrap()) & 0o077,
        0
    );

    // The next launch is still signed in as Bob, until the server says otherwise.
    let mut player = open_community_lobby(&folder, &community, code);
    player.click(CommunityAction::QuickMatch);
    player.wait_until_announced("The server has signed you out");
    assert!(!files().contains(&fake_token_for("Bob")));
    player.click(Screen::SignIn);
    player.press_and_confirm(0, CommunityAction::SignOut(0));
    player.wait_in_real_time_for("the farewell", |_| community.last_request("/sign-out").is_some());
    assert!(
        community.last_request("/sign-out").unwrap().bearer == Some(fake_token_for("Ann"))
            && !files().contains(&fake_token_for("Ann"))
    );
}

#[test]
fn a_locked_table_is_joined_with_its_password_and_the_sign_in_goes_to_no_other_server() {
    let folder = TempFolder::new();
    let (server, community, code) = start_community(&folder, 4);
    let mut player = open_community_lobby(&folder, &community, code);
    sign_in(&mut player, "Ann");
    player.click(CommunityAction::List(LobbyList::Open));
    player.wait_in_real_time_for("the table", |player| player.offers_action(CommunityAction::Enter(code)));
    player.click(CommunityAction::Enter(code));
    player.type_text("barley");
    player.press_key(KeyCode::Enter);
    player.wait_until_announced("Not the password.");
    player.type_text("sesame");
    player.press_key(KeyCode::Enter);
    player.wait_in_real_time_for("the table", |player| player.offers_action(TableAction::ToggleReady));
    assert_eq!(community.last_request("/ticket").unwrap().bearer, Some(fake_token_for("Ann")));
    player.click(TableAction::Phrase("luck"));
    player.wait_until_announced("Good luck!");

    player.click(Navigation::Title);
    assert_eq!(player.screen(), Screen::Community);
    let other = FakeCommunity::start(server.address(), move |request| fake_response(request, code));
    let link = Link { origin: Origin::plain(other.address), code };
    connect_to_table(player.app.world_mut(), TableDestination::Join(link.into()), false).unwrap();
    player.wait_in_real_time_for("a knock", |_| other.last_request("/ticket").is_some());
    assert_eq!(other.last_request("/ticket").unwrap().bearer, None);
}

#[test]
fn each_device_alone_signs_in_and_opens_a_private_table_with_a_password() {
    let devices: [(_, fn(&mut TestPlayer, AnyAction)); 4] = [
        (DESKTOP_WINDOW_SIZE, TestPlayer::click),
        (PHONE_WINDOW_SIZE, TestPlayer::tap),
        (DESKTOP_WINDOW_SIZE, choose_by_keys),
        (PHONE_WINDOW_SIZE, choose_by_pad),
    ];
    for (index, (size, choose)) in devices.into_iter().enumerate() {
        let folder = TempFolder::new();
        let (_server, community, code) = start_community(&folder, 4);
        let mut player = TestPlayer::new(&folder, size);
        let fill = |player: &mut TestPlayer, field: Field, text: &str| {
            if index == 2 {
                move_focus_to(player, TextAction::Field(field).into());
                return player.type_text(text);
            }
            choose(player, TextAction::Field(field).into());
            if player.focus().keypad.is_none() {
                choose(player, TextAction::Keypad(field).into());
            }
            for letter in text.chars() {
                while !player.offers_action(TextAction::Type(letter)) {
                    choose(player, TextAction::OtherKeys.into());
                }
                choose(player, TextAction::Type(letter).into());
            }
            assert_eq!(player.shows_text(text), field != PASSWORD_FIELD);
            choose(player, TextAction::CloseKeypad.into());
        };
        choose(&mut player, Screen::Online.into());
        fill(&mut player, SERVER_FIELD, &community.address.to_string());
        choose(&mut player, ConnectAction::Community.into());
        player
            .wait_in_real_time_for("the lobby", |player| player.offers_action(CommunityAction::Enter(code)));
        choose(&mut player, Screen::SignIn.into());
        fill(&mut player, ACCOUNT_FIELD, "Ann");
        fill(&mut player, PASSWORD_FIELD, PASSWORD);
        choose(&mut player, CommunityAction::TogglePassword.into());
        assert!(player.shows_text(PASSWORD));
        choose(&mut player, CommunityAction::SignIn.into());
        player
            .wait_in_real_time_for("the lobby", |player| player.offers_action(CommunityAction::Enter(code)));
        choose(&mut player, CommunityAction::List(LobbyList::Classes).into());
        choose(&mut player, CommunityAction::TogglePrivate.into());
        fill(&mut player, PASSWORD_FIELD, "é2z");
        choose(&mut player, CommunityAction::NewTable(Some(7)).into());
        player.wait_in_real_time_for("the table", |player| player.offers_action(TableAction::ToggleReady));
        let table_request = community.last_request("/api/tables").unwrap();
        assert_eq!(table_request.bearer, Some(fake_token_for("Ann")));
        assert_eq!(
            table_request.body,
            json!({ "class": 7, "rules": null, "is_private": true, "password": "é2z" })
        );
    }
}

#[test]
fn a_guest_opens_a_private_table_under_their_own_rules_and_an_account_takes_a_bots_seat() {
    let folder = TempFolder::new();
    let (_server, community, code) = start_community(&folder, 4);
    let mut player = open_community_lobby(&folder, &community, code);
    player.click(CommunityAction::Enter(code));
    assert!(player.offers_action(CommunityAction::Unlock));
    player.click(CommunityAction::Cancel);
    player.click(CommunityAction::List(LobbyList::Mine));
    assert!(player.shows_text("Your latest games") && player.shows_text("Duel"));
    [CommunityAction::List(LobbyList::Classes), CommunityAction::NewTable(None)]
        .into_iter()
        .for_each(|action| player.click(action));
    player.wait_in_real_time_for("the table", |player| player.offers_action(TableAction::ToggleReady));
    let table_request = community.last_request("/api/tables").unwrap().body;
    assert_eq!(table_request["is_private"], true);
    assert_eq!(
        Rules::from_toml(table_request["rules"].as_str().unwrap()).unwrap(),
        Rules::preset("standard").unwrap()
    );

    player.click(Navigation::Title);
    sign_in(&mut player, "Ann");
    player.click(CommunityAction::List(LobbyList::ToWatch));
    player
        .wait_in_real_time_for("the game", |player| player.offers_action(CommunityAction::ReplaceBot(code)));
    player.click(CommunityAction::ReplaceBot(code));
    player.wait_in_real_time_for("the table", |player| player.screen() == Screen::Lobby);
    assert_eq!(community.last_request(&format!("/api/tables/{code}")).unwrap().body["replaces_a_bot"], true);
}

#[test]
fn the_results_of_an_online_game_show_its_rating_changes() {
    let folder = TempFolder::new();
    let (_server, community, code) = start_community(&folder, 1);
    let mut player = TestPlayer::new(&folder, PHONE_WINDOW_SIZE);
    let link = Link { origin: Origin::plain(community.address), code };
    connect_to_table(player.app.world_mut(), TableDestination::Join(link.into()), true).unwrap();
    player.wait_in_real_time_for("the ending", |player| player.offers_action(Screen::Results));
    player.tap(Screen::Results);
    player.wait_until_announced("Rating 12.5 (+2.5)");
    assert!(player.screen_reader_finds("Points 1.50 (−1.50)"));
    player.tap(ResultsAction::Ratings);
    assert!(!player.screen_reader_finds("Rating 12.5"));
}
