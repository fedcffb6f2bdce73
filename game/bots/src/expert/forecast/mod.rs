//! The rounds to come, played out roughly with the rules' own formulas.

mod holding;
mod smithore;
mod staples;

use faracre_rules::economy::{Estate, Land, expected_output, food_need, score, turn_units};
use faracre_rules::{Good, Money, PerGood, PerSeat, Rules, Seat, Store, View};

use super::temper::Trick;
use super::{Mind, percent};
pub use holding::worth_of_waiting;
pub use smithore::Foundry;
pub use staples::Larder;

/// How many rounds it looks ahead. Beyond these, mules will have been refitted.
const HORIZON: i32 = 5;
/// What an idle mule and a job put off cost, as percentages of a mine's income in a round. Found by play.
const IDLE_MULE: i64 = 115;
const LATE_JOB: i64 = 330;
/// Roughly the turn units that it takes to put one mule to work.
const JOB_UNITS: i32 = 36;
/// Roughly those that it takes to catch the Wampus and get back.
const HUNT_UNITS: i32 = 45;

/// The colony as a forecast starts from it.
pub struct Colony<'a> {
    pub view: View<'a>,
    pub rules: &'a Rules,
    pub store: &'a Store,
    pub mind: Mind,
    /// The round of the next production.
    pub round: i32,
    pub land: Land,
    pub free: i32,
    /// With the output that each should have.
    pub estates: PerSeat<Estate>,
    /// What one of each player's mines earns in a round.
    pub mine_income: PerSeat<Money>,
}

impl<'a> Colony<'a> {
    pub fn new(view: View<'a>, mind: Mind) -> Self {
        let (rules, land) = (view.rules(), view.land());
        let output = if mind.temper.trick == Some(Trick::IgnoreDepletion) {
            let mut imagined = rules.clone();
            imagined.living.enabled = false;
            expected_output(&imagined, &land)
        } else {
            expected_output(rules, &land)
        };
        let mut colony = Self {
            view,
            rules,
            store: view.store(),
            mind,
            round: view.round() + i32::from(view.phase().market().is_some()),
            free: land.free().count() as i32,
            estates: PerSeat::from_fn(|seat| Estate { output: output[seat], ..land.estate(seat) }),
            land,
            mine_income: PerSeat::default(),
        };
        colony.mine_income = PerSeat::from_fn(|seat| {
            let Estate { mules, output, .. } = colony.estates[seat];
            let earned = colony.usual(Good::Smithore) * output.smithore
                + colony.usual(Good::Crystite) * output.crystite;
            // An average mine is counted in too, for a player who has few or none.
            (earned + colony.usual(colony.main_crop()) * 3) / (mules.smithore + mules.crystite + 1)
        });
        colony
    }

    pub fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        let me = self.mind.seat;
        Seat::ALL.into_iter().filter(move |&seat| seat != me)
    }

    pub fn minds_depletion(&self) -> bool {
        self.rules.living.enabled && self.mind.temper.trick != Some(Trick::IgnoreDepletion)
    }

    /// The productions still to come.
    pub fn rounds_left(&self) -> i32 {
        (self.rules.rounds - self.round + 1).max(0)
    }

    pub fn horizon(&self) -> i32 {
        self.rounds_left().clamp(1, HORIZON)
    }

    /// The mineral that pays best in the long run.
    pub fn main_crop(&self) -> Good {
        if self.rules.planet.crystite { Good::Crystite } else { Good::Smithore }
    }

    /// What a unit fetches in quiet times.
    pub fn usual(&self, good: Good) -> Money {
        let table = &self.rules.prices;
        match good {
            Good::Food => table.food_range[0],
            Good::Energy => table.energy_range[0],
            Good::Smithore => table.smithore_least + table.smithore_noise / 3,
            // A little over the mean, since it can wait for a good round.
            Good::Crystite => percent(table.crystite_range[0] + table.crystite_range[1], 51),
        }
    }

    /// The plots that are given out or sold in a round, so many rounds after the next production.
    pub fn new_plots(&self, later: i32) -> i32 {
        let pace = Seat::COUNT + i32::from(self.rules.land.auctions) * self.rules.land.offered;
        let rounds_gone = later - 1 + self.round - self.view.round();
        if rounds_gone < 0 { 0 } else { (self.free - pace * rounds_gone).clamp(0, pace) }
    }

    pub fn idle_plots(&self, seat: Seat) -> i32 {
        self.estates[seat].plots - self.estates[seat].mules.total()
    }

    /// What a player loses by going so many units short of Food or Energy, so many rounds after the next.
    pub fn hardship(&self, seat: Seat, good: Good, later: i32, missing: i32) -> Money {
        let round = self.round + later;
        if good == Good::Energy {
            return percent(self.mine_income[seat] * missing, IDLE_MULE);
        }
        let backlog = if later == 0 { self.idle_plots(seat) } else { 0 };
        // Half a job more, for a refit or a lost mule.
        let work = JOB_UNITS * (2 * (backlog + self.new_plots(later).min(1)) + 1) / 2;
        // A job put off holds up those behind it too.
        let job = percent(self.mine_income[seat], LATE_JOB + 50 * i64::from(backlog.min(4)))
            .min(self.mine_income[seat] * (self.rules.rounds - round + 1));
        let worth = |food| {
            let units = turn_units(self.rules, round, food);
            job * units.min(work) / JOB_UNITS + self.leisure(round, units - work)
        };
        let need = food_need(self.rules, round);
        worth(need) - worth((need - missing).max(0))
    }

    /// What spare turn units bring in at the pub and from the Wampus.
    pub fn leisure(&self, round: i32, units: i32) -> Money {
        let (units, prize) = (units.max(0), self.rules.wampus.era_pay * self.rules.era(round));
        let hunting = if self.mind.temper.hunts { units.min(HUNT_UNITS) } else { 0 };
        prize * hunting / HUNT_UNITS * 11 / 10
            + Money(1) * (self.rules.turn.pub_unit_pay * (units - hunting) / 3)
    }

    /// Where a player's score is heading, apart from what all four will gain alike.
    pub fn final_score(&self, seat: Seat) -> Money {
        let (estate, usual) = (&self.estates[seat], PerGood::from_fn(|good| self.usual(good)));
        let income = self.mine_income[seat] * estate.plots * 2 / 3;
        score(self.rules, self.view.player(seat), estate, &usual).total() + income * self.rounds_left()
    }
}
