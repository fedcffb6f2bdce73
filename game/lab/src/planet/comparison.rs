//! Compares two rule sets in games among classic bots: how close the games end, and how rich the colonies get.

use faracre_bots::Bot;
use faracre_bots::odds::Playout;
use faracre_rules::{PerSeat, Rules, Setup};
use rayon::prelude::*;
use serde::Serialize;

/// The normal 95% interval is only reliable with at least this many games.
const MIN_SEEDS_TO_COMPARE: usize = 30;

#[derive(Serialize)]
pub struct RulesComparison {
    seeds: usize,
    /// This compares the gap between the highest and the lowest score.
    dollars: PairedMeans,
    /// This compares the same gap as a percentage of the mean score, since a richer colony has wider gaps.
    percent: PairedMeans,
    /// This compares the sum of the scores.
    colony: PairedMeans,
}

#[derive(Serialize)]
struct PairedMeans {
    rules: MeanWithNormalInterval,
    against: MeanWithNormalInterval,
    /// The difference is taken seed by seed, since the two games on a seed share much of their luck.
    difference: MeanWithNormalInterval,
}

#[derive(Serialize)]
struct MeanWithNormalInterval {
    mean: f64,
    interval: [f64; 2],
}

#[derive(Debug, thiserror::Error)]
pub enum ComparisonError {
    #[error("--against needs at least {MIN_SEEDS_TO_COMPARE} seeds")]
    TooFewSeeds,
    #[error("the game on seed {seed} never ended")]
    NeverEnded { seed: u64 },
}

impl RulesComparison {
    pub fn measure(rules: &Rules, against: &Rules, seeds: &[u64]) -> Result<Self, ComparisonError> {
        if seeds.len() < MIN_SEEDS_TO_COMPARE {
            return Err(ComparisonError::TooFewSeeds);
        }
        let playouts = || [rules, against].map(|rules| Playout::new(rules.clone(), &Setup::bots_for(rules)));
        let both = |[own, other]: &mut [Playout; 2], &seed| {
            Ok([play_for_final_scores(own, seed)?, play_for_final_scores(other, seed)?])
        };
        let games: Vec<_> =
            seeds.par_iter().map_init(playouts, both).collect::<Result<_, ComparisonError>>()?;
        let compare = |gap: fn(PerSeat<f64>) -> f64| PairedMeans {
            rules: MeanWithNormalInterval::from_samples(games.iter().map(|&[own, _]| gap(own)).collect()),
            against: MeanWithNormalInterval::from_samples(
                games.iter().map(|&[_, other]| gap(other)).collect(),
            ),
            difference: MeanWithNormalInterval::from_samples(
                games.iter().map(|&[own, other]| gap(own) - gap(other)).collect(),
            ),
        };
        Ok(Self {
            seeds: seeds.len(),
            dollars: compare(first_to_last_score_gap),
            percent: compare(|scores| {
                100.0 * scores.len() as f64 * first_to_last_score_gap(scores)
                    / scores.iter().sum::<f64>().max(1.0)
            }),
            colony: compare(|scores| scores.iter().sum()),
        })
    }

    pub fn to_text(&self, rules: &str, against: &str) -> String {
        let table =
            |title, PairedMeans { rules: own, against: other, difference }: &PairedMeans, places: usize| {
                let row = |(name, &MeanWithNormalInterval { mean, interval: [low, high] }): (
                    &str,
                    &MeanWithNormalInterval,
                )| {
                    format!("  {name:12} {mean:7.places$}  ({low:.places$} to {high:.places$})\n")
                };
                format!(
                    "{title}\n{}",
                    [(rules, own), (against, other), ("difference", difference)].map(row).concat()
                )
            };
        format!(
            "{} games each, with 95% intervals\n{}{}{}",
            self.seeds,
            table("The gap between first and last, in dollars", &self.dollars, 0),
            table("The same as a percentage of the mean score", &self.percent, 1),
            table("The colony, in dollars", &self.colony, 0)
        )
    }
}

impl MeanWithNormalInterval {
    fn from_samples(samples: Vec<f64>) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let half_width = 1.96 * (variance / count).sqrt();
        Self { mean, interval: [mean - half_width, mean + half_width] }
    }
}

fn first_to_last_score_gap(scores: PerSeat<f64>) -> f64 {
    scores.into_iter().fold(f64::MIN, f64::max) - scores.into_iter().fold(f64::MAX, f64::min)
}

/// Plays a game and returns its final scores.
fn play_for_final_scores(playout: &mut Playout, seed: u64) -> Result<PerSeat<f64>, ComparisonError> {
    let outcome = playout.play_whole_game(seed, |_, seed| Bot::Classic.pilot(seed));
    outcome.ok_or(ComparisonError::NeverEnded { seed })?;
    Ok(playout.final_scores().map(|score| score.0 as f64))
}
