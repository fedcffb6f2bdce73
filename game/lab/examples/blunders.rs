//! Prints the figures of `docs/playing/review.md`: how often a review names a planted blunder, and how much it finds
//! in an unspoiled game.

use std::time::Instant;

use clap::{Parser, ValueEnum};
use faracre_bots::Bot;
use faracre_files::command_line::ProgramResult;
use faracre_lab::{Blunder, play_with_blunder};
use faracre_review::Reviewer;
use faracre_rules::Rules;
use rayon::prelude::*;

/// A blunder that comes about in fewer than one game in this many gets fewer games than were asked for.
const MAX_SEEDS_PER_GAME: u64 = 40;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value = "standard")]
    rules: String,
    /// The games for each kind of blunder
    #[arg(long, default_value_t = 50)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The bot that blunders
    #[arg(long, default_value = "master")]
    bot: Bot,
    #[arg(long, default_value = "expert")]
    rivals: Bot,
    /// [default: all]
    #[arg(long, value_delimiter = ',')]
    blunders: Vec<Blunder>,
}

struct Finding {
    is_named: bool,
    costs: Vec<i64>,
    seconds: f64,
}

fn main() -> ProgramResult {
    let arguments = Arguments::parse();
    let rules = faracre_files::load_rules(&arguments.rules)?;
    let blunders =
        if arguments.blunders.is_empty() { Blunder::value_variants() } else { &arguments.blunders };
    println!(
        "{:16}{:>6}{:>14}{:>11}{:>11}{:>11}",
        "", "games", "in top three", "costliest", "all five", "slowest"
    );
    for blunder in blunders.iter().copied().map(Some).chain([None]) {
        let findings = review_games(&arguments, &rules, blunder);
        let mean = |figure: fn(&Finding) -> i64| {
            findings.iter().map(figure).sum::<i64>() / findings.len().max(1) as i64
        };
        println!(
            "{:16}{:6}{:14}{:11}{:11}{:9.1} s",
            blunder.map_or("unspoiled".into(), |blunder| format!("{blunder:?}")),
            findings.len(),
            findings.iter().filter(|finding| finding.is_named).count(),
            mean(|finding| finding.costs.first().copied().unwrap_or(0)),
            mean(|finding| finding.costs.iter().sum()),
            findings.iter().map(|finding| finding.seconds).fold(0.0, f64::max),
        );
    }
    Ok(())
}

fn review_games(arguments: &Arguments, rules: &Rules, blunder: Option<Blunder>) -> Vec<Finding> {
    let review = |game: u64| {
        let seat = rules.seats.seat(game as usize % rules.seats.get())?;
        let mut seeds =
            (0..MAX_SEEDS_PER_GAME).map(|attempt| arguments.seed + game + attempt * arguments.games);
        let (file, planted) = seeds.find_map(|seed| {
            let (file, planted) =
                play_with_blunder(rules, seed, seat, [arguments.bot, arguments.rivals], blunder);
            (planted.is_some() == blunder.is_some()).then_some((file, planted))
        })?;
        let started = Instant::now();
        let mistakes = Reviewer::review(&file, seat).expect("the game was just played").mistakes;
        Some(Finding {
            is_named: mistakes
                .iter()
                .take(3)
                .any(|moment| planted.is_some_and(|planted| planted.is_named_by(moment))),
            costs: mistakes.iter().map(|moment| moment.difference.0).collect(),
            seconds: started.elapsed().as_secs_f64(),
        })
    };
    (0..arguments.games).into_par_iter().filter_map(review).collect()
}
