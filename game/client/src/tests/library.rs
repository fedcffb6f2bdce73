//! Tests the library of stored games: each has one entry, none is lost, and all can be exported in one file.

use std::io::{Cursor, Write};

use bevy::prelude::*;
use faracre_core::{Screen, Settings};
use faracre_platform::{FileSource, OfferedFile};
use faracre_record::SaveInfo;
use faracre_rules::{Event, Ticks, View};
use faracre_screens::LibraryAction;
use faracre_session::{LocalGame, PlayerIntent, ReplayPlayer, end_session, resume_or_replay_tagged_game};
use faracre_ui::Arm;

use super::coach::play_until_in_street;
use super::player::{DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer};
use super::saving::{play_for_seconds, read_files_in};

fn autosave_tag(player: &TestPlayer) -> String {
    player.app.world().resource::<LocalGame>().autosave.as_ref().unwrap().file_name_tag().into()
}

fn finish_game(player: &mut TestPlayer) {
    let host = &mut player.app.world_mut().resource_mut::<LocalGame>().into_inner().host;
    host.set_pilot(PLAYER_SEAT, Some(faracre_bots::Bot::Classic.pilot(1)));
    host.play_until(Ticks::NEVER, &mut |_: View, _: &[Event]| {});
    leave_game(player);
}

fn leave_game(player: &mut TestPlayer) {
    end_session(player.app.world_mut());
    Screen::Title.switch_to(player.app.world_mut());
    player.run_frames(2);
}

pub fn drop_file_on_game(player: &mut TestPlayer, name: &str, bytes: Vec<u8>) {
    player.app.world_mut().write_message(OfferedFile { name: name.into(), source: FileSource::Bytes(bytes) });
    player.run_frames(3);
}

fn stored_save_infos(folder: &TempFolder) -> Vec<SaveInfo> {
    read_files_in(folder, "saves").iter().map(|bytes| SaveInfo::read(bytes).unwrap().1).collect()
}

#[test]
fn a_named_save_that_is_opened_again_and_again_adds_no_entry_and_costs_no_progress() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_until_in_street(&mut player);
    let saved = player.app.world().resource::<LocalGame>().to_save_bytes("Early");
    play_for_seconds(&mut player, 35);
    let furthest = player.game_snapshot().calendar.tick;
    leave_game(&mut player);
    for _ in 0..9 {
        drop_file_on_game(&mut player, "save.faracre", saved.clone());
        leave_game(&mut player);
    }
    assert_eq!(Vec::from_iter(stored_save_infos(&folder).iter().map(|save_info| save_info.tick)), [furthest]);

    for wait in 1..9 {
        drop_file_on_game(&mut player, "save.faracre", saved.clone());
        player.press_key(KeyCode::Escape);
        player.run_frames(wait);
        player.click(PlayerIntent::Shop(faracre_rules::planet::Shop::Corral));
        let latest = player.game_snapshot().calendar.tick;
        leave_game(&mut player);
        let mut ticks = Vec::from_iter(stored_save_infos(&folder).iter().map(|save_info| save_info.tick));
        ticks.sort();
        assert_eq!(ticks, [latest, furthest]);
    }

    for (wait, entries) in [(10, 2), (20, 3), (30, 4)] {
        drop_file_on_game(&mut player, "save.faracre", saved.clone());
        player.press_key(KeyCode::Escape);
        player.run_frames(wait);
        player.click(PlayerIntent::Shop(faracre_rules::planet::Shop::Corral));
        play_for_seconds(&mut player, 32);
        leave_game(&mut player);
        assert_eq!(stored_save_infos(&folder).len(), entries, "every real attempt is kept");
    }
}

#[test]
fn an_address_opens_its_own_game_then_its_replay_and_never_another() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("rounds = 1");
    let first = autosave_tag(&player);
    for rounds in 2..12 {
        player.start_local_game(&format!("rounds = {rounds}"));
    }
    for _ in 0..2 {
        resume_or_replay_tagged_game(player.app.world_mut(), &first);
        assert_eq!(player.app.world().resource::<LocalGame>().view().rules().rounds, 1);
    }
    finish_game(&mut player);
    resume_or_replay_tagged_game(player.app.world_mut(), &first);
    assert_eq!(player.app.world().resource::<ReplayPlayer>().index.view().rules().rounds, 1);
    leave_game(&mut player);
    resume_or_replay_tagged_game(player.app.world_mut(), "0123456789ab");
    player.run_frames(2);
    assert!(player.screen() == Screen::Title && player.toast_text().contains("isn't saved here"));
}

