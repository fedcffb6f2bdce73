//! Tests that the settings and the save in `tests/stored` still open.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use faracre_core::{Screen, Settings};
use faracre_platform::{FileSource, OfferedFile};
use faracre_rules::Phase;

use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer};

fn read_stored_file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored").join(name)).unwrap()
}

#[test]
fn every_stored_setting_is_kept() {
    for name in ["1/settings.toml", "2/settings.toml"] {
        let folder = TempFolder::new();
        fs::write(folder.0.join("settings.toml"), read_stored_file(name)).unwrap();
        let player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
        let now = toml::Table::try_from(player.app.world().resource::<Settings>()).unwrap();
        let then: toml::Table = toml::from_slice(&read_stored_file(name)).unwrap();
        assert!(then.len() >= 14);
        then.iter().for_each(|(key, value)| assert_eq!(now.get(key), Some(value), "{name}: {key}"));
    }
}

#[test]
fn the_stored_save_opens_in_mid_turn_and_plays_on() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.app.world_mut().write_message(OfferedFile {
        name: "save.faracre".into(),
        source: FileSource::Bytes(read_stored_file("1/save.faracre")),
    });
    player.run_frames(3);
    let (_, save_info, damage) = faracre_record::SaveInfo::read(&read_stored_file("1/save.faracre")).unwrap();
    assert_eq!((save_info.title.as_str(), damage.is_none()), ("First turn", true));
    let calendar = player.game_snapshot().calendar;
    assert_eq!(
        (player.screen(), calendar.tick, calendar.phase, player.toast_text().as_str()),
        (Screen::Paused, save_info.tick, Phase::Development, "")
    );
    // A save holds no hash of its own, so this is the hash that release 1 computed for the same state.
    assert_eq!(faracre_record::Hash::of_snapshot(&player.game_snapshot()).to_string(), "23c2a291fd141851");
    assert_eq!(*save_info.bots.map(|bot| bot.unwrap_or_default()), ["", "classic", "classic", "classic"]);
    player.press_key(KeyCode::Escape);
    player.run_frames(30);
    assert!(player.game_snapshot().calendar.tick > save_info.tick);
}
