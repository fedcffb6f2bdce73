//! `faracre`: the game, in a window or a page.
//!
//! This crate only reads the command line and lists the plugins. `docs/developing/architecture.md` shows the layers
//! that they come from.

// Windows would otherwise open a console behind the game. Tests print to theirs.
#![cfg_attr(not(test), windows_subsystem = "windows")]

#[macro_use]
extern crate faracre_core;

mod arguments;
#[cfg(not(target_family = "wasm"))]
mod attention;
#[cfg(all(target_family = "wasm", feature = "dev-tools"))]
mod browser_trials;
#[cfg(not(target_family = "wasm"))]
mod crash;
#[cfg(all(not(target_family = "wasm"), any(test, feature = "dev-tools")))]
mod dev_tools;
mod engine;
#[cfg(target_family = "wasm")]
mod flat_pipeline;
#[cfg(target_family = "wasm")]
mod page_bridge;
mod plugins;
mod probe;
#[cfg(test)]
mod tests;
mod window;

use bevy::prelude::*;
use faracre_files::command_line::ProgramResult;
use faracre_session::online::HostingSettings;

use arguments::Arguments;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    // If the game was started from a terminal, its help and its errors go there. From the desktop this fails, harmlessly.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    faracre_files::command_line::parse_and_run(|arguments: Arguments| {
        let hosting = HostingSettings(arguments.hosting_options()?);
        match arguments.launch_target()? {
            #[cfg(any(test, feature = "dev-tools"))]
            arguments::LaunchTarget::DevTool(command) => command.run(),
            launch => crash::report_panics(|| {
                let mut app = new_app();
                launch.set_up_world(app.insert_resource(hosting).world_mut())?;
                run(app)
            }),
        }
    })
}

/// A page has no terminal, so an address that makes no sense opens the title screen, which says why.
#[cfg(target_family = "wasm")]
fn main() {
    use clap::Parser;
    page_bridge::load_fetched_languages();
    let mut app = new_app();
    app.world_mut().resource_mut::<HostingSettings>().0.page =
        faracre_platform::browser::page::folder_url().parse().ok();
    let arguments = Arguments::try_parse_from(page_bridge::arguments_from_address());
    let launch = arguments.map_err(|error| describe_bad_address(&error).into());
    if let Err(cause) =
        launch.and_then(Arguments::launch_target).and_then(|launch| launch.set_up_world(app.world_mut()))
    {
        app.world_mut()
            .resource_mut::<faracre_ui::Toast>()
            .show_warning(t!("bad-address", cause = cause.to_string()));
    }
    run(app).unwrap_or_else(|cause| faracre_platform::browser::page::show_crash_message(&cause.to_string()));
}

/// A friend's link is long, and whoever taps it needs to know only what is wrong with it.
#[cfg(target_family = "wasm")]
fn describe_bad_address(error: &clap::Error) -> String {
    let argument = error.get(clap::error::ContextKind::InvalidArg).map(ToString::to_string);
    match (argument.as_deref(), std::error::Error::source(error)) {
        (Some("<LINK>"), Some(cause)) => cause.to_string(),
        _ => faracre_files::command_line::one_line_message(error),
    }
}

fn new_app() -> App {
    let mut app = App::new();
    app.add_plugins((
        window::plugin,
        plugins::headless_game_plugins,
        plugins::rendering_and_audio_plugins,
        probe::plugin,
    ));
    #[cfg(target_family = "wasm")]
    app.add_plugins(page_bridge::plugin);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((attention::plugin, crash::plugin));
    #[cfg(all(not(target_family = "wasm"), feature = "dev-tools"))]
    app.add_plugins(dev_tools::crash_if_asked);
    app
}

fn run(mut app: App) -> ProgramResult {
    if app.run().is_success() { Ok(()) } else { Err("the window closed after an error".into()) }
}
