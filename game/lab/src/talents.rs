//! Runs `faracre-lab talents`, which measures what each species' talent is worth, and whether they are evenly matched.

use faracre_bots::Bot;
use faracre_bots::odds::{Playout, winners};
use faracre_files::command_line::ProgramResult;
use faracre_rules::{Dice, Rules, Seat, Settler, Setup, Species};
use rayon::prelude::*;
use serde::Serialize;

use crate::output::print_line;
use crate::threads::ThreadsOption;

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset or a rule file. Its talents are turned on, and its handicaps off
    #[arg(long, default_value = "tournament", value_name = "NAME|FILE")]
    rules: String,
    /// The first game's seed; game k uses this plus k
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// The games among mixed species. Each talent also plays an eighth as many against rivals with none
    #[arg(long, default_value_t = 4000, value_name = "K", value_parser = clap::value_parser!(u32).range(8..=1_000_000))]
    games: u32,
    /// The bot that plays every seat
    #[arg(long, default_value = "expert", value_name = "NAME")]
    bot: Bot,
    #[command(flatten)]
    threads: ThreadsOption,
    /// Print one line of JSON a species
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SpeciesReport {
    species: Species,
    games: usize,
    /// This is the share of its games that the species won, when everybody had a talent.
    wins: f64,
    /// Against rivals with no talent, the species scored this much more than their mean, as a share of that mean.
    worth: f64,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let mut rules = faracre_files::load_rules(&arguments.rules)?;
    (rules.species.human, rules.species.pipwing) = Default::default();
    rules.talents.fill(true);
    let threads = arguments.threads.build_pool()?;
    let seeds = |games: u32| (0..games).into_par_iter().map(|game| arguments.seed.wrapping_add(game.into()));
    let shares: Vec<(Species, f64)> = threads.install(|| {
        seeds(arguments.games)
            .flat_map_iter(|seed| win_shares_among_mixed_species(&rules, arguments.bot, seed))
            .collect()
    });
    for species in Species::ALL {
        let own: Vec<f64> =
            shares.iter().filter(|&&(other, _)| other == species).map(|&(_, share)| share).collect();
        let scores: Vec<[f64; 2]> = threads.install(|| {
            seeds(arguments.games / 8)
                .map(|seed| own_and_rivals_score(&rules, arguments.bot, species, seed))
                .collect()
        });
        let [with, without] = [0, 1].map(|who| scores.iter().map(|pair| pair[who]).sum::<f64>());
        let wins = own.iter().sum::<f64>() / own.len().max(1) as f64;
        let report = SpeciesReport { species, games: own.len(), wins, worth: with / without.max(1.0) - 1.0 };
        print_line(&if arguments.json { serde_json::to_string(&report)? } else { describe(&report) })?;
    }
    Ok(())
}

fn describe(&SpeciesReport { species, games, wins, worth }: &SpeciesReport) -> String {
    let margin = 196.0 * (wins * (1.0 - wins) / games.max(1) as f64).sqrt();
    format!(
        "{:8} wins {:.1}% ± {margin:.1} of {games} games; against rivals with no talent it scores {:+.1}%",
        species.key(),
        100.0 * wins,
        100.0 * worth
    )
}

/// Seats different species, drawn from the seed, and returns each one's share of the win.
fn win_shares_among_mixed_species(rules: &Rules, bot: Bot, seed: u64) -> Vec<(Species, f64)> {
    let (mut unseated, mut dice) = (Vec::from(Species::ALL), Dice::keyed(&[seed]));
    let settlers =
        rules.per_seat(|_| Settler::bot(unseated.remove(dice.below(unseated.len() as i32) as usize)));
    let setup = Setup { settlers };
    let outcome = Playout::new(rules.clone(), &setup).play_whole_game(seed, |_, seed| bot.pilot(seed));
    let firsts: Vec<Seat> = outcome.iter().flat_map(winners).collect();
    let share = |seat: Seat| f64::from(firsts.contains(&seat)) / firsts.len().max(1) as f64;
    setup.settlers.entries().map(|(seat, settler)| (settler.species, share(seat))).collect()
}

/// The talent goes round the seats from game to game.
fn own_and_rivals_score(rules: &Rules, bot: Bot, species: Species, seed: u64) -> [f64; 2] {
    let (mut rules, seats) = (rules.clone(), rules.seats.get());
    let gifted = rules.seats.as_slice()[(seed % seats as u64) as usize];
    rules.talents = rules.per_seat(|seat| seat == gifted);
    let setup = Setup { settlers: rules.per_seat(|_| Settler::bot(species)) };
    let mut playout = Playout::new(rules, &setup);
    playout.play_whole_game(seed, |_, seed| bot.pilot(seed));
    let scores = playout.final_scores().map(|score| score.0 as f64);
    [scores[gifted], (scores.iter().sum::<f64>() - scores[gifted]) / (seats - 1) as f64]
}
