//! Tests the layout of every screen, in both sizes and every language.

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::Settings;
use faracre_core::text::Language;
use faracre_scene::ending;
use faracre_session::online::OnlineTable;
use faracre_session::{Navigation, StartGame, start_local_game};
use faracre_ui::rect;

use super::player::{DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE, TempFolder, TestPlayer};
use crate::dev_tools::tour;

/// Calls `check` at each stop of the tour.
pub fn check_each_tour_stop(size: (u32, u32), mut check: impl FnMut(&mut TestPlayer, &str)) {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, size);
    for stop in tour::all_tour_stops() {
        (stop.set_up)(player.app.world_mut());
        let (mut frames_left, mut allowed_frames) =
            (stop.settle_seconds * TestPlayer::FRAMES_PER_SECOND as f32, 0..10_000);
        while frames_left > 0.0 {
            assert!(allowed_frames.next().is_some(), "{} never came", stop.name);
            tour::set_device_for_screen_size(player.app.world_mut());
            player.run_frames(1);
            frames_left -= f32::from(tour::is_stop_ready(player.app.world()));
            // A hosted table runs on its own thread, by the real clock.
            if player.app.world().contains_resource::<OnlineTable>() {
                std::thread::sleep(Duration::from_secs(1) / TestPlayer::FRAMES_PER_SECOND);
            }
        }
        check(&mut player, &stop.name);
    }
}

fn tour_layout_faults(size: (u32, u32)) -> Vec<String> {
    let mut faults = Vec::new();
    check_each_tour_stop(size, |player, name| {
        for language in [Language::Fr, Language::De, Language::En] {
            player.app.world_mut().resource_mut::<Settings>().language = language;
            player.run_frames(1);
            faults.extend(
                player.layout_faults().into_iter().map(|fault| format!("{name}, {language:?}: {fault}")),
            );
        }
    });
    faults
}

#[test]
fn nothing_is_cut_or_overlaps_on_a_wide_screen() {
    assert_eq!(tour_layout_faults(DESKTOP_WINDOW_SIZE).join("\n"), "");
}

#[test]
fn nothing_is_cut_overlaps_or_is_too_small_for_a_finger_on_a_phone() {
    assert_eq!(tour_layout_faults(PHONE_WINDOW_SIZE).join("\n"), "");
}

#[test]
fn planted_faults_are_found() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, PHONE_WINDOW_SIZE);
    player.paint_on_empty_canvas(|c| {
        c.text("Smithore", vec2(10.0, 10.0), 14.0, Srgba::WHITE).fit_width(30.0);
        c.text("one", vec2(100.0, 50.0), 14.0, Srgba::WHITE);
        c.text("two", vec2(110.0, 54.0), 14.0, Srgba::WHITE);
        c.text("edge", vec2(830.0, 100.0), 14.0, Srgba::WHITE);
        c.add_hotspot(rect(0.0, 200.0, 100.0, 40.0), Navigation::Pause);
    });
    assert_eq!(
        player.layout_faults(),
        ["cut: Sm…", "overlap: one / two", "off the board: edge", "too small: Menu(Pause)"]
    );
}

#[test]
fn every_ending_fits_both_boards_in_every_language() {
    for size in [DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE] {
        let folder = TempFolder::new();
        let mut player = TestPlayer::new(&folder, size);
        for language in Language::ALL {
            language.make_current();
            for key in ["0", "1", "2", "3", "4", "5", "6", "no_food", "no_energy"] {
                player.paint_on_empty_canvas(|c| ending::paint_story(c, key));
                assert_eq!(player.layout_faults().join("\n"), "");
                assert!(
                    player.draw_list().announcements[0].len() > 60,
                    "{language:?} has no story for {key}"
                );
            }
        }
    }
}

/// The tour shows one of each screen; whole games bring most of the stories, prompts and notices.
#[test]
fn no_text_is_cut_in_whole_games() {
    let mut cuts = std::collections::BTreeSet::new();
    for (seed, size) in (1..).zip([PHONE_WINDOW_SIZE, DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE]) {
        let folder = TempFolder::new();
        let mut player = TestPlayer::new(&folder, size);
        let mut plan = tour::tournament_level_plan(1);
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
