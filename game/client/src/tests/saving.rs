//! Tests saves, replays and settings, and what becomes of them when things go wrong.

use std::fs;

use bevy::prelude::*;
use faracre_core::{Screen, Settings};
use faracre_platform::{FileSource, OfferedFile, Storage};
use faracre_rules::{Phase, Ticks};
use faracre_screens::{ChangeSetting, GameSummary, LibraryAction, ResultsAction, Setting};
use faracre_session::online::seat_tokens;
use faracre_session::{
    Autosaver, LocalGame, Navigation, PlayerIntent, ReplayControl, ReplayPlayer, StartGame, end_session,
};
use faracre_ui::{DismissToast, Toast};

use super::coach::play_until_in_street;
use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer, plot_by_number};

pub fn read_files_in(folder: &TempFolder, within: &str) -> Vec<Vec<u8>> {
    let files = fs::read_dir(folder.0.join(within)).into_iter().flatten().map(|file| file.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "faracre"))
        .map(|path| fs::read(path).unwrap())
        .collect()
}

/// Plays on, and waits in each frame for the thread that writes saves, which the test's clock would otherwise outrun.
pub fn play_for_seconds(player: &mut TestPlayer, seconds: u32) {
    for _ in 0..seconds * TestPlayer::FRAMES_PER_SECOND {
        player.run_frames(1);
        let flush =
            |mut autosaver: ResMut<Autosaver>, mut toast: ResMut<Toast>| autosaver.wait_for_write(&mut toast);
        player.app.world_mut().run_system_cached(flush).unwrap();
    }
}

#[test]
fn a_game_that_is_killed_in_a_turn_goes_on_from_under_five_seconds_before() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_until_in_street(&mut player);
    for seconds in [3, 1, 4, 1, 5] {
        play_for_seconds(&mut player, seconds);
        let (before, mut next) = (player.game_snapshot(), TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE));
        next.click(StartGame::Continue);
        let after = next.game_snapshot();
        assert_eq!(
            (next.screen(), &after.plots, after.players),
            (Screen::Paused, &before.plots, before.players)
        );
        assert!(before.calendar.tick - after.calendar.tick < Ticks::SECOND * 5);
    }
}

#[test]
fn a_named_save_opens_as_it_was_and_is_unchanged_by_playing_on() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_until_in_street(&mut player);
    player.press_key(KeyCode::Escape);
    let saved = player.game_snapshot();
    player.click(Screen::Saving);
    player.type_text("../<b>Größe</b>");
    player.press_key(KeyCode::Enter);
    assert!(player.toast_text().contains("\"../<b>Größe</b>\""));
    player.press_key(KeyCode::Escape);
    play_for_seconds(&mut player, 6);

    let mut next = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    next.click(Screen::Library);
    next.click(LibraryAction::Load(1));
    assert_eq!(next.game_snapshot(), saved);
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_message_and_keeps_its_saves() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_until_in_street(&mut player);
    play_for_seconds(&mut player, 3);
    // Permissions don't stop root, so the test makes writing fail by putting a file in the folder's place.
    fs::rename(folder.0.join("saves"), folder.0.join("kept")).unwrap();
    fs::write(folder.0.join("saves"), "").unwrap();
    let kept = read_files_in(&folder, "kept");
    play_for_seconds(&mut player, 3);
    assert!(player.toast_text().contains("can't be saved") && player.toast_text().contains("saves"));
    player.click(DismissToast);
    play_for_seconds(&mut player, 5);
    assert_eq!((player.toast_text(), read_files_in(&folder, "kept")), (String::new(), kept.clone()));

    fs::remove_file(folder.0.join("saves")).unwrap();
    fs::rename(folder.0.join("kept"), folder.0.join("saves")).unwrap();
    play_for_seconds(&mut player, 3);
    assert!(read_files_in(&folder, "saves").len() == 1 && read_files_in(&folder, "saves") != kept);
}

#[test]
fn a_torn_save_opens_as_far_as_it_goes_and_nonsense_is_refused() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_until_in_street(&mut player);
    let bytes = player.app.world().resource::<LocalGame>().to_save_bytes("");
    let elsewhere = TempFolder::new();
    let mut next = TestPlayer::new(&elsewhere, DESKTOP_WINDOW_SIZE);
    for (bytes, message, screen) in [
        (&b"hello"[..], "not a Far Acre game file", Screen::Title),
        (&bytes[..bytes.len() - 3], "truncated", Screen::Paused),
    ] {
        next.app
            .world_mut()
            .write_message(OfferedFile { name: "x.faracre".into(), source: FileSource::Bytes(bytes.into()) });
        next.run_frames(3);
        assert!(next.toast_text().contains(message) && next.screen() == screen, "{}", next.toast_text());
    }
    assert_eq!(next.game_snapshot().plots, player.game_snapshot().plots);
}

#[test]
fn a_broken_settings_file_is_set_aside_with_its_line_named() {
    let folder = TempFolder::new();
    let broken = "coach = false\nmusic = \"loud\"\n";
    fs::write(folder.0.join("settings.toml"), broken).unwrap();
    let player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    assert!(
        player.toast_text().contains("line 2") && player.toast_text().contains("settings.broken.toml"),
        "{}",
        player.toast_text()
    );
    assert_eq!(fs::read_to_string(folder.0.join("settings.broken.toml")).unwrap(), broken);
    assert!(player.app.world().resource::<Settings>().coach);
}

