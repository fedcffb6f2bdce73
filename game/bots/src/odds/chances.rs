//! Estimates each seat's chance of winning at several positions of a finished game.

use std::task::Poll;

use faracre_rules::{Outcome, PerSeat, Rules, SeatCount, Secret, Setup, Snapshot};

use super::{PER_MILLE, Playout, winners};
use crate::Bot;

/// The first estimate, which comes from the scores alone, has the weight of this many games.
const PRIOR_WEIGHT_IN_GAMES: i32 = 6;
/// Playouts use seeds from here up, far from any that a person would choose, so that none repeats the real game's dice.
const FIRST_PLAYOUT_SEED: u64 = 1 << 63;

/// Games are played from at most this many positions, so that the work grows only in step with a game's length.
const MAX_POSITIONS_PLAYED: usize = 12;

struct SampledPosition {
    snapshot: Snapshot,
    prior: PerSeat<i32>,
    games: i32,
    /// Wins are counted in thousandths, since a shared first place is part of a win.
    wins: PerSeat<i32>,
}

/// Lets equal bots play on from each position in turn, on the game's own planet but with fresh dice. All positions use
/// the same dice, so a step in the curve comes from the game rather than from luck.
pub struct WinChances {
    playout: Playout,
    bot: Bot,
    positions: Vec<SampledPosition>,
    /// The curve has this many points, of which every `spacing`th and the last are among `positions`.
    points: usize,
    spacing: usize,
    /// This is the index of the position that the current playout started from.
    playing: Option<usize>,
}

impl WinChances {
    /// This many games are played from each position.
    pub const GAMES_PER_POSITION: u32 = 64;

    /// `positions` must come from the game that had this secret, earliest first.
    pub fn new(rules: &Rules, setup: &Setup, secret: Secret, positions: Vec<Snapshot>, bot: Bot) -> Self {
        let mut playout = Playout::new(rules.clone(), setup);
        playout.generate_planet(secret);
        let richest = positions.iter().map(|position| total_scores(position).iter().sum()).max().unwrap_or(0);
        let position = |snapshot: Snapshot| SampledPosition {
            prior: match snapshot.history.outcome {
                None => chances_from_scores_alone(&snapshot, rules.rounds, richest),
                outcome => win_shares(outcome, rules.seats),
            },
            snapshot,
            games: 0,
            wins: PerSeat::filled(rules.seats, 0),
        };
        let (points, last) = (positions.len(), positions.len().saturating_sub(1));
        let spacing = last.div_ceil(MAX_POSITIONS_PLAYED).max(1);
        let sampled =
            positions.into_iter().enumerate().filter(|&(index, _)| index % spacing == 0 || index == last);
        let positions = sampled.map(|(_, snapshot)| position(snapshot)).collect();
        Self { playout, bot, positions, points, spacing, playing: None }
    }

    /// Returns each seat's chance at each position, in thousandths. A shared first place is a share of a win, and a
    /// failed colony has no winner.
    pub fn curve(&self) -> Vec<PerSeat<i32>> {
        let point = |SampledPosition { prior, games, wins, .. }: &SampledPosition| {
            PerSeat::new(wins.seat_count(), |seat| {
                (prior[seat] * PRIOR_WEIGHT_IN_GAMES + wins[seat]) / (PRIOR_WEIGHT_IN_GAMES + games)
            })
        };
        let known: Vec<_> = self.positions.iter().map(point).collect();
        let on_line = |index: usize| {
            let (before, after) = (known[index / self.spacing], known[index.div_ceil(self.spacing)]);
            let gone = index % self.spacing;
            let gap = self.spacing.min(self.points - 1 - (index - gone)).max(1);
            PerSeat::new(before.seat_count(), |seat| {
                before[seat] + (after[seat] - before[seat]) * gone as i32 / gap as i32
            })
        };
        (0..self.points).map(on_line).collect()
    }

    /// Returns how many games have been played from the position with the fewest.
    pub fn games_played_per_position(&self) -> u32 {
        self.least_played_position()
            .map_or(Self::GAMES_PER_POSITION, |index| self.positions[index].games as u32)
    }

    pub fn is_done(&self) -> bool {
        self.games_played_per_position() >= Self::GAMES_PER_POSITION
    }

    /// Starts the next game, or plays a short slice of the current one.
    pub fn advance(&mut self) {
        let Some(index) = self.playing else {
            self.playing = self.least_played_position().filter(|_| !self.is_done());
            if let Some(position) = self.playing.map(|index| &self.positions[index]) {
                let dice = Secret::from_seed(FIRST_PLAYOUT_SEED + position.games as u64);
                self.playout.resume_from_position(&position.snapshot, dice, |_, seed| self.bot.pilot(seed));
            }
            return;
        };
        if let Poll::Ready(outcome) = self.playout.play_slice() {
            let position = &mut self.positions[index];
            let shares = win_shares(outcome, position.wins.seat_count());
            position.wins.iter_mut().zip(shares).for_each(|(wins, share)| *wins += share);
            position.games += 1;
            self.playing = None;
        }
    }

    /// In a tie the latest position wins, because its games are the shortest.
    fn least_played_position(&self) -> Option<usize> {
        let is_open = |&index: &usize| self.positions[index].snapshot.history.outcome.is_none();
        (0..self.positions.len()).rev().filter(is_open).min_by_key(|&index| self.positions[index].games)
    }
}

fn total_scores(snapshot: &Snapshot) -> PerSeat<i64> {
    snapshot.players.each_ref().map(|player| player.score.total().0)
}

fn win_shares(outcome: Option<Outcome>, seats: SeatCount) -> PerSeat<i32> {
    let winners: Vec<_> = outcome.iter().flat_map(winners).collect();
    PerSeat::new(seats, |seat| if winners.contains(&seat) { PER_MILLE / winners.len() as i32 } else { 0 })
}

/// Guesses the chances from the scores alone. A seat's chance falls with its gap to the leader, and falls faster when
/// fewer rounds are left.
fn chances_from_scores_alone(snapshot: &Snapshot, rounds: i32, richest_colony: i64) -> PerSeat<i32> {
    let scores = total_scores(snapshot);
    let lead = scores.iter().copied().max().unwrap_or(0);
    let left = i64::from((rounds - snapshot.calendar.round).max(1));
    let swing = (richest_colony * (10_000 * left / i64::from(rounds)).isqrt() / 500).max(1);
    let weights =
        scores.map(|score| (0..8).fold(1 << 16, |weight, _| weight * swing / (swing + lead - score)));
    let total: i64 = weights.iter().sum();
    weights.map(|weight| (weight * i64::from(PER_MILLE) / total) as i32)
}
