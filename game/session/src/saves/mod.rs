//! Stores games as autosaves, named saves and replays, and packs them all in an archive.

pub mod archive;
mod autosave;
mod files;

pub use autosave::{Autosave, list_autosaves};
pub use files::{
    PLANET_DRAFT_FILE, REPLAYS_FOLDER, RULES_FOLDER, SAVES_FOLDER, list_game_files, replay_file_name,
    write_named_save, write_replay,
};
