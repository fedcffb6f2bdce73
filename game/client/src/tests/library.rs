//! Tests the library of stored games: each has one entry, none is lost, and all can be exported in one file.

use std::io::{Cursor, Write};

use bevy::prelude::*;
use faracre_core::{Screen, Settings};
use faracre_platform::{FileSource, OfferedFile};
use faracre_record::SaveInfo;
use faracre_rules::{Event, Ticks, View};
use faracre_screens::LibraryAction;
use faracre_session::{LocalGame, PlayerIntent, ReplayPlayer, end_session, resume_latest};
use faracre_ui::Arm;

use super::coach::reach_the_street;
use super::player::{DESKTOP, ME, TempFolder, TestPlayer};
use super::saving::{files, play_for};

fn autosave_tag(player: &TestPlayer) -> String {
    player.app.world().resource::<LocalGame>().autosave.as_ref().unwrap().tag().into()
}

fn finish_game(player: &mut TestPlayer) {
    let host = &mut player.app.world_mut().resource_mut::<LocalGame>().into_inner().host;
    host.set_pilot(ME, Some(faracre_bots::Bot::Classic.pilot(1)));
    host.play_until(Ticks::NEVER, &mut |_: View, _: &[Event]| {});
    leave_game(player);
}

fn leave_game(player: &mut TestPlayer) {
    end_session(player.app.world_mut());
    Screen::Title.open(player.app.world_mut());
    player.wait(2);
}

fn offer_file(player: &mut TestPlayer, name: &str, bytes: Vec<u8>) {
    player.app.world_mut().write_message(OfferedFile { name: name.into(), source: FileSource::Bytes(bytes) });
    player.wait(3);
}

fn save_infos(folder: &TempFolder) -> Vec<SaveInfo> {
    files(folder, "saves").iter().map(|bytes| SaveInfo::read(bytes).unwrap().1).collect()
}

#[test]
fn a_named_save_that_is_opened_again_and_again_adds_no_entry_and_costs_no_progress() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    reach_the_street(&mut player);
    let saved = player.app.world().resource::<LocalGame>().save("Early");
    play_for(&mut player, 35);
    let furthest = player.game().calendar.tick;
    leave_game(&mut player);
    for _ in 0..9 {
        offer_file(&mut player, "save.faracre", saved.clone());
        leave_game(&mut player);
    }
    assert_eq!(Vec::from_iter(save_infos(&folder).iter().map(|save_info| save_info.tick)), [furthest]);

    for wait in 1..9 {
        offer_file(&mut player, "save.faracre", saved.clone());
        player.press(KeyCode::Escape);
        player.wait(wait);
        player.click(PlayerIntent::Shop(faracre_rules::planet::Shop::Corral));
        let latest = player.game().calendar.tick;
        leave_game(&mut player);
        let mut ticks = Vec::from_iter(save_infos(&folder).iter().map(|save_info| save_info.tick));
        ticks.sort();
        assert_eq!(ticks, [latest, furthest]);
    }

    for (wait, entries) in [(10, 2), (20, 3), (30, 4)] {
        offer_file(&mut player, "save.faracre", saved.clone());
        player.press(KeyCode::Escape);
        player.wait(wait);
        player.click(PlayerIntent::Shop(faracre_rules::planet::Shop::Corral));
        play_for(&mut player, 32);
        leave_game(&mut player);
        assert_eq!(save_infos(&folder).len(), entries, "every real attempt is kept");
    }
}

#[test]
fn an_address_opens_its_own_game_then_its_replay_and_never_another() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.start("rounds = 1");
    let first = autosave_tag(&player);
    for rounds in 2..12 {
        player.start(&format!("rounds = {rounds}"));
    }
    for _ in 0..2 {
        resume_latest(player.app.world_mut(), &first);
        assert_eq!(player.app.world().resource::<LocalGame>().view().rules().rounds, 1);
    }
    finish_game(&mut player);
    resume_latest(player.app.world_mut(), &first);
    assert_eq!(player.app.world().resource::<ReplayPlayer>().index.view().rules().rounds, 1);
    leave_game(&mut player);
    resume_latest(player.app.world_mut(), "0123456789ab");
    player.wait(2);
    assert!(player.screen() == Screen::Title && player.toast().contains("isn't saved here"));
}

#[test]
fn a_double_click_on_delete_only_asks() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.start("");
    leave_game(&mut player);
    player.click(Screen::Library);
    player.double_click(Arm(0));
    assert_eq!(files(&folder, "saves").len(), 1);
    player.confirm(0, LibraryAction::Delete(0));
    assert_eq!(files(&folder, "saves").len(), 0);
}

#[test]
fn an_entry_names_its_own_level_and_the_rounds_that_were_played() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    for (preset, level) in [("fair", "Fair"), ("living", "Living"), ("heirs", "Heirs")] {
        player.start(&format!("extends = \"{preset}\""));
        leave_game(&mut player);
        player.click(Screen::Library);
        assert!(player.announces(&format!(". {level}")), "{:?}", player.draw_list().announcements);
    }
    player.start("rounds = 8\nstart.food = 0\nstore.stock.food = 0\nstore.mules = 0");
    finish_game(&mut player);
    player.click(Screen::Library);
    player.click(LibraryAction::ShowReplays(true));
    super::menus::move_focus_to(&mut player, LibraryAction::Load(0).into());
    assert!(player.announces("· 1 round ·"), "{:?}", player.draw_list().announcements);
}

#[test]
fn everything_goes_into_one_file_which_another_copy_takes_in_once() {
    let (folder, elsewhere) = (TempFolder::new(), TempFolder::new());
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.app.world_mut().resource_mut::<Settings>().music = 3;
    player.start("rounds = 1");
    finish_game(&mut player);
    player.start("rounds = 2");
    leave_game(&mut player);
    player.click(Screen::Library);
    player.click(LibraryAction::ExportAll);
    let mut paths = std::fs::read_dir(&folder.0).unwrap().map(|file| file.unwrap().path());
    let zip = std::fs::read(paths.find(|path| path.extension() == Some("zip".as_ref())).unwrap()).unwrap();

    let mut next = TestPlayer::new(&elsewhere, DESKTOP);
    for message in ["2 files were added", "here already"] {
        offer_file(&mut next, "Everything (1).ZIP", zip.clone());
        assert!(next.toast().contains(message), "{}", next.toast());
        assert!(
            ["saves", "replays"].iter().all(|within| files(&elsewhere, within) == files(&folder, within))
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
    let mut player = TestPlayer::new(&folder, DESKTOP);
    offer_file(&mut player, "all.zip", zip.finish().unwrap().into_inner());
    assert_eq!(player.toast(), "One file was added.");
    assert_eq!(std::fs::read_to_string(folder.0.join("rules/house-1.toml")).unwrap(), "rounds = 2");
    assert!(!folder.0.join("profiles.json").exists());
    offer_file(&mut player, "all.zip", b"PK nonsense".into());
    assert!(player.toast().contains("all.zip"), "{}", player.toast());
}
