//! Plays rule sets on shared seeds: games among equals for fairness, and duels for skill.

use std::ops::Range;

use faracre_bots::odds::{PER_MILLE, Playout, ThousandthsEstimate, WinTally};
use faracre_rules::{End, Outcome, PerSeat, Rules, Seat, SeatCount, Setup};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::arguments::BotOptions;

/// A thread plays this many seeds at a time, followed by two duels.
pub const SEEDS_PER_THREAD_BATCH: u32 = 8;

/// Holds the counts from a rule set's games and duels.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct BalanceMeasurement {
    pub games: u32,
    pub wins: PerSeat<u32>,
    pub duels: u32,
    /// In a duel, each stronger bot is compared with each weaker one. It gets 2 points for finishing ahead, and 1 for a
    /// tie or a failed colony.
    pub duel_points: u32,
}

impl BalanceMeasurement {
    pub fn tally(&self) -> WinTally {
        WinTally { games: self.games, wins: self.wins }
    }

    /// Estimates how much more often the stronger bot finishes ahead than behind. Each duel counts as one sample.
    pub fn skill_estimate(&self) -> ThousandthsEstimate {
        let max_points = 2 * pairs_per_duel(self.wins.seat_count());
        let value = ThousandthsEstimate::from_count(self.duel_points, max_points * self.duels).value;
        let [low, high] = [self.duel_points / max_points, self.duel_points.div_ceil(max_points)]
            .map(|won| ThousandthsEstimate::from_count(won, self.duels));
        let [value, low, high] = [value, low.low, high.high].map(|share| (2 * share - PER_MILLE).max(0));
        ThousandthsEstimate { value, low, high }
    }

    /// Returns fairness × the share of games with a winner × skill, in thousandths.
    pub fn merit_score(&self) -> i32 {
        self.tally().fairness().value * self.tally().share_with_winner().value * self.skill_estimate().value
            / (PER_MILLE * PER_MILLE)
    }
}

pub struct GameResults {
    pub measurement: BalanceMeasurement,
    /// This holds the final scores of each game that had a winner.
    pub scores: Vec<PerSeat<f64>>,
}

impl GameResults {
    pub fn new(seats: SeatCount) -> Self {
        let measurement =
            BalanceMeasurement { games: 0, wins: PerSeat::filled(seats, 0), duels: 0, duel_points: 0 };
        Self { measurement, scores: Vec::new() }
    }

    pub fn merge(&mut self, more: GameResults) {
        let (measurement, other) = (&mut self.measurement, more.measurement);
        measurement.games += other.games;
        measurement.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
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
    pub fn play_games_and_duels(&self, rules: &Rules, first: u64, games: Range<u32>) -> GameResults {
        let batch =
            |start: u32| self.play_batch(rules, first, start..games.end.min(start + SEEDS_PER_THREAD_BATCH));
        let batches: Vec<_> =
            games.clone().into_par_iter().step_by(SEEDS_PER_THREAD_BATCH as usize).map(batch).collect();
        let mut results = GameResults::new(rules.seats);
        batches.into_iter().for_each(|batch| results.merge(batch));
        results
    }

    fn play_batch(&self, rules: &Rules, first: u64, games: Range<u32>) -> GameResults {
        let BotOptions { bot, stronger, weaker } = *self.bots;
        let (mut playout, mut tally) = (
            Playout::new(rules.clone().without_teams(), &Setup::bots_for(rules)),
            WinTally::new(rules.seats),
        );
        let mut scores = Vec::new();
        for game in games.clone() {
            let outcome = playout.play_whole_game(first.wrapping_add(game.into()), |_, seed| bot.pilot(seed));
            tally.count_game(outcome);
            scores.extend(
                WinTally::sole_winner(outcome).map(|_| playout.final_scores().map(|score| score.0 as f64)),
            );
            self.progress.inc(1);
        }
        // The two sides swap seats on the same seed, so that a handicap isn't mistaken for skill.
        let team = duel_team_of_seat_zero(rules.seats, games.start / SEEDS_PER_THREAD_BATCH);
        let duel = |side: bool| {
            let is_stronger = |seat: Seat| team[seat] == side;
            let seat_bot = |seat, seed| if is_stronger(seat) { stronger } else { weaker }.pilot(seed);
            let outcome = playout.play_whole_game(first.wrapping_add(games.start.into()), seat_bot);
            stronger_bots_duel_points(outcome, rules.seats, is_stronger)
        };
        let duel_points = [true, false].map(duel).iter().sum();
        GameResults {
            measurement: BalanceMeasurement { games: tally.games, wins: tally.wins, duels: 2, duel_points },
            scores,
        }
    }
}

/// Marks the seats on seat 0's side in a duel. They are half of all seats, rounded down, and change with the batch.
fn duel_team_of_seat_zero(seats: SeatCount, batch: u32) -> PerSeat<bool> {
    let mut team = PerSeat::new(seats, |seat| seat.index() < seats.get() / 2);
    team.as_mut_slice()[1..].rotate_right(batch as usize % (seats.get() - 1));
    team
}

/// Counts the pairs of one stronger and one weaker bot in a duel.
fn pairs_per_duel(seats: SeatCount) -> u32 {
    (seats.get() / 2 * seats.get().div_ceil(2)) as u32
}

fn stronger_bots_duel_points(
    outcome: Option<Outcome>,
    seats: SeatCount,
    is_stronger: impl Fn(Seat) -> bool,
) -> u32 {
    let Some(Outcome { places, end: End::Ship, .. }) = outcome else { return pairs_per_duel(seats) };
    let (stronger, weaker): (Vec<_>, Vec<_>) = seats.iter().partition(|&seat| is_stronger(seat));
    let against =
        |&one: &Seat| weaker.iter().map(move |&other| (places[other].cmp(&places[one]) as i32 + 1) as u32);
    stronger.iter().flat_map(against).sum()
}
