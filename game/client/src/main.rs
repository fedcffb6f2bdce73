//! `faracre`: the game in a window.
//!
//! Each frame runs one way: devices become commands, commands become the table's inputs, the table plays
//! its ticks, and a screen paints what it sees.

#[macro_use]
mod words;

mod arguments;
mod canvas;
mod controls;
mod online;
mod probe;
mod scene;
mod screens;
mod sound;
mod table;
mod window;

use std::process::ExitCode;

use bevy::prelude::*;
use faracre_files::command_line;

use arguments::Arguments;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    ReadDevices,
    Obey,
    Play,
    Paint,
    PaintMenus,
    Present,
}

fn main() -> ExitCode {
    command_line::run(|arguments: Arguments| {
        let opening = arguments.opening()?;
        window::explain_failures();
        let mut app = App::new();
        app.add_plugins((window::plugin, canvas::plugin, controls::plugin, table::plugin, screens::plugin));
        app.add_plugins((online::plugin, sound::plugin, probe::plugin));
        app.configure_sets(
            Update,
            (Step::ReadDevices, Step::Obey, Step::Play, Step::Paint, Step::PaintMenus, Step::Present).chain(),
        );
        opening.install(app.world_mut())?;
        if app.run().is_success() { Ok(()) } else { Err("the window closed after an error".into()) }
    })
}
