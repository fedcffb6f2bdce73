//! `faracre-lab`: Far Acre without a window.

mod replay;
mod report;
mod sim;

use std::process::ExitCode;

use clap::Parser;
use faracre_files::command_line;

/// Far Acre without a window: bot games and replays
#[derive(Parser)]
#[command(name = "faracre-lab", version)]
enum Command {
    /// Play whole games among bots
    Sim(sim::Arguments),
    /// Replay a game file, check every reveal, and print what `sim` printed
    Replay(replay::Arguments),
}

fn main() -> ExitCode {
    command_line::run(|command| match command {
        Command::Sim(arguments) => sim::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
    })
}
