//! Names, lists and writes the saves and replays in storage.

use std::io;

use faracre_platform::Storage;
use faracre_record::{GameFile, Hash};

/// Holds the code of the planet that is in the editor.
pub const PLANET_DRAFT_FILE: &str = "planet-draft.txt";
pub const SAVES_FOLDER: &str = "saves";

pub const RULES_FOLDER: &str = "rules";
pub const REPLAYS_FOLDER: &str = "replays";

pub(super) fn random_file_name(prefix: &str) -> String {
    format!("{prefix}{:012x}.faracre", u64::from_le_bytes(faracre_transport::random_bytes()) >> 16)
}

/// Returns the game files in a folder with their ages in seconds, with the latest first.
pub fn list_game_files(storage: &Storage, folder: &str) -> Vec<(String, f64)> {
    let mut files = storage.list_newest_first(folder);
    files.retain(|(name, _)| name.ends_with(".faracre"));
    files
}

pub fn replay_file_name(file: &GameFile) -> String {
    format!(
        "{REPLAYS_FOLDER}/{}.faracre",
        file.ending.map(|ending| ending.hash.to_string()).unwrap_or_default()
    )
}

pub fn write_replay(storage: &Storage, file: &GameFile) -> io::Result<()> {
    storage.write(&replay_file_name(file), &file.to_bytes())
}

/// Writes a save under a name that comes from its contents, so that none replaces another and a repeat adds nothing.
pub fn write_named_save(storage: &Storage, bytes: &[u8]) -> io::Result<()> {
    storage.write(&format!("{SAVES_FOLDER}/save-{}.faracre", Hash::of_bytes(bytes)), bytes)
}
