//! Tests what a screen may show, and what it must keep hidden.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::rule_editor::{EditorTab, RuleEditorAction, RuleOption, RulesDraft};
use faracre_rules::{Claim, Event, Input, Phase, PlotId, Seat, SeatCount, Ticks, View};
use faracre_screens::SetupAction;
use faracre_session::{LocalGame, NextGameChoices, PlayerIntent};
use faracre_ui::{Arm, Open};

use super::player::{DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer};

const RIVAL_SEAT: Seat = SeatCount::STANDARD.as_slice()[1];

fn play_until(player: &mut TestPlayer, condition: impl Fn(View) -> bool) {
    let host = &mut player.app.world_mut().resource_mut::<LocalGame>().into_inner().host;
    host.set_pilot(PLAYER_SEAT, Some(faracre_bots::Bot::Classic.pilot(1)));
    while !condition(host.view()) {
        host.play_until(host.view().tick() + Ticks::ONE, &mut |_: View, _: &[Event]| {});
    }
    host.set_pilot(PLAYER_SEAT, None);
}

#[test]
fn hidden_stock_is_hidden_on_the_map_too() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("extends = \"tournament\"\nstart.smithore = [0, 77, 0, 0]");
    player.wait_for_phase(Phase::Landing);
    assert!(player.shows_label_or_picture("77"));
    play_until(&mut player, |view| matches!(view.phase(), Phase::Declaration(_)));
    player.app.world_mut().resource_mut::<LocalGame>().host.submit(RIVAL_SEAT, Input::HideStock(true));
    play_until(&mut player, |view| view.phase() == Phase::RoundStart);
    player.run_frames(2);
    assert!(player.game_snapshot().players[RIVAL_SEAT].hides_stock && player.shows_label_or_picture("?"));
}

#[test]
fn a_rivals_pin_is_never_drawn() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("");
    player.wait_for_phase(Phase::Landing);
    player.press_key(KeyCode::Space);
    player.wait_for_phase(Phase::RoundStart);
    player.click(PlayerIntent::Send(Input::Ready(Phase::RoundStart)));
    let is_held = |game: &faracre_rules::Snapshot, plot: PlotId| game.claims.contains(&Claim::Made(plot));
    player
        .run_until("a pause on a claim", |game| game.grant.paused_on.is_some_and(|plot| is_held(game, plot)));
    assert!(!player.shows_label_or_picture("map/pin"));
}

#[test]
fn handicaps_show_the_cash_that_each_seat_starts_with() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    for action in actions![
        Open(Screen::Setup),
        SetupAction::Level("tournament"),
        SetupAction::ToggleSpecies,
        SetupAction::Species(faracre_rules::Species::Pipwing),
        SetupAction::ToggleMore,
    ] {
        player.click(action);
    }
    player.click(Screen::HouseRules);
    player.click(RuleEditorAction::OpenTab(EditorTab::Seats));
    // A Pipwing gets $600 more, and a Tournament bot $200.
    let draft = player.app.world().resource::<RulesDraft>();
    assert_eq!(
        [PLAYER_SEAT, RIVAL_SEAT].map(|seat| draft.option_value_text(RuleOption::Cash(seat))),
        ["$1,600", "$1,200"]
    );
}

#[test]
fn house_rules_outlast_their_own_level_and_give_way_to_another_only_when_asked_twice() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    for action in actions![
        Open(Screen::Setup),
        SetupAction::ToggleMore,
        Open(Screen::HouseRules),
        RuleEditorAction::Turn(RuleOption::Rounds, -1),
        RuleEditorAction::KeepRules,
    ] {
        player.click(action);
    }
    let rounds = |player: &TestPlayer| player.app.world().resource::<NextGameChoices>().plan.rules.rounds;
    player.click(SetupAction::Level("standard"));
    player.double_click(Arm(u32::MAX));
    assert_eq!(rounds(&player), 11);
    player.press_and_confirm(u32::MAX, SetupAction::Level("beginner"));
    assert_eq!(rounds(&player), 6);
}

#[test]
fn a_double_click_does_not_press_the_button_that_its_first_half_uncovers() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, super::player::PHONE_WINDOW_SIZE);
    actions![Screen::Setup, SetupAction::ToggleMore, Screen::HouseRules]
        .into_iter()
        .for_each(|action| player.click(action));
    player.double_click(RuleEditorAction::KeepRules);
    assert_eq!(player.screen(), Screen::Setup);
}
