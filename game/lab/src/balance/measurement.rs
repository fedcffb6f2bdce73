//! Plays rule sets on shared seeds: games among equals for fairness, and duels for skill.

use std::ops::Range;

use faracre_bots::odds::{Estimate, PER_MILLE, Playout, WinTally};
use faracre_rules::{End, Outcome, PerSeat, Rules, Seat, Setup};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::arguments::BotOptions;

/// A thread plays this many seeds at a time, followed by two duels.
pub const SEEDS_PER_BATCH: u32 = 8;
const PAIRS_PER_DUEL: u32 = 4;

/// Holds the counts from a rule set's games and duels.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Measurement {
    pub games: u32,
    pub wins: [u32; 4],
    pub duels: u32,
    /// In a duel, each stronger bot is compared with each weaker one. It gets 2 points for finishing ahead, and 1 for a
    /// tie or a failed colony.
    pub duel_points: u32,
}

impl Measurement {
    pub fn tally(&self) -> WinTally {
        WinTally { games: self.games, wins: PerSeat(self.wins) }
    }

    /// Estimates how much more often the stronger bot finishes ahead than behind. Each duel counts as one sample.
    pub fn skill(&self) -> Estimate {
        let value = Estimate::of_share(self.duel_points, 2 * PAIRS_PER_DUEL * self.duels).value;
        let [low, high] =
            [self.duel_points / (2 * PAIRS_PER_DUEL), self.duel_points.div_ceil(2 * PAIRS_PER_DUEL)]
                .map(|won| Estimate::of_share(won, self.duels));
        let [value, low, high] = [value, low.low, high.high].map(|share| (2 * share - PER_MILLE).max(0));
        Estimate { value, low, high }
    }

    /// Returns fairness × the share of games with a winner × skill, in thousandths.
    pub fn merit(&self) -> i32 {
        self.tally().fairness().value * self.tally().decided().value * self.skill().value
            / (PER_MILLE * PER_MILLE)
    }
}

#[derive(Default)]
pub struct GameResults {
    pub measurement: Measurement,
    /// This holds the final scores of each game that had a winner.
    pub scores: Vec<[f64; 4]>,
}

impl GameResults {
    pub fn add(&mut self, more: GameResults) {
        let (measurement, other) = (&mut self.measurement, more.measurement);
        measurement.games += other.games;
        measurement.wins = std::array::from_fn(|seat| measurement.wins[seat] + other.wins[seat]);
        measurement.duels += other.duels;
        measurement.duel_points += other.duel_points;
        self.scores.extend(more.scores);
    }
}

pub struct GameRunner<'a> {
    pub bots: &'a BotOptions,
    /// The bar counts the games among equal bots, but not the duels.
    pub progress: &'a ProgressBar,
}

impl GameRunner<'_> {
    /// Plays game k on seed `first` + k. The result is the same on any number of threads.
    pub fn play(&self, rules: &Rules, first: u64, games: Range<u32>) -> GameResults {
        let batch = |start: u32| self.batch(rules, first, start..games.end.min(start + SEEDS_PER_BATCH));
        let batches: Vec<_> =
            games.clone().into_par_iter().step_by(SEEDS_PER_BATCH as usize).map(batch).collect();
        let mut results = GameResults::default();
        batches.into_iter().for_each(|batch| results.add(batch));
        results
    }

    fn batch(&self, rules: &Rules, first: u64, games: Range<u32>) -> GameResults {
        let BotOptions { bot, stronger, weaker } = *self.bots;
        let (mut playout, mut tally) = (Playout::new(rules.clone(), &Setup::bots()), WinTally::default());
        let mut scores = Vec::new();
        for game in games.clone() {
            let outcome = playout.play(first.wrapping_add(game.into()), |_, seed| bot.pilot(seed));
            tally.add(outcome);
            scores.extend(WinTally::winner(outcome).map(|_| playout.scores().0.map(|score| score.0 as f64)));
            self.progress.inc(1);
        }
        // The two sides swap seats on the same seed, so that a handicap isn't mistaken for skill.
        let partner = 1 + games.start / SEEDS_PER_BATCH % 3;
        let duel = |side: bool| {
            let is_stronger = |seat: Seat| [0, partner as usize].contains(&seat.index()) == side;
            let seat_bot = |seat, seed| if is_stronger(seat) { stronger } else { weaker }.pilot(seed);
            duel_points_of(playout.play(first.wrapping_add(games.start.into()), seat_bot), is_stronger)
        };
        let duel_points = [true, false].map(duel).iter().sum();
        GameResults {
            measurement: Measurement { games: tally.games, wins: tally.wins.0, duels: 2, duel_points },
            scores,
        }
    }
}

fn duel_points_of(outcome: Option<Outcome>, is_stronger: impl Fn(Seat) -> bool) -> u32 {
    let Some(Outcome { places, end: End::Ship, .. }) = outcome else { return PAIRS_PER_DUEL };
    let (stronger, weaker): (Vec<_>, Vec<_>) = Seat::ALL.into_iter().partition(|&seat| is_stronger(seat));
    let against =
        |&one: &Seat| weaker.iter().map(move |&other| (places[other].cmp(&places[one]) as i32 + 1) as u32);
    stronger.iter().flat_map(against).sum()
}
