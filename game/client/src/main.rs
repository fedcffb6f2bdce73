//! `faracre`: the game, in a window or a page.
//!
//! Each frame runs one way: devices become commands, commands become the table's inputs, the table plays
//! its ticks, and a screen paints what it sees.

#[macro_use]
mod words;

mod arguments;
mod bulletin;
mod canvas;
#[cfg_attr(target_family = "wasm", path = "community_pages.rs")]
mod community;
mod controls;
mod engine;
mod house;
mod online;
mod platform;
mod probe;
mod scene;
mod screens;
mod settings;
mod sound;
mod table;
mod toil;
mod window;
#[cfg(not(target_family = "wasm"))]
mod workshop;

use bevy::prelude::*;
use faracre_files::command_line::Outcome;

use arguments::{Arguments, Opening};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    ReadDevices,
    Obey,
    Steer,
    Play,
    Listen,
    Paint,
    PaintMenus,
    PaintQuestions,
    PaintNews,
    Present,
}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    faracre_files::command_line::run(|arguments: Arguments| match arguments.opening()? {
        Opening::Workshop(job) => job.run(),
        opening => open(opening),
    })
}

/// An address that makes no sense opens the title screen, which says why.
#[cfg(target_family = "wasm")]
fn main() {
    use clap::Parser;
    let arguments = Arguments::try_parse_from(platform::arguments());
    let opening = arguments.map_err(|error| faracre_files::command_line::first_line(&error).into());
    let opening =
        opening.and_then(Arguments::opening).unwrap_or_else(|cause| Opening::Excuse(cause.to_string()));
    open(opening).unwrap_or_else(|cause| platform::page::crash(&cause.to_string()));
}

fn open(opening: Opening) -> Outcome {
    let mut app = App::new();
    app.add_plugins((window::plugin, game, outputs, platform::plugin, probe::plugin));
    let installed = opening.install(app.world_mut());
    // A page has no terminal to say it in.
    #[cfg(target_family = "wasm")]
    let installed = installed.or_else(|cause| Opening::Excuse(cause.to_string()).install(app.world_mut()));
    installed?;
    if app.run().is_success() { Ok(()) } else { Err("the window closed after an error".into()) }
}

/// All that needs no screen and no speaker.
fn game(app: &mut App) {
    use Step::*;
    app.init_resource::<platform::Drawer>()
        .add_message::<platform::OfferedFile>()
        .add_message::<sound::Cue>();
    app.add_plugins((canvas::plugin, bulletin::plugin, controls::plugin, settings::plugin));
    app.add_plugins((
        table::plugin,
        screens::plugin,
        online::plugin,
        house::plugin,
        community::plugin,
        sound::captions::plugin,
    ));
    let steps =
        (ReadDevices, Obey, Steer, Play, Listen, Paint, PaintMenus, PaintQuestions, PaintNews, Present);
    app.configure_sets(Update, steps.chain());
}

fn outputs(app: &mut App) {
    app.add_plugins((canvas::nodes::plugin, sound::plugin));
}
