//! Every screen, in both layouts and every language.

use std::time::Duration;

use super::player::{DESKTOP, Folder, PHONE, Player};
use crate::settings::Settings;
use crate::words::Language;
use crate::workshop::tour;

/// Calls `look` at each stop of the tour.
pub fn walk(size: (u32, u32), mut look: impl FnMut(&mut Player, &str)) {
    let folder = Folder::new();
    let mut player = Player::new(&folder, size);
    for stop in tour::stops() {
        (stop.stage)(player.app.world_mut());
        let (mut left, mut patience) = (stop.settles_in * Player::FRAMES_A_SECOND as f32, 0..10_000);
        while left > 0.0 {
            assert!(patience.next().is_some(), "{} never came", stop.name);
            tour::hold_device(player.app.world_mut());
            player.wait(1);
            left -= f32::from(tour::is_ready(player.app.world()));
            // A hosted table runs on its own thread, by the real clock.
            if player.app.world().contains_resource::<crate::online::Online>() {
                std::thread::sleep(Duration::from_secs(1) / Player::FRAMES_A_SECOND);
            }
        }
        look(&mut player, &stop.name);
    }
}

fn faults(size: (u32, u32)) -> Vec<String> {
    let mut faults = Vec::new();
    walk(size, |player, name| {
        for language in [Language::Fr, Language::De, Language::En] {
            player.app.world_mut().resource_mut::<Settings>().language = language;
            player.wait(1);
            faults.extend(
                player.canvas().faults().into_iter().map(|fault| format!("{name}, {language:?}: {fault}")),
            );
        }
    });
    faults
}

#[test]
fn nothing_is_cut_or_overlaps_on_a_wide_screen() {
    assert_eq!(faults(DESKTOP).join("\n"), "");
}

#[test]
fn nothing_is_cut_overlaps_or_is_too_small_for_a_finger_on_a_phone() {
    assert_eq!(faults(PHONE).join("\n"), "");
}

#[test]
fn planted_faults_are_found() {
    use bevy::prelude::*;

    use crate::canvas::{Canvas, Layout, rect};
    let mut c = Canvas::default();
    c.layout = Layout::Compact;
    c.text("Smithore", vec2(10.0, 10.0), 14.0, Srgba::WHITE).fit(30.0);
    c.text("one", vec2(100.0, 50.0), 14.0, Srgba::WHITE);
    c.text("two", vec2(110.0, 54.0), 14.0, Srgba::WHITE);
    c.text("edge", vec2(830.0, 100.0), 14.0, Srgba::WHITE);
    c.hotspot(rect(0.0, 200.0, 100.0, 40.0), crate::controls::Command::FocusMoved);
    assert_eq!(
        c.faults(),
        ["cut: Sm…", "overlap: one / two", "off the board: edge", "too small: FocusMoved"]
    );
}

/// The tour shows one of each screen; whole games bring most of the stories, prompts and notices.
#[test]
fn no_text_is_cut_in_whole_games() {
    let mut cuts = std::collections::BTreeSet::new();
    for (seed, size) in (1..).zip([PHONE, DESKTOP, PHONE]) {
        let folder = Folder::new();
        let mut player = Player::new(&folder, size);
        let mut plan = tour::plan(1);
        (plan.seed, plan.autoplay, plan.speed) = (Some(seed), true, 40.0);
        crate::table::start_local(player.app.world_mut(), plan);
        for language in [Language::Fr, Language::De].into_iter().cycle() {
            player.app.world_mut().resource_mut::<Settings>().language = language;
            player.wait(1);
            cuts.extend(player.canvas().faults().into_iter().filter(|fault| fault.starts_with("cut")));
            if player.offers(crate::controls::Menu::PlayAgain) {
                break;
            }
        }
    }
    assert_eq!(Vec::from_iter(cuts).join("\n"), "");
}
