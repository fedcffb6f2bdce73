//! Adds up the results of the arena's games.

use std::collections::BTreeSet;

use faracre_bots::odds::winners;
use faracre_rules::{End, Money, Outcome, PerSeat, Seat, SeatCount};

use super::statistics::{RunningStats, SequentialTest};

/// Holds one game's result.
pub struct GameResult {
    /// Each seat's result counts towards this row of the standings.
    pub rows: PerSeat<usize>,
    pub outcome: Outcome,
    /// Seats on one team have the same number here.
    pub sides: PerSeat<u8>,
    pub scores: PerSeat<Money>,
    pub replaced: PerSeat<bool>,
}

/// Holds one bot's results. A bot that has several seats gets their mean.
#[derive(Clone, Default)]
pub struct BotResults {
    pub wins: RunningStats,
    pub place: RunningStats,
    pub score: RunningStats,
    /// This counts the bot's first places, second places and so on.
    pub places: Vec<u64>,
    pub stand_ins: u64,
}

#[derive(Default)]
pub struct Standings {
    pub seeds: u64,
    pub games: u64,
    pub rows: Vec<BotResults>,
    pub colony: RunningStats,
    pub failed: RunningStats,
    /// This counts the colonies that got each rating, from 0 to 6.
    pub ratings: [u64; 7],
    /// The test compares the bots in the first two rows.
    pub sequential_test: SequentialTest,
}

impl Standings {
    pub fn new(rows: usize, seats: SeatCount) -> Self {
        let row = BotResults { places: vec![0; seats.get()], ..BotResults::default() };
        Self { rows: vec![row; rows], ..Self::default() }
    }

    /// Adds all the games on one seed.
    pub fn add_seed_results(&mut self, games: &[GameResult]) {
        (self.seeds, self.games) = (self.seeds + 1, self.games + games.len() as u64);
        self.colony.add(mean(games.iter().map(|game| game.outcome.total.0 as f64)));
        self.failed.add(mean(games.iter().map(|game| f64::from(game.outcome.end != End::Ship))));
        games.iter().for_each(|game| self.ratings[usize::from(game.outcome.rating)] += 1);

        let mut places = Vec::new();
        for (index, row) in self.rows.iter_mut().enumerate() {
            let all = games.iter().flat_map(|game| game.rows.seats().map(move |seat| (game, seat)));
            let seats = all.filter(|(game, seat)| game.rows[*seat] == index);
            let place = mean(seats.clone().map(|(game, seat)| game.outcome.places[seat].into()));
            places.push(place);
            row.place.add(place);
            row.wins.add(mean(seats.clone().map(|(game, seat)| game.win_share(seat))));
            row.score.add(mean(seats.clone().map(|(game, seat)| game.scores[seat].0 as f64)));
            for (game, seat) in seats {
                row.places[usize::from(game.outcome.places[seat]) - 1] += 1;
                row.stand_ins += u64::from(game.replaced[seat]);
            }
        }
        // Seeds on which a stand-in played are left out, since they say nothing about the program that it replaced.
        if let [first, second, ..] = places[..]
            && games.iter().all(|game| !game.replaced.contains(&true))
        {
            self.sequential_test.count_comparison(second.total_cmp(&first));
        }
    }
}

impl GameResult {
    /// Each member of a team has its whole win. A tie between sides is a share of a win, and nobody wins in a colony that
    /// failed.
    fn win_share(&self, seat: Seat) -> f64 {
        let winners: Vec<_> = winners(&self.outcome).collect();
        let sides = BTreeSet::from_iter(winners.iter().map(|&winner| self.sides[winner]));
        if winners.contains(&seat) { 1.0 / sides.len() as f64 } else { 0.0 }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
