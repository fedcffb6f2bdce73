//! The game's plugins, a layer at a time from the lowest.

use bevy::prelude::*;

/// Adds everything that needs no screen and no speaker.
pub fn headless_game_plugins(app: &mut App) {
    app.add_plugins((
        faracre_core::plugin,
        faracre_platform::plugin,
        faracre_ui::plugin,
        faracre_session::plugin,
        faracre_features::plugin,
        faracre_screens::plugin,
    ));
}

/// Adds the drawing and the sound.
pub fn rendering_and_audio_plugins(app: &mut App) {
    app.add_plugins((faracre_ui::render::plugin, faracre_features::audio::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(faracre_ui::render::screen_reader_plugin);
}
