//! Stores games as autosaves, named saves and replays, and packs them all in an archive.

pub mod archive;
mod autosave;
mod files;

pub use autosave::{Autosave, autosaves};
pub use files::{REPLAYS, RULES_FOLDER, SAVES, game_files, replay_name, write_named_save, write_replay};
