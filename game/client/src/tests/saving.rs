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

use super::coach::reach_the_street;
use super::player::{DESKTOP, TempFolder, TestPlayer, plot_number};

pub fn files(folder: &TempFolder, within: &str) -> Vec<Vec<u8>> {
    let files = fs::read_dir(folder.0.join(within)).into_iter().flatten().map(|file| file.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "faracre"))
        .map(|path| fs::read(path).unwrap())
        .collect()
}

/// Plays on, and waits in each frame for the thread that writes saves, which the test's clock would otherwise outrun.
pub fn play_for(player: &mut TestPlayer, seconds: u32) {
    for _ in 0..seconds * TestPlayer::FRAMES_PER_SECOND {
        player.wait(1);
        let flush = |mut autosaver: ResMut<Autosaver>, mut toast: ResMut<Toast>| autosaver.flush(&mut toast);
        player.app.world_mut().run_system_cached(flush).unwrap();
    }
}

#[test]
fn a_game_that_is_killed_in_a_turn_goes_on_from_under_five_seconds_before() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    reach_the_street(&mut player);
    for seconds in [3, 1, 4, 1, 5] {
        play_for(&mut player, seconds);
        let (before, mut next) = (player.game(), TestPlayer::new(&folder, DESKTOP));
        next.click(StartGame::Continue);
        let after = next.game();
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
    let mut player = TestPlayer::new(&folder, DESKTOP);
    reach_the_street(&mut player);
    player.press(KeyCode::Escape);
    let saved = player.game();
    player.click(Screen::Saving);
    player.type_text("../<b>Größe</b>");
    player.press(KeyCode::Enter);
    assert!(player.toast().contains("\"../<b>Größe</b>\""));
    player.press(KeyCode::Escape);
    play_for(&mut player, 6);

    let mut next = TestPlayer::new(&folder, DESKTOP);
    next.click(Screen::Library);
    next.click(LibraryAction::Load(1));
    assert_eq!(next.game(), saved);
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_message_and_keeps_its_saves() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    reach_the_street(&mut player);
    play_for(&mut player, 3);
    // Permissions don't stop root, so the test makes writing fail by putting a file in the folder's place.
    fs::rename(folder.0.join("saves"), folder.0.join("kept")).unwrap();
    fs::write(folder.0.join("saves"), "").unwrap();
    let kept = files(&folder, "kept");
    play_for(&mut player, 3);
    assert!(player.toast().contains("can't be saved") && player.toast().contains("saves"));
    player.click(DismissToast);
    play_for(&mut player, 5);
    assert_eq!((player.toast(), files(&folder, "kept")), (String::new(), kept.clone()));

    fs::remove_file(folder.0.join("saves")).unwrap();
    fs::rename(folder.0.join("kept"), folder.0.join("saves")).unwrap();
    play_for(&mut player, 3);
    assert!(files(&folder, "saves").len() == 1 && files(&folder, "saves") != kept);
}

#[test]
fn a_torn_save_opens_as_far_as_it_goes_and_nonsense_is_refused() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    reach_the_street(&mut player);
    let bytes = player.app.world().resource::<LocalGame>().save("");
    let elsewhere = TempFolder::new();
    let mut next = TestPlayer::new(&elsewhere, DESKTOP);
    for (bytes, message, screen) in [
        (&b"hello"[..], "not a Far Acre game file", Screen::Title),
        (&bytes[..bytes.len() - 3], "truncated", Screen::Paused),
    ] {
        next.app
            .world_mut()
            .write_message(OfferedFile { name: "x.faracre".into(), source: FileSource::Bytes(bytes.into()) });
        next.wait(3);
        assert!(next.toast().contains(message) && next.screen() == screen, "{}", next.toast());
    }
    assert_eq!(next.game().plots, player.game().plots);
}

