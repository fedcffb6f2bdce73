//! Implements `faracre-lab`, which is Far Acre without a window. It is a library only so that tests can use its
//! simulated host and network, and its planted blunders.

mod arena;
mod balance;
mod blunder;
mod bot_game;
mod bot_spec;
mod campaign;
mod external_bot;
mod network;
mod output;
mod planet;
mod replay;
mod report;
mod review;
mod rules;
mod sim;
mod soak;
mod talents;
mod threads;

use clap::Parser;
use faracre_files::command_line::ProgramResult;

pub use blunder::{Blunder, PlantedBlunder, play_with_blunder};
pub use network::BotGuest;
pub use soak::{LinkConditions, SimulatedHost, SimulatedNetwork, SoakFailure};

/// Far Acre without a window: bot games, replays and network trials
#[derive(Parser)]
#[command(name = "faracre-lab", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play whole games among bots
    Sim(sim::Arguments),
    /// Measure a line-up of bots on shared seeds, with confidence intervals
    Arena(arena::Arguments),
    /// Replay a game file, check every reveal, and print what `sim` printed
    Replay(replay::Arguments),
    /// Find the decisions that cost a seat most in a game file
    Review(review::Arguments),
    /// Measure how many stars bots earn in missions
    Campaign(campaign::Arguments),
    /// Print every key of a rule file, with a rule set's values and each key's limits
    Rules(rules::Arguments),
    /// Survey the planets that a rule set generates
    Planet(planet::Arguments),
    /// Measure how fair a rule set is to its seats, or search for a fairer one
    Balance(balance::Arguments),
    /// Measure what each species' talent is worth
    Talents(talents::Arguments),
    /// Host one table through a relay, and print its link
    Host(network::host::Arguments),
    /// Open a table on a server, and print its link
    Open(network::open::Arguments),
    /// Play a seat at a table to the end, and print what `sim` prints
    Join(network::join::Arguments),
    /// Play online games on a fake clock, through a network that misbehaves
    Soak(soak::Arguments),
    /// Fill a server of your own with tables, and report how it copes
    Load(network::load::Arguments),
}

pub fn run(arguments: Arguments) -> ProgramResult {
    match arguments.command {
        Command::Sim(arguments) => sim::run(&arguments),
        Command::Arena(arguments) => arena::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Campaign(arguments) => campaign::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Rules(arguments) => rules::run(&arguments),
        Command::Planet(arguments) => planet::run(&arguments),
        Command::Balance(arguments) => balance::run(&arguments),
        Command::Talents(arguments) => talents::run(&arguments),
        Command::Host(arguments) => network::host::run(&arguments),
        Command::Open(arguments) => network::open::run(&arguments),
        Command::Join(arguments) => network::join::run(&arguments),
        Command::Soak(arguments) => soak::run(&arguments),
        Command::Load(arguments) => network::load::run(&arguments),
    }
}
