//! Typing and pressing at a real table on loopback.

use bevy::prelude::*;
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_rules::Seat;

use super::player::{DESKTOP, Folder, Player};
use crate::controls::{Ask, Field, Fields, Menu};
use crate::online::{self, Destination, Online};
use crate::screens::Screen;

fn online(player: &Player) -> &Online {
    player.app.world().resource()
}

fn roster(player: &Player) -> &Roster {
    online(player).client.guest.roster().unwrap()
}

fn draft(player: &Player) -> &str {
    &player.app.world().resource::<Fields>().chat
}

fn host(folder: &Folder) -> Player {
    let mut player = Player::new(folder, DESKTOP);
    let loopback = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    online::set_out(player.app.world_mut(), Destination::Host(Some(loopback)), false).unwrap();
    player.until_shown("the table", |player| player.offers(Ask::FillWithBots));
    player
}

fn fill_with_bots(player: &mut Player) {
    player.click(Ask::FillWithBots);
    player.until_shown("the bots", |player| !player.offers(Ask::FillWithBots));
}

#[test]
fn a_name_typed_just_before_ready_is_played_under_and_a_paused_table_lets_one_chat() {
    let folder = Folder::new();
    let mut player = host(&folder);
    fill_with_bots(&mut player);
    player.click(Menu::Field(Field::Name(0)));
    player.write("Zoë");
    player.click(Ask::ToggleReady);
    player.until_shown("the game", |player| player.screen() == Screen::Game);
    assert_eq!(online(&player).client.guest.setup().unwrap().settlers[Seat::ALL[0]].name, "Zoë");

    player.press(KeyCode::Escape);
    player.click(Ask::Pause);
    player.until_shown("the pause", |player| player.offers(Ask::Resume));
    player.press(KeyCode::KeyT);
    player.write("ok");
    player.press(KeyCode::Enter);
    player.until_shown("the line", |player| !online(player).client.guest.chat().is_empty());
    assert!(online(&player).client.guest.chat()[0].text == "ok" && roster(&player).pause.is_some());

    player.press(KeyCode::KeyT);
    player.write("/w Nobody psst");
    player.press(KeyCode::Enter);
    player.until_shown("the refused line", |player| {
        draft(player) == "/w Nobody psst" && player.offers(Menu::CloseChat)
    });
    player.press(KeyCode::Escape);
    assert_eq!(draft(&player), "");
}

#[test]
fn a_line_goes_on_being_typed_as_the_game_begins() {
    let folder = Folder::new();
    let mut player = host(&folder);
    player.click(Ask::ToggleReady);
    player.click(Menu::Field(Field::Chat));
    player.write("good");
    for seat in &Seat::ALL[1..] {
        let request = faracre_lockstep::protocol::Request::SetBot(*seat, true);
        player.app.world_mut().resource_mut::<Online>().client.guest.request(request);
    }
    player.until_shown("the game", |player| player.screen() == Screen::Game);
    player.write(" luck");
    player.press(KeyCode::Enter);
    player.until_shown("the line", |player| !online(player).client.guest.chat().is_empty());
    assert_eq!(online(&player).client.guest.chat()[0].text, "good luck");
}

#[test]
fn a_field_that_a_question_covers_keeps_its_letters_and_its_enter() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.click(Screen::Online);
    player.write("ab");
    Screen::Welcome.show(player.app.world_mut());
    player.wait(2);
    player.write("cd");
    player.press(KeyCode::Enter);
    assert_eq!(
        (player.screen(), player.app.world().resource::<Fields>().link.as_str()),
        (Screen::Welcome, "abcd")
    );
}

#[test]
fn a_refused_line_comes_back_and_escape_asks_before_leaving() {
    let folder = Folder::new();
    let mut player = host(&folder);
    player.click(Menu::Field(Field::Chat));
    player.write("/w Nobody psst");
    player.press(KeyCode::Enter);
    player.until_shown("the line again", |player| draft(player) == "/w Nobody psst");

    [KeyCode::Escape; 2].into_iter().for_each(|key| player.press(key));
    assert!(player.is_told("Leave this table?"));
    player.wait(Player::FRAMES_A_SECOND);
    player.press(KeyCode::Escape);
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn a_friend_joins_by_a_pasted_message_and_is_handed_the_lead() {
    let folders = [Folder::new(), Folder::new()];
    let (mut leader, mut friend) = (host(&folders[0]), Player::new(&folders[1], DESKTOP));
    let link = online(&leader).link.clone();
    friend.click(Screen::Online);
    let message = format!("Come and play!\n{}/#join={}.\nSee you", link.origin, link.code);
    friend.app.world_mut().resource_mut::<Fields>().set(Field::Link, &message);
    friend.click(Menu::Join);
    friend.until_shown("the table", |friend| friend.offers(Ask::ToggleReady));
    let id = roster(&friend).you;
    let guard = id.0 ^ (1 << 30);
    leader.until_shown("the crown", |leader| leader.offers(Menu::Arm(guard)));
    leader.click(Menu::Arm(guard));
    leader.until_shown("the question", |leader| {
        leader.offers(Ask::GiveLead(id)) && leader.is_told("the leader?")
    });
    leader.click(Ask::GiveLead(id));
    friend.until_shown("the lead", |friend| friend.offers(Ask::FillWithBots));
    assert!(matches!(roster(&friend).chairs[Seat::ALL[0]], Chair::Person { .. }));
}
