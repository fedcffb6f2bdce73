//! Runs `faracre-lab soak`, which plays online games through a simulated network that misbehaves.

mod failure;
mod game;
mod host;
mod network;
mod presses;

use faracre_files::command_line::ProgramResult;
use rayon::prelude::*;

pub use failure::SoakFailure;
pub use host::SimulatedHost;
pub use network::{LinkConditions, SimulatedNetwork};

use crate::output::print_line;
use crate::threads::ThreadsOption;
use game::{SoakEventCounts, SoakGame};

#[derive(clap::Args)]
pub struct Arguments {
    /// The first game's seed; game k uses this plus k, and a seed always plays out the same
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    #[arg(long, default_value_t = 20, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// A preset or a rule file [default: a preset that each seed chooses]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// Play whole games rather than one round each
    #[arg(long)]
    whole: bool,
    #[command(flatten)]
    threads: ThreadsOption,
}

#[derive(Debug, thiserror::Error)]
#[error("seed {seed} failed: {failure}; to see it again: faracre-lab soak --seed {seed} --games 1{options}")]
struct FailedSeed {
    seed: u64,
    options: String,
    failure: SoakFailure,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let threads = arguments.threads.build_pool()?;
    let rules = arguments.rules.as_deref().map(faracre_files::load_rules).transpose()?;
    let mut options = String::from(if arguments.whole { " --whole" } else { "" });
    options.extend(arguments.rules.iter().map(|rules| format!(" --rules {rules:?}")));
    let play = |game| {
        let seed = arguments.seed.wrapping_add(game);
        let failed = |failure| Box::new(FailedSeed { seed, options: options.clone(), failure });
        SoakGame::new(seed, rules.clone(), arguments.whole).run().map_err(failed)
    };
    let counts = threads.install(|| {
        (0..arguments.games)
            .into_par_iter()
            .map(play)
            .try_reduce(SoakEventCounts::default, |one, other| Ok(one.plus(other)))
    })?;
    let SoakEventCounts { presses, freezes, rejoins, restarts, desyncs } = counts;
    print_line(&format!(
        "{} games ended with equal hashes: {presses} marked presses applied once each, through {freezes} freezes, \
         {rejoins} rejoins, {restarts} host restarts and {desyncs} planted desyncs",
        arguments.games
    ))?;
    Ok(())
}