#[test]
fn settings_are_read_as_editors_save_them_and_kept_when_changed() {
    let text = "\u{feff}coach = false\r\nmusic = 200\r\nname = \"Zoë\\u0007\"\r\n";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let folder = TempFolder::new();
        fs::write(folder.0.join("settings.toml"), bytes).unwrap();
        let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
        player.click(Screen::Settings);
        player.click(ChangeSetting(Setting::Music, -1));
        let next = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
        let settings = next.app.world().resource::<Settings>();
        assert_eq!(
            (settings.coach, settings.music, settings.name.as_str(), next.toast_text().as_str()),
            (false, 9, "Zoë", "")
        );
    }
}

#[test]
fn a_finished_game_becomes_a_replay_that_pauses_seeks_and_ends_the_same() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("extends = \"tournament\"\nrounds = 3\n");
    play_for_seconds(&mut player, 3);
    let host = &mut player.app.world_mut().resource_mut::<LocalGame>().into_inner().host;
    host.set_pilot(super::player::PLAYER_SEAT, Some(faracre_bots::Bot::Classic.pilot(1)));
    host.play_until(Ticks::NEVER, &mut |_: faracre_rules::View, _: &[faracre_rules::Event]| {});
    let summary = GameSummary::from_game_file(host.file());
    play_for_seconds(&mut player, 3);
    let ending = player.game_snapshot();
    assert_eq!((read_files_in(&folder, "saves").len(), read_files_in(&folder, "replays").len()), (0, 1));
    assert_eq!(
        (summary.scores.len(), summary.scores[3]),
        (4, ending.players.map(|player| player.score.total()))
    );

    player.click(Screen::Results);
    player.click(ResultsAction::WatchReplay);
    assert_eq!(player.app.world().resource::<ReplayPlayer>().grades.values().iter().max(), Some(&3));
    player.click(ReplayControl::PlayOrPause);
    [KeyCode::ArrowUp; 2].into_iter().for_each(|key| player.press_key(key));
    let paused = player.game_snapshot();
    player.run_frames(30);
    assert_eq!(
        (paused.calendar.round, paused.calendar.phase, &player.game_snapshot()),
        (2, Phase::RoundStart, &paused)
    );
    player.click(ReplayControl::To(99));
    player.click(ReplayControl::PlayOrPause);
    assert_eq!(player.run_until("the ending", |game| game.calendar.phase == Phase::Ended), ending);
}

fn owned_plot_count(player: &mut TestPlayer) -> usize {
    player.game_snapshot().plots.values().iter().filter(|plot| plot.owner.is_some()).count()
}

#[test]
fn neither_a_window_left_open_nor_many_false_starts_cost_a_longer_game() {
    let folder = TempFolder::new();
    let mut stale = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    stale.click(StartGame::QuickPlay);
    play_for_seconds(&mut stale, 1);

    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.click(StartGame::Continue);
    player.press_key(KeyCode::Escape);
    player.press_key(KeyCode::Space);
    player.wait_for_phase(Phase::RoundStart);
    player.click(PlayerIntent::Plot(plot_by_number(36)));
    player.wait_for_phase(Phase::Development);
    let owned = owned_plot_count(&mut player);
    end_session(player.app.world_mut());
    for _ in 0..12 {
        actions![Navigation::Pause, Navigation::Title, StartGame::QuickPlay]
            .into_iter()
            .for_each(|action| stale.click(action));
    }
    end_session(stale.app.world_mut());

    let saves = read_files_in(&folder, "saves");
    assert_eq!(saves.len(), 13);
    let mut next = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    next.app.world_mut().write_message(OfferedFile {
        name: "x".into(),
        source: FileSource::Bytes(saves.into_iter().max_by_key(Vec::len).unwrap()),
    });
    next.run_frames(3);
    assert!(owned >= 3 && owned_plot_count(&mut next) == owned);
}

#[test]
fn a_seats_token_goes_only_to_the_host_that_it_was_made_for() {
    let folder = TempFolder::new();
    let storage = Storage { folder: folder.0.clone() };
    let token = |link: &str| {
        seat_tokens::find_or_create_token(&storage, &link.parse().unwrap(), Default::default()).0
    };
    let first = token("http://127.0.0.1:1/t/K3M9Q2");
    assert_ne!(token("http://127.0.0.1:2/t/K3M9Q2"), first);
    assert_eq!(token("http://127.0.0.1:1/t/K3M9Q2"), first);
}

#[test]
fn a_seats_token_outlasts_visits_to_fifty_other_tables() {
    let folder = TempFolder::new();
    let storage = Storage { folder: folder.0.clone() };
    let token = |port: u16| {
        let link = format!("http://127.0.0.1:{port}/t/K3M9Q2").parse().unwrap();
        seat_tokens::find_or_create_token(&storage, &link, Default::default()).0
    };
    let tokens: Vec<_> = (1..=51).map(token).collect();
    assert_eq!((token(1), token(51)), (tokens[0], tokens[50]));
}
