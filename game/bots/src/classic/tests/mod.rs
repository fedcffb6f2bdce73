//! Tests the classic bot in set scenarios. Each expected value is worked out from `docs/modding/classic-bot.md`.

mod land;
mod market;
mod rating;
mod turn;

use faracre_rules::{
    Good, Grid, Input, KnownGrade, Mule, MuleLocation, Phase, Pilot, PlotId, Rules, Seat, SeatCount, Setup,
    Sim, Snapshot, Ticks, View,
};

use super::Classic;

const SEATS: &[Seat] = SeatCount::STANDARD.as_slice();
const BOT_SEAT: Seat = Seat::FIRST;
const RIVAL_SEAT: Seat = SEATS[1];

fn plot(number: u8) -> PlotId {
    Grid::STANDARD.plot(number.into()).unwrap()
}

/// A scenario starts on a flat, empty planet with the opening stocks and prices. Seat 0 leads, and seat 3 is last.
struct Scenario {
    sim: Sim,
    state: Snapshot,
}

impl Scenario {
    fn new(preset: &str, round: i32, phase: Phase) -> Self {
        let rules = Rules::preset(preset).unwrap();
        let sim = Sim::new(rules.clone(), &Setup::bots_for(&rules));
        let mut state = sim.snapshot();
        (state.calendar.round, state.calendar.phase) = (round, phase);
        Self { sim, state }
    }

    fn give_plot(&mut self, seat: Seat, number: u8, mule: Option<Good>) -> &mut Self {
        self.state.plots[plot(number)].owner = Some(seat);
        let working =
            |good| (MuleLocation::Working(plot(number)), Mule { outfit: Some(good), ..Mule::default() });
        self.state.mules.extend(mule.map(working));
        self
    }

    /// Gives every unowned plot except these to a rival.
    fn give_rival_all_plots_except(&mut self, free: &[u8]) {
        for other in Grid::STANDARD.plots().filter(|&other| !other.is_town() && !free.contains(&other.into()))
        {
            self.state.plots[other].owner.get_or_insert(RIVAL_SEAT);
        }
    }

    fn reveal_grade(&mut self, number: u8, grade: u8, since: i64, assayed_by: Option<Seat>) -> &mut Self {
        self.state.plots[plot(number)].known = Some(KnownGrade { grade, since: Ticks(since), assayed_by });
        self
    }

    fn view(&mut self) -> View<'_> {
        self.sim.restore(&self.state);
        self.sim.view()
    }

    fn bot_input(&mut self, seat: Seat) -> Option<Input> {
        Classic::new(0).decide(self.view(), seat).input
    }

    /// Returns the input that each of 2,000 bots with different seeds would send.
    fn inputs_over_seeds(&mut self, seat: Seat) -> Vec<Option<Input>> {
        let view = self.view();
        (0..2_000).map(|seed| Classic::new(seed).decide(view, seat).input).collect()
    }
}

/// Asserts that a share is within four percentage points of `percent`, which is over three standard errors. A share of 0 or
/// 100% has no tolerance.
#[track_caller]
fn assert_percent_matching<T>(outcomes: &[T], percent: usize, counts: impl Fn(&T) -> bool) {
    let found = 100 * outcomes.iter().filter(|outcome| counts(outcome)).count() / outcomes.len();
    let tolerance = if percent.is_multiple_of(100) { 0 } else { 4 };
    assert!(found.abs_diff(percent) <= tolerance, "{found}%, not {percent}%");
}
