//! Sums up many games for the last line of `sim`.

use std::time::Duration;

use faracre_rules::{End, Rules, SeatCount};

use super::Report;

#[derive(Default)]
pub struct SimTotals {
    games: f64,
    failed: f64,
    colonies: f64,
    /// A first place that several sides share counts as a share of a win. Teammates each get their side's.
    wins: Vec<f64>,
    mules_led: f64,
    mules_bolted: f64,
}

impl SimTotals {
    pub fn new(seats: SeatCount) -> Self {
        Self { wins: vec![0.0; seats.get()], ..Self::default() }
    }

    pub fn count_game(&mut self, rules: &Rules, report: &Report) {
        self.games += 1.0;
        self.failed += f64::from(report.end != End::Ship);
        self.colonies += report.total.0 as f64;
        let winners =
            rules.first_seats_of_sides().filter(|&seat| report.places[seat] == 1).count().max(1) as f64;
        for (wins, place) in self.wins.iter_mut().zip(report.places) {
            *wins += f64::from(place == 1) / winners;
        }
        self.mules_led += f64::from(report.history.mules_led);
        self.mules_bolted += f64::from(report.history.mules_bolted);
    }

    pub fn summary_line(&self, took: Duration) -> String {
        let wins: Vec<_> =
            self.wins.iter().map(|wins| format!("{:.1}%", 100.0 * wins / self.games)).collect();
        let wins = wins.join(" ");
        format!(
            "{} games, {:.1} a second: mean colony ${:.0}, {:.1}% failed, {:.2}% of mules ran off, wins by seat {wins}",
            self.games,
            self.games / took.as_secs_f64(),
            self.colonies / self.games,
            100.0 * self.failed / self.games,
            100.0 * self.mules_bolted / self.mules_led.max(1.0),
        )
    }
}