#[test]
fn a_broken_settings_file_is_set_aside_with_its_line_named() {
    let folder = TempFolder::new();
    let broken = "coach = false\nmusic = \"loud\"\n";
    fs::write(folder.0.join("settings.toml"), broken).unwrap();
    let player = TestPlayer::new(&folder, DESKTOP);
    assert!(
        player.toast().contains("line 2") && player.toast().contains("settings.broken.toml"),
        "{}",
        player.toast()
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
        let mut player = TestPlayer::new(&folder, DESKTOP);
        player.click(Screen::Settings);
        player.click(ChangeSetting(Setting::Music, -1));
        let next = TestPlayer::new(&folder, DESKTOP);
        let settings = next.app.world().resource::<Settings>();
        assert_eq!(
            (settings.coach, settings.music, settings.name.as_str(), next.toast().as_str()),
            (false, 9, "Zoë", "")
        );
    }
}

#[test]
fn a_finished_game_becomes_a_replay_that_pauses_seeks_and_ends_the_same() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.start("extends = \"tournament\"\nrounds = 3\n");
    play_for(&mut player, 3);
    let host = &mut player.app.world_mut().resource_mut::<LocalGame>().into_inner().host;
    host.set_pilot(super::player::ME, Some(faracre_bots::Bot::Classic.pilot(1)));
    host.play_until(Ticks::NEVER, &mut |_: faracre_rules::View, _: &[faracre_rules::Event]| {});
    let summary = GameSummary::of(host.file());
    play_for(&mut player, 3);
    let ending = player.game();
    assert_eq!((files(&folder, "saves").len(), files(&folder, "replays").len()), (0, 1));
    assert_eq!(
        (summary.scores.len(), summary.scores[3]),
        (4, ending.players.map(|player| player.score.total()))
    );

    player.click(Screen::Results);
    player.click(ResultsAction::WatchReplay);
    assert_eq!(player.app.world().resource::<ReplayPlayer>().grades.values().iter().max(), Some(&3));
    player.click(ReplayControl::PlayOrPause);
    [KeyCode::ArrowUp; 2].into_iter().for_each(|key| player.press(key));
    let paused = player.game();
    player.wait(30);
    assert_eq!(
        (paused.calendar.round, paused.calendar.phase, &player.game()),
        (2, Phase::RoundStart, &paused)
    );
    player.click(ReplayControl::To(99));
    player.click(ReplayControl::PlayOrPause);
    assert_eq!(player.until("the ending", |game| game.calendar.phase == Phase::Ended), ending);
}

fn plots_owned(player: &mut TestPlayer) -> usize {
    player.game().plots.values().iter().filter(|plot| plot.owner.is_some()).count()
}

#[test]
fn neither_a_window_left_open_nor_many_false_starts_cost_a_longer_game() {
    let folder = TempFolder::new();
    let mut stale = TestPlayer::new(&folder, DESKTOP);
    stale.click(StartGame::QuickPlay);
    play_for(&mut stale, 1);

    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.click(StartGame::Continue);
    player.press(KeyCode::Escape);
    player.press(KeyCode::Space);
    player.wait_for_phase(Phase::RoundStart);
    player.click(PlayerIntent::Plot(plot_number(36)));
    player.wait_for_phase(Phase::Development);
    let owned = plots_owned(&mut player);
    end_session(player.app.world_mut());
    for _ in 0..12 {
        actions![Navigation::Pause, Navigation::Title, StartGame::QuickPlay]
            .into_iter()
            .for_each(|action| stale.click(action));
    }
    end_session(stale.app.world_mut());

    let saves = files(&folder, "saves");
    assert_eq!(saves.len(), 13);
    let mut next = TestPlayer::new(&folder, DESKTOP);
    next.app.world_mut().write_message(OfferedFile {
        name: "x".into(),
        source: FileSource::Bytes(saves.into_iter().max_by_key(Vec::len).unwrap()),
    });
    next.wait(3);
    assert!(owned >= 3 && plots_owned(&mut next) == owned);
}

#[test]
fn a_seats_token_goes_only_to_the_host_that_it_was_made_for() {
    let folder = TempFolder::new();
    let storage = Storage { folder: folder.0.clone() };
    let token = |link: &str| seat_tokens::token_for(&storage, &link.parse().unwrap(), None).0;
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
        seat_tokens::token_for(&storage, &link, None).0
    };
    let tokens: Vec<_> = (1..=51).map(token).collect();
    assert_eq!((token(1), token(51)), (tokens[0], tokens[50]));
}
