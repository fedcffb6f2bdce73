//! What a screen may show, and what it must keep to itself.

use bevy::prelude::*;
use faracre_rules::{Claim, Event, Input, Phase, PlotId, Seat, Ticks, View};

use super::player::{DESKTOP, Folder, ME, Player};
use crate::controls::Menu;
use crate::house::{Dial, Draft, Sheet};
use crate::screens::{Choices, Screen};
use crate::table::LocalGame;

const RIVAL: Seat = Seat::ALL[1];

fn play_until(player: &mut Player, holds: impl Fn(View) -> bool) {
    let host = &mut player.app.world_mut().resource_mut::<LocalGame>().into_inner().host;
    host.set_pilot(ME, Some(faracre_bots::Bot::Classic.pilot(1)));
    while !holds(host.view()) {
        host.play_until(host.view().tick() + Ticks::ONE, &mut |_: View, _: &[Event]| {});
    }
    host.set_pilot(ME, None);
}

#[test]
fn hidden_stock_is_hidden_on_the_map_too() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.start("extends = \"tournament\"\nstart.smithore = [0, 77, 0, 0]");
    player.phase(Phase::Landing);
    assert!(player.canvas().has_mark("77"));
    play_until(&mut player, |view| matches!(view.phase(), Phase::Declaration(_)));
    player.app.world_mut().resource_mut::<LocalGame>().host.submit(RIVAL, Input::HideStock(true));
    play_until(&mut player, |view| view.phase() == Phase::RoundStart);
    player.wait(2);
    assert!(player.game().players[RIVAL].hides_stock && player.canvas().has_mark("?"));
}

#[test]
fn a_rivals_pin_is_never_drawn() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.start("");
    player.phase(Phase::Landing);
    player.press(KeyCode::Space);
    player.phase(Phase::RoundStart);
    player.click(Input::Ready(Phase::RoundStart));
    let is_held = |game: &faracre_rules::Snapshot, plot: PlotId| game.claims.0.contains(&Claim::Made(plot));
    player.until("a pause on a claim", |game| game.grant.paused_on.is_some_and(|plot| is_held(game, plot)));
    assert!(!player.canvas().has_mark("map/pin"));
}

#[test]
fn handicaps_show_the_cash_that_each_seat_starts_with() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    for menu in [
        Menu::Open(Screen::Setup),
        Menu::Level("tournament"),
        Menu::Species(0, faracre_rules::Species::Pipwing),
    ] {
        player.click(menu);
    }
    player.click(Screen::HouseRules);
    player.click(Menu::Sheet(Sheet::Seats));
    // A Pipwing gets $600 more, and a Tournament bot $200.
    let draft = player.app.world().resource::<Draft>();
    assert_eq!([ME, RIVAL].map(|seat| draft.reading(Dial::Cash(seat))), ["$1,600", "$1,200"]);
}

#[test]
fn house_rules_outlast_their_own_level_and_give_way_to_another_only_when_asked_twice() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    for menu in [
        Menu::Open(Screen::Setup),
        Menu::Open(Screen::HouseRules),
        Menu::Turn(Dial::Rounds, -1),
        Menu::KeepRules,
    ] {
        player.click(menu);
    }
    let rounds = |player: &Player| player.app.world().resource::<Choices>().plan.rules.rounds;
    player.click(Menu::Level("standard"));
    player.double_click(Menu::Arm(0));
    assert_eq!(rounds(&player), 11);
    player.confirm(0, Menu::Level("beginner"));
    assert_eq!(rounds(&player), 6);
}

#[test]
fn a_double_click_does_not_press_the_button_that_its_first_half_uncovers() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, super::player::PHONE);
    [Screen::Setup, Screen::HouseRules].into_iter().for_each(|screen| player.click(screen));
    player.double_click(Menu::KeepRules);
    assert_eq!(player.screen(), Screen::Setup);
}
