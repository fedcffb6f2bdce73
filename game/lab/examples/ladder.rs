//! Rates the five levels of difficulty: `cargo run --release -p faracre-lab --example ladder`.
//!
//! Each Tournament game seats four levels drawn at random, and counts as a contest between every two that differ.

use faracre_bots::Difficulty;
use faracre_bots::odds::Playout;
use faracre_rules::{Dice, Rules, Setup};
use rayon::prelude::*;

const SEEDS: std::ops::Range<u64> = 1_000_000..1_001_000;
const LEVELS: usize = Difficulty::ALL.len();
const FITTING_ROUNDS: usize = 1000;

/// Returns every pair of levels in which the first finished ahead of the second.
fn play_game(rules: &Rules, seed: u64) -> Vec<(usize, usize)> {
    let mut dice = Dice::keyed(&[seed]);
    let levels = rules.per_seat(|_| dice.below(LEVELS as i32) as usize);
    let mut playout = Playout::new(rules.clone(), &Setup::bots_for(rules));
    playout.play_whole_game(seed, |seat, seed| Difficulty::ALL[levels[seat]].bot_for(seat).pilot(seed));
    let scores = playout.final_scores();
    let pairs = rules.seats().flat_map(|one| rules.seats().map(move |other| (one, other)));
    let contests = pairs.filter(|&(one, other)| scores[one] > scores[other] && levels[one] != levels[other]);
    contests.map(|(one, other)| (levels[one], levels[other])).collect()
}

/// Finds the strengths that make the results most likely, by the Bradley-Terry model.
fn fit_strengths(wins: &[[f64; LEVELS]; LEVELS]) -> [f64; LEVELS] {
    (0..FITTING_ROUNDS).fold([1.0; LEVELS], |strengths, _| {
        std::array::from_fn(|one| {
            let exposure =
                |other: usize| (wins[one][other] + wins[other][one]) / (strengths[one] + strengths[other]);
            wins[one].iter().sum::<f64>() / (0..LEVELS).map(exposure).sum::<f64>()
        })
    })
}

fn main() {
    let (rules, mut wins) = (Rules::preset("tournament").unwrap(), [[0.0; LEVELS]; LEVELS]);
    let contests: Vec<(usize, usize)> =
        SEEDS.into_par_iter().flat_map(|seed| play_game(&rules, seed)).collect();
    contests.into_iter().for_each(|(ahead, behind)| wins[ahead][behind] += 1.0);
    let strengths = fit_strengths(&wins);
    for (level, strength) in Difficulty::ALL.into_iter().zip(strengths) {
        println!("{level:?}: Elo {:.0}", 400.0 * (strength / strengths[0]).log10());
    }
}
