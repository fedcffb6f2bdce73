//! Runs `faracre-lab arena`, which measures a line-up of bots over many seeds.

mod standings;
mod statistics;
mod summary;

use faracre_files::command_line::ProgramResult;
use faracre_rules::{Event, PerSeat, Rules, View};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::bot_game::{FinishedGame, PlayError, play_to_end};
use crate::bot_spec::{BotSpec, assign_bots_to_seats};
use crate::external_bot::TimeLimits;
use crate::output::print_line;
use crate::threads::ThreadsOption;
use standings::{BotResults, GameResult, Standings};
use statistics::SequentialTestVerdict;

/// Each thread plays this many seeds between updates of the standings.
const SEEDS_PER_THREAD_BATCH: usize = 16;
const MAX_SEEDS_WITH_ONLY_STAND_INS: u64 = 16;

#[derive(clap::Args)]
pub struct Arguments {
    /// The line-up: a bot for each seat, two that take alternate seats, or one. "run:COMMAND" is a program of your own
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B,C,D")]
    bots: Vec<BotSpec>,
    /// A preset (such as standard, tournament, fair or living) or a rule file
    #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
    rules: String,
    /// The first seed
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// How many seeds to play; with --sequential, the most
    #[arg(long, default_value_t = 1000, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    seeds: u32,
    #[arg(long, default_value = "rotate")]
    seating: Seating,
    /// Stop once it is clear whether the first bot is stronger than the second
    #[arg(long)]
    sequential: bool,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    limits: TimeLimits,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Seating {
    /// Each seed is played in every different rotation of the line-up
    Rotate,
    /// Each seed is played once, one seat further round than the last
    Cycle,
    /// Each seed is played once, seated as given, and each seat is reported apart
    Fixed,
}

impl Seating {
    /// Returns the games to play on the nth seed. Each game is a list of its seats' rows in the standings.
    fn seatings_for_seed(self, rows: PerSeat<usize>, nth: u32) -> Vec<PerSeat<usize>> {
        let rotated = |by: usize| {
            let mut rotated = rows;
            rotated.rotate_right(by % rows.len());
            rotated
        };
        match self {
            Seating::Rotate => [rows]
                .into_iter()
                .chain((1..rows.len()).map(rotated).take_while(|&other| other != rows))
                .collect(),
            Seating::Cycle => vec![rotated(nth as usize)],
            Seating::Fixed => vec![rows],
        }
    }
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let rules = faracre_files::load_rules(&arguments.rules)?;
    let mut bot_specs = Vec::new();
    let rows = assign_bots_to_seats(&arguments.bots, rules.seats, true)?.map(|bot_spec| {
        // Fixed seating is meant for rules that favour a seat, so each seat gets its own row.
        let is_pooled = !matches!(arguments.seating, Seating::Fixed);
        bot_specs.iter().position(|&known| is_pooled && known == bot_spec).unwrap_or_else(|| {
            bot_specs.push(bot_spec);
            bot_specs.len() - 1
        })
    });
    if arguments.sequential && bot_specs.get(1).is_none_or(|second| *second == bot_specs[0]) {
        return Err("--sequential needs two different bots at the start of --bots".into());
    }
    let threads = arguments.threads.build_pool()?;
    // The progress bar shows only on a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} seeds, {eta} left")?;
    let progress = ProgressBar::new(arguments.seeds.into()).with_style(style);
    let play_seed = |&nth: &u32| -> Result<Vec<GameResult>, PlayError> {
        let seed = arguments.seed.wrapping_add(nth.into());
        let seatings = arguments.seating.seatings_for_seed(rows, nth).into_iter();
        let games =
            seatings.map(|rows| play_game(&rules, &bot_specs, rows, arguments.limits, seed)).collect();
        progress.inc(1);
        games
    };

    let (mut standings, mut seeds) = (Standings::new(bot_specs.len(), rules.seats), 0..arguments.seeds);
    'seeds: while !seeds.is_empty() {
        let batch: Vec<_> =
            seeds.by_ref().take(SEEDS_PER_THREAD_BATCH * threads.current_num_threads()).collect();
        // Results are added in seed order, so that they are the same on any number of threads.
        for games in threads.install(|| batch.par_iter().map(play_seed).collect::<Vec<_>>()) {
            standings.add_seed_results(&games?);
            let was_always_replaced = |row: &BotResults| row.stand_ins == row.places.iter().sum::<u64>();
            if let Some(row) = standings
                .rows
                .iter()
                .position(was_always_replaced)
                .filter(|_| standings.seeds == MAX_SEEDS_WITH_ONLY_STAND_INS)
            {
                return Err(format!(
                    "{} was replaced in every game of {MAX_SEEDS_WITH_ONLY_STAND_INS} seeds",
                    bot_specs[row]
                )
                .into());
            }
            if arguments.sequential && standings.sequential_test.verdict() != SequentialTestVerdict::Undecided
            {
                break 'seeds;
            }
        }
    }
    progress.finish_and_clear();
    print_line(&match arguments.json {
        true => summary::standings_json(&standings, &bot_specs, arguments.sequential).to_string(),
        false => summary::standings_text(&standings, &bot_specs, arguments.sequential),
    })?;
    Ok(())
}

fn play_game(
    rules: &Rules,
    bot_specs: &[&BotSpec],
    rows: PerSeat<usize>,
    limits: TimeLimits,
    seed: u64,
) -> Result<GameResult, PlayError> {
    let FinishedGame { host, outcome, replaced } = play_to_end(
        None,
        false,
        rules,
        faracre_rules::Setup::bots_for(rules),
        rows.map(|row| bot_specs[row]),
        limits,
        seed,
        &mut |_: View, _: &[Event]| {},
    )?;
    Ok(GameResult {
        rows,
        outcome,
        sides: rules.per_seat(|seat| rules.side_of(seat)),
        scores: rules.per_seat(|seat| host.view().player(seat).score.total()),
        replaced,
    })
}