#[test]
fn a_double_click_on_delete_only_asks() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("");
    leave_game(&mut player);
    player.click(Screen::Library);
    player.double_click(Arm(0));
    assert_eq!(read_files_in(&folder, "saves").len(), 1);
    player.press_and_confirm(0, LibraryAction::Delete(0));
    assert_eq!(read_files_in(&folder, "saves").len(), 0);
}

#[test]
fn an_entry_names_its_own_level_and_the_rounds_that_were_played() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    for (preset, level) in [("fair", "Fair"), ("living", "Living"), ("heirs", "Heirs")] {
        player.start_local_game(&format!("extends = \"{preset}\""));
        leave_game(&mut player);
        player.click(Screen::Library);
        assert!(player.screen_reader_finds(&format!(". {level}")), "{:?}", player.draw_list().announcements);
    }
    player.start_local_game("rounds = 8\nstart.food = 0\nstore.stock.food = 0\nstore.mules = 0");
    finish_game(&mut player);
    player.click(Screen::Library);
    player.click(LibraryAction::ShowReplays(true));
    super::menus::move_focus_to(&mut player, LibraryAction::Load(0).into());
    assert!(player.screen_reader_finds("· 1 round ·"), "{:?}", player.draw_list().announcements);
}

#[test]
fn everything_goes_into_one_file_which_another_copy_takes_in_once() {
    let (folder, elsewhere) = (TempFolder::new(), TempFolder::new());
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.app.world_mut().resource_mut::<Settings>().music = 3;
    player.start_local_game("rounds = 1");
    finish_game(&mut player);
    player.start_local_game("rounds = 2");
    leave_game(&mut player);
    player.click(Screen::Library);
    player.click(LibraryAction::ExportAll);
    let mut paths = std::fs::read_dir(&folder.0).unwrap().map(|file| file.unwrap().path());
    let zip = std::fs::read(paths.find(|path| path.extension() == Some("zip".as_ref())).unwrap()).unwrap();

    let mut next = TestPlayer::new(&elsewhere, DESKTOP_WINDOW_SIZE);
    for message in ["2 files were added", "here already"] {
        drop_file_on_game(&mut next, "Everything (1).ZIP", zip.clone());
        assert!(next.toast_text().contains(message), "{}", next.toast_text());
        assert!(
            ["saves", "replays"]
                .iter()
                .all(|within| read_files_in(&elsewhere, within) == read_files_in(&folder, within))
        );
    }
    assert_eq!(next.app.world().resource::<Settings>().music, 3);
}

#[test]
fn a_repacked_file_is_taken_in_and_nothing_in_it_lands_outside_or_on_another_file() {
    let folder = TempFolder::new();
    std::fs::create_dir(folder.0.join("rules")).unwrap();
    std::fs::write(folder.0.join("rules/house-1.toml"), "rounds = 2").unwrap();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in
        ["all/rules/house-1.toml", "__MACOSX/rules/._house-1.toml", "rules/../profiles.json", "../x.toml"]
    {
        let deflated =
            zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
        zip.start_file(name, deflated).unwrap();
        zip.write_all(b"rounds = 3").unwrap();
    }
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    drop_file_on_game(&mut player, "all.zip", zip.finish().unwrap().into_inner());
    assert_eq!(player.toast_text(), "One file was added.");
    assert_eq!(std::fs::read_to_string(folder.0.join("rules/house-1.toml")).unwrap(), "rounds = 2");
    assert!(!folder.0.join("profiles.json").exists());
    drop_file_on_game(&mut player, "all.zip", b"PK nonsense".into());
    assert!(player.toast_text().contains("all.zip"), "{}", player.toast_text());
}
