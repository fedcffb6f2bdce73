//! Reads and writes Far Acre's files for all its programs, with errors that name the file and the cause.

pub mod command_line;
mod disk;
mod error;
pub mod machine;
#[cfg(not(target_family = "wasm"))]
mod picture;
mod rule_file;
mod text;

pub use disk::{private_file_options, read_at_most, read_game, read_text, sync_folder_of, write_atomically};
pub use error::Error;
pub use rule_file::load_rules;
pub use text::decode_text;
