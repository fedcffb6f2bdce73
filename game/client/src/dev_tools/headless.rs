//! Builds the game with no window, on a clock that advances by a fixed step in each update.

use std::path::Path;
use std::time::Duration;

use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use faracre_core::Settings;
use faracre_core::text::Language;
use faracre_platform::Storage;

use crate::plugins;

pub fn headless_app(
    folder: &Path,
    size: (u32, u32),
    frames_per_second: u32,
    extra_plugin: fn(&mut App),
) -> App {
    let mut app = App::new();
    let window = Window { resolution: size.into(), ..default() };
    let windows =
        WindowPlugin { primary_window: Some(window), exit_condition: ExitCondition::DontExit, ..default() };
    app.insert_resource(Storage { folder: folder.into() });
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_per_second));
    app.add_plugins((
        MinimalPlugins,
        StatesPlugin,
        InputPlugin,
        windows,
        plugins::headless_game_plugins,
        extra_plugin,
    ));
    app.world_mut().resource_mut::<Settings>().language = Language::En;
    app.world_mut().resource_mut::<faracre_ui::DrawList>().is_described = true;
    app.finish();
    app.update();
    app
}
