//! Shows what was painted, through Bevy's UI.

#[cfg(target_family = "wasm")]
mod browser_text;
mod contrast;
mod nodes;
mod pictures;
#[cfg(not(target_family = "wasm"))]
mod screen_reader;
mod svg;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(nodes::plugin);
}

/// Connects the window to the system's screen reader. A page has its own elements for that.
#[cfg(not(target_family = "wasm"))]
pub fn screen_reader_plugin(app: &mut App) {
    app.add_plugins(screen_reader::plugin);
}
