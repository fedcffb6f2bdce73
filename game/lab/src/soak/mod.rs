//! `faracre-lab soak`.

mod presses;
mod rig;
mod trial;

use faracre_files::command_line::Outcome;
use rayon::prelude::*;

pub use rig::Rig;

use crate::report::print;
use trial::{Tally, Trial};

#[derive(clap::Args)]
pub struct Arguments {
    /// The first game's seed; game k uses this plus k, and a seed always plays out the same
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    #[arg(long, default_value_t = 20, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Play whole games rather than one round each
    #[arg(long)]
    whole: bool,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0).into()).build()?;
    let play = |game| {
        let (seed, whole) =
            (arguments.seed.wrapping_add(game), if arguments.whole { " --whole" } else { "" });
        let again = format!("faracre-lab soak --seed {seed} --games 1{whole}");
        Trial::new(seed, arguments.whole)
            .run()
            .map_err(|fault| format!("seed {seed} failed: {fault}; to see it again: {again}"))
    };
    let tally = threads.install(|| {
        (0..arguments.games)
            .into_par_iter()
            .map(play)
            .try_reduce(Tally::default, |one, other| Ok(one.plus(other)))
    })?;
    let Tally { presses, freezes, rejoins, restarts, desyncs } = tally;
    print(&format!(
        "{} games ended with equal hashes: {presses} marked presses applied once each, through {freezes} freezes, \
         {rejoins} rejoins, {restarts} host restarts and {desyncs} planted desyncs",
        arguments.games
    ))?;
    Ok(())
}
