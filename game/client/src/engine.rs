//! The parts of Bevy that the game uses.
//!
//! `DefaultPlugins` would add sprites, lights and meshes in 2D. Nothing draws those, and one that is only
//! disabled still has to be downloaded.

use bevy::prelude::*;
use bevy::render::{ExtractSchedule, RenderApp};
use bevy::sprite_render::{SpriteAssetEvents, extract_sprite_events};
use bevy::*;

pub fn add_bevy_plugins(app: &mut App, windows: WindowPlugin) {
    app.add_plugins((
        log_errors,
        TaskPoolPlugin::default(),
        diagnostic::FrameCountPlugin,
        time::TimePlugin,
        TransformPlugin,
        input::InputPlugin,
        windows,
        a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        winit::WinitPlugin::default(),
        state::app::StatesPlugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(app::TerminalCtrlCHandlerPlugin);
    app.add_plugins((
        render::RenderPlugin::default(),
        ImagePlugin::default(),
        image::TextureAtlasPlugin,
        mesh::MeshPlugin,
        camera::CameraPlugin,
        #[cfg(not(target_family = "wasm"))]
        core_pipeline::CorePipelinePlugin,
        #[cfg(target_family = "wasm")]
        crate::flat_pipeline::plugin,
        text::TextPlugin,
        ui::UiPlugin,
        ui_render::UiRenderPlugin,
        audio::AudioPlugin::default(),
        gilrs::GilrsPlugin,
    ));
    // Bevy's UI learns that a picture has changed from this part of the sprites.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<SpriteAssetEvents>().add_systems(ExtractSchedule, extract_sprite_events);
    }
}

#[cfg(not(target_family = "wasm"))]
fn log_errors(app: &mut App) {
    app.add_plugins(bevy::log::LogPlugin { level: bevy::log::Level::ERROR, ..default() });
}

/// A page has no `RUST_LOG` to read, so it needn't download `LogPlugin`'s filters.
#[cfg(target_family = "wasm")]
fn log_errors(_: &mut App) {
    use bevy::log::tracing_subscriber::{prelude::*, registry};
    registry().with(tracing_wasm::WASMLayer::new(default())).init();
}
