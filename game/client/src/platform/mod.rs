//! What differs between a desktop and a browser, behind the same names.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// A file that a player has dropped on the game or picked: its name, and its bytes or why there are none.
#[derive(bevy::prelude::Message)]
pub struct OfferedFile(pub String, pub Result<Vec<u8>, String>);

/// The same for a rule file, read.
#[derive(bevy::prelude::Message)]
pub struct OfferedRules(pub Result<faracre_rules::Rules, String>);

impl OfferedRules {
    /// Some editors add `.txt` to any name.
    pub fn suits(name: &str) -> bool {
        name.to_ascii_lowercase().trim_end_matches(".txt").ends_with(".toml")
    }
}
