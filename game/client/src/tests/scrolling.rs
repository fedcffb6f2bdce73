//! Tests that lists scroll with each device, and that the map pans, zooms and lies on its side.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use faracre_core::{Screen, Settings};
use faracre_rules::planet::{Place, Spot};
use faracre_rules::{Claim, Phase, Stage};
use faracre_scene::MAP_SCROLL_KEY;
use faracre_screens::{ChangeSetting, Setting};
use faracre_session::Navigation;
use faracre_session::PlayerIntent;
use faracre_session::game_log::{LogFilter, OpenLog};

use super::coach::play_until_in_street;
use super::menus::{choose_by_keys, choose_by_pad};
use super::player::{PLAYER_SEAT, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE, plot_by_number};

const LAST_SETTING: ChangeSetting = ChangeSetting(Setting::ClocksOff, 1);
const LARGEST_MAP: &str =
    "seats = 8\nplanet = { rows = 9, columns = 15 }\n[personal]\nchance = 0\n[land]\nauctions = false\n";

fn open_settings(folder: &TempFolder) -> TestPlayer {
    let mut player = TestPlayer::new(folder, (360, 640));
    player.tap(Screen::Settings);
    assert!(player.hotspot(LAST_SETTING).visible_area().is_empty());
    player
}

fn is_whole(player: &TestPlayer, action: impl Into<faracre_ui::AnyAction>) -> bool {
    let spot = player.hotspot(action);
    spot.visible_area() == spot.area
}

#[test]
fn the_wheel_a_finger_keys_and_a_pad_each_bring_the_end_of_a_list_into_sight() {
    let ways: [fn(&mut TestPlayer); 5] = [
        |player| player.turn_wheel(vec2(180.0, 300.0), -20.0),
        |player| player.drag(vec2(180.0, 540.0), vec2(0.0, -500.0)),
        |player| (0..4).for_each(|_| player.press_key(KeyCode::PageDown)),
        |player| choose_by_keys(player, LAST_SETTING.into()),
        |player| choose_by_pad(player, LAST_SETTING.into()),
    ];
    for (index, scroll) in ways.into_iter().enumerate() {
        let folder = TempFolder::new();
        let mut player = open_settings(&folder);
        scroll(&mut player);
        assert!(is_whole(&player, LAST_SETTING), "{index}");
    }
}

#[test]
fn a_drag_that_starts_on_a_button_does_not_press_it() {
    let folder = TempFolder::new();
    let mut player = open_settings(&folder);
    let coach = player.hotspot(ChangeSetting(Setting::Coach, 1)).area.center();
    player.drag(coach, vec2(0.0, -15.0));
    assert!(
        player.app.world().resource::<Settings>().coach && player.scroll_area("settings").offset.y == 15.0
    );
}

#[test]
fn a_large_map_pans_to_a_far_plot_follows_the_settler_and_zooms_at_a_pinch() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    player.start_local_game(LARGEST_MAP);
    player.press_key(KeyCode::Space);
    let corner = player.wait_for_phase(Phase::RoundStart).plots.grid().plots().last().unwrap();
    assert!(player.hotspot(PlayerIntent::Plot(corner)).visible_area().is_empty());
    player.drag(vec2(150.0, 400.0), vec2(-300.0, -300.0));
    (0..2).for_each(|_| player.tap(PlayerIntent::Mark(corner)));
    let game = player.run_until("the turn", |game| game.turns[PLAYER_SEAT].stage == Stage::Briefing);
    assert_eq!(game.claims[PLAYER_SEAT], Claim::Granted(corner));

    player.press_key(KeyCode::Space);
    player.run_frames(30);
    player.drag(vec2(150.0, 200.0), vec2(300.0, 300.0));
    assert!(player.hotspot(PlayerIntent::Plot(corner)).visible_area().is_empty());
    player
        .app
        .world_mut()
        .write_message(faracre_ui::AnyAction::from(PlayerIntent::Spot(Spot::centre_of(corner))));
    player.run_until("the corner", |game| matches!(game.turns[PLAYER_SEAT].place, Place::Map(spot) if spot.distance(Spot::centre_of(corner)) < 600));
    player.run_frames(15);
    assert!(is_whole(&player, PlayerIntent::Plot(corner)));

    let touches = [
        (1, TouchPhase::Started, 100.0),
        (2, TouchPhase::Started, 150.0),
        (2, TouchPhase::Moved, 200.0),
        (2, TouchPhase::Ended, 200.0),
        (1, TouchPhase::Ended, 100.0),
    ];
    touches.into_iter().for_each(|(id, phase, x)| player.send_touch(id, phase, vec2(x, 400.0)));
    player.run_frames(2);
    assert_eq!(player.hotspot(PlayerIntent::Plot(corner)).area.width().round(), 88.0);
    player.turn_wheel(player.scroll_area(MAP_SCROLL_KEY).area.center(), 1.0);
    assert!(player.hotspot(PlayerIntent::Plot(corner)).area.width() > 100.0);
}

#[test]
fn an_upright_map_has_its_west_at_the_top_and_the_keys_go_the_way_that_they_point() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    player.start_local_game("");
    player.press_key(KeyCode::Space);
    player.wait_for_phase(Phase::RoundStart);
    let centre = |number| player.hotspot(PlayerIntent::Plot(plot_by_number(number))).area.center();
    assert!(centre(14).y > centre(13).y && centre(14).x == centre(13).x);
    // The marker starts on plot 13, just north of the town.
    [KeyCode::ArrowDown, KeyCode::Space].into_iter().for_each(|key| player.press_key(key));
    assert_eq!(player.game_snapshot().claims[PLAYER_SEAT], Claim::Made(plot_by_number(14)));
}

#[test]
fn a_rivals_chip_opens_their_estate_and_history() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    play_until_in_street(&mut player);
    let rival = player.game_snapshot().players.seats().last().unwrap();
    assert!(!player.shows_text("1 plot"));
    player.tap(OpenLog(LogFilter::Seat(rival)));
    assert!(player.shows_text("1 plot") && player.shows_text("is granted a plot"));
    player.tap(Navigation::Resume);
    assert_eq!(player.screen(), Screen::Game);
}
