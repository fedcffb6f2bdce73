//! Tests the layout of every screen, at many sizes and in every language.

use std::collections::BTreeSet;

use bevy::prelude::*;
use faracre_core::Settings;
use faracre_core::text::Language;
use faracre_rules::Dice;
use faracre_scene::{MAP_SCROLL_KEY, ending};
use faracre_session::{Navigation, PlayerIntent, StartGame, start_local_game};
use faracre_ui::layout::{Viewport, column, rect, row, scrolling};
use faracre_ui::{DeviceKind, DeviceState};

use super::coach::play_until_in_street;
use super::player::{DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE};
use crate::dev_tools::layout_check::{self, Display};
use crate::dev_tools::tour::{self, GameSize};

/// Calls `check` at each stop of the tour.
pub fn check_each_tour_stop(size: (u32, u32), mut check: impl FnMut(&mut TestPlayer, &str)) {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, size);
    for stop in tour::all_tour_stops(GameSize::Standard) {
        layout_check::settle(&mut player.app, &stop);
        check(&mut player, &stop.name);
    }
}

/// Each stop is seen on a fifth of the listed displays, in rotation, and on some whose size is anything from 320×568 to
/// 32:9. `cargo xtask screenshots` checks every stop on all the listed ones.
fn check_tour(game_size: GameSize, seed: u64) {
    let (folder, mut dice) = (TempFolder::new(), Dice::keyed(&[seed]));
    let mut random_display = move || {
        let short = 320 + [dice.below(160), dice.below(1900)][dice.below(2) as usize];
        let long = (short + dice.below(short * 23 / 9)).max(568);
        let size = if dice.below(2) == 0 { (long as u32, short as u32) } else { (short as u32, long as u32) };
        Display { size, language: Language::ALL[dice.below(3) as usize], has_large_text: dice.below(4) == 0 }
    };
    let mut listed = Display::all().into_iter().cycle().step_by(5);
    let displays = || listed.by_ref().take(8).chain((0..12).map(|_| random_display())).collect();
    assert_eq!(layout_check::tour_faults(&folder.0, game_size, displays).join("\n"), "");
}

#[test]
fn every_screen_of_a_standard_game_fits_every_display() {
    check_tour(GameSize::Standard, 1);
}

#[test]
fn every_screen_of_the_largest_game_fits_every_display() {
    check_tour(GameSize::Largest, 2);
}

#[test]
fn planted_faults_are_found() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, PHONE_WINDOW_SIZE);
    player.app.world_mut().resource_mut::<DeviceState>().device = DeviceKind::Finger;
    player.paint_on_empty_canvas(|c| {
        c.text("Smithore", vec2(10.0, 10.0), 14.0, Srgba::WHITE).fit_width(30.0);
        c.text("one", vec2(100.0, 50.0), 14.0, Srgba::WHITE);
        c.text("two", vec2(110.0, 54.0), 14.0, Srgba::WHITE);
        c.text("edge", vec2(830.0, 100.0), 14.0, Srgba::WHITE);
        c.add_hotspot(rect(0.0, 200.0, 100.0, 40.0), Navigation::Pause);
        c.show(rect(300.0, 200.0, 50.0, 50.0), row().child(column().size(80.0, 20.0).labelled("wide")));
        c.show(rect(400.0, 200.0, 50.0, 50.0), scrolling("list", column().width(80.0)));
    });
    let expected = [
        "cut: Sm…",
        "overlap: one / two",
        "off the screen: edge",
        "sticks out: wide",
        "too small: Menu(Pause)",
        "too wide: list",
    ];
    assert_eq!(player.layout_faults(), expected);
}

#[test]
fn every_ending_has_a_story_that_fits_in_every_language() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, (568, 320));
    for language in Language::ALL {
        language.make_current();
        for key in ["0", "1", "2", "3", "4", "5", "6", "no_food", "no_energy"] {
            player.paint_on_empty_canvas(|c| c.show(rect(0.0, 0.0, 308.0, 320.0), ending::story(key)));
            assert_eq!(player.layout_faults().join("\n"), "");
            assert!(player.draw_list().announcements[0].len() > 60, "{language:?} has no story for {key}");
        }
    }
}

/// The tour shows one of each screen; whole games bring most of the stories, prompts and notices.
#[test]
fn no_text_is_cut_in_whole_games() {
    let mut cuts = BTreeSet::new();
    for (seed, size) in (1..).zip([PHONE_WINDOW_SIZE, DESKTOP_WINDOW_SIZE, (320, 568)]) {
        let folder = TempFolder::new();
        let mut player = TestPlayer::new(&folder, size);
        let mut plan = tour::tournament_level_plan(GameSize::Standard, 1);
        (plan.seed, plan.autoplay, plan.speed) = (Some(seed), true, 40.0);
        start_local_game(player.app.world_mut(), plan);
        for language in [Language::Fr, Language::De].into_iter().cycle() {
            player.app.world_mut().resource_mut::<Settings>().language = language;
            player.run_frames(1);
            cuts.extend(player.layout_faults().into_iter().filter(|fault| fault.starts_with("cut")));
            if player.offers_action(StartGame::PlayAgain) {
                break;
            }
        }
    }
    assert_eq!(Vec::from_iter(cuts).join("\n"), "");
}

#[test]
fn the_whole_map_shows_on_half_of_a_phones_screen_during_a_turn_either_way_up() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    play_until_in_street(&mut player);
    let phones = [(360, 640), (390, 844), (375, 667), (360, 800), (430, 932)];
    let beside_browser_bars = [(390, 664), (412, 785), (844, 340), (844, 320), (750, 331)];
    for sizes in [phones, phones.map(|(width, height)| (height, width)), beside_browser_bars] {
        for size in sizes {
            player.resize(size);
            let plots = player
                .focus()
                .hotspots
                .iter()
                .filter(|spot| matches!(spot.action.downcast(), Some(PlayerIntent::Plot(_))));
            let shown: f32 = plots.map(|spot| spot.visible_area().size().element_product()).sum();
            let share = shown / player.app.world().resource::<Viewport>().size.element_product();
            assert!(
                share >= 0.5 && player.scroll_area(MAP_SCROLL_KEY).overflow == Vec2::ZERO,
                "{size:?}: {share}"
            );
        }
    }
}

#[test]
fn no_screen_breaks_in_an_absurd_window() {
    check_each_tour_stop(DESKTOP_WINDOW_SIZE, |player, name| {
        player.app.world_mut().resource_mut::<Settings>().captions = true;
        for size in [(1, 1), (5000, 120), (90, 4000), DESKTOP_WINDOW_SIZE] {
            player.resize(size);
            assert!(
                player.draw_list().shapes.iter().all(|placed| placed.at.is_finite()),
                "{name} at {size:?}"
            );
        }
    });
}
