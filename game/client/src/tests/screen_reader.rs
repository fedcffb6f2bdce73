//! Tests that a game with its clocks off can be played from what a screen reader is told, with the keyboard alone.

use bevy::prelude::*;
use faracre_core::Settings;
use faracre_rules::{Good, MuleLocation, Phase};
use faracre_ui::{AccessibleRole, accessible_items};

use super::layout::check_each_tour_stop;
use super::player::{DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer};

/// The player needs this long to hear each thing, which no clock would allow.
const LISTENING_FRAMES: u32 = 2 * TestPlayer::FRAMES_PER_SECOND;

/// Presses Tab until the screen reader says something with all of these words, and then presses that.
#[track_caller]
fn choose(player: &mut TestPlayer, words: &[&str]) {
    for _ in 0..80 {
        player.press_key(KeyCode::Tab);
        let focused =
            accessible_items(player.draw_list(), player.focus()).into_iter().find(|item| item.has_focus);
        if focused.is_some_and(|item| words.iter().all(|word| item.label.contains(word))) {
            return player.press_key(KeyCode::Enter);
        }
    }
    panic!("Tab never reached {words:?}; the game says {:?}", player.draw_list().announcements);
}

#[test]
fn a_whole_game_is_played_by_keys_and_speech_with_the_clocks_off() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let mut settings = player.app.world_mut().resource_mut::<Settings>();
    (settings.clocks_off, settings.coach) = (true, false);
    player.start_local_game("rounds = 2\npersonal.chance = 0\nland.auctions = false");
    let mut has_bought = false;
    while !player.screen_reader_finds("Play again") {
        assert!(
            player.frames < 2000 * TestPlayer::FRAMES_PER_SECOND,
            "stuck at {:?}",
            player.draw_list().announcements
        );
        player.run_frames(LISTENING_FRAMES);
        let said = player.draw_list().announcements.join("\n");
        let words: &[&str] = match () {
            _ if said.contains("Move the marker to the free plot") => &["Plain", "Free to claim", "Row 5"],
            _ if said.contains("To order a mule") => &["Order Energy"],
            _ if said.contains("You have an empty plot") && !said.contains("1 order") => &["Yours. Food"],
            _ if said.contains("The Pub pays") || said.contains("take this mule to town") => &["Pub"],
            _ if said.contains("Food short. Left") && !std::mem::replace(&mut has_bought, true) => {
                &["Buy what I need"]
            }
            _ if ["Continue", "Start", "Pass", "Done", "Next round"]
                .iter()
                .any(|label| player.screen_reader_finds(label)) =>
            {
                // An arrow leaves what Tab has reached, so that Enter does what the prompt says.
                [KeyCode::ArrowRight, KeyCode::Enter].into_iter().for_each(|key| player.press_key(key));
                continue;
            }
            _ => continue,
        };
        // The player thinks for longer than any turn or auction lasts.
        player.run_frames(40 * LISTENING_FRAMES);
        if player
            .draw_list()
            .announcements
            .iter()
            .any(|line| said.contains(line.as_str()) && line.contains("Round"))
        {
            choose(&mut player, words);
            player.run_frames(4 * LISTENING_FRAMES);
        }
    }
    let game = player.game_snapshot();
    let is_own = |location: &MuleLocation| matches!(location, MuleLocation::Working(plot) if game.plots[*plot].owner == Some(PLAYER_SEAT));
    let outfits: Vec<_> =
        game.mules.iter().filter(|(location, _)| is_own(location)).map(|(_, mule)| mule.outfit).collect();
    assert_eq!((game.calendar.phase, outfits, has_bought), (Phase::Ended, vec![Some(Good::Energy); 2], true));
}

#[test]
fn everything_that_can_be_pressed_has_a_name_and_a_menus_focus_is_on_one_of_them() {
    check_each_tour_stop(DESKTOP_WINDOW_SIZE, |player, name| {
        let nameless = player
            .focus()
            .hotspots
            .iter()
            .find(|spot| spot.is_tab_stop && !spot.area.is_empty() && spot.label.is_empty());
        assert!(nameless.is_none(), "{name}: {nameless:?}");
        let items = accessible_items(player.draw_list(), player.focus());
        let focused = items.iter().filter(|item| item.has_focus && item.role != AccessibleRole::Text).count();
        assert_eq!(focused, usize::from(player.focus().focused_item().is_some()), "{name}");
    });
}
