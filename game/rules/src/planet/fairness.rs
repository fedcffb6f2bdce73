//! The six checks that a fair planet passes.

use std::cmp::Reverse;
use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::worth::worths;
use super::{Layout, PerPlot, PlotId};
use crate::{Dice, Grid, Rules};

/// Shares are measured in thousandths.
const WHOLE: i32 = 1000;
const CLASSIC_GRADE: u8 = 3;
/// The sum of grades is measured for this many, so that one range suits any number of deposits.
const CLASSIC_DEPOSITS: i32 = 4;

/// The orders in which the blind draft breaks ties. They are fixed, so a planet's reading is too.
fn tie_breaks(grid: Grid) -> &'static [Vec<PlotId>; 16] {
    type ByColumns = [OnceLock<Box<[Vec<PlotId>; 16]>>; *Grid::COLUMNS.end() as usize];
    static BY_SIZE: [ByColumns; *Grid::ROWS.end() as usize] = [const { [const { OnceLock::new() }; _] }; _];
    BY_SIZE[grid.rows() as usize - 1][grid.columns() as usize - 1].get_or_init(|| {
        Box::new(std::array::from_fn(|number| {
            let mut plots: Vec<_> = grid.plots().filter(|plot| !plot.is_town()).collect();
            Dice::keyed(&[number as u64]).shuffle(&mut plots);
            plots
        }))
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Check {
    KnownDraft,
    BlindDraft,
    FourthPlot,
    Grades,
    Banks,
    Spacing,
}

/// What one check found. It tells of the hidden Crystite, so players see it only once the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckResult {
    pub check: Check,
    /// A share in thousandths; a plain count for `Grades` and `Spacing`.
    pub figure: i32,
    least: i32,
    most: i32,
}

/// What players are told of a planet that was meant to be fair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Passed,
    /// No try passed. Once the game is over, this has the check that the best one missed by most.
    Failed(Option<CheckResult>),
}

impl Check {
    pub(crate) const ALL: [Self; 6] =
        [Self::KnownDraft, Self::BlindDraft, Self::FourthPlot, Self::Grades, Self::Banks, Self::Spacing];

    pub(crate) fn reading(self, rules: &Rules, figure: i32) -> CheckResult {
        let limits = &rules.checks;
        let [least, most] = match self {
            Self::KnownDraft => [limits.known_draft * 10, i32::MAX],
            Self::BlindDraft => [limits.blind_draft * 10, i32::MAX],
            Self::FourthPlot => [limits.fourth_plot * 10, i32::MAX],
            Self::Grades => limits.grades,
            Self::Banks => [limits.banks * 10, i32::MAX],
            Self::Spacing => [limits.spacing, i32::MAX],
        };
        CheckResult { check: self, figure, least, most }
    }

    /// Its key in a rule file's `[checks]`.
    pub fn key(self) -> &'static str {
        ["known_draft", "blind_draft", "fourth_plot", "grades", "banks", "spacing"][self as usize]
    }
}

impl CheckResult {
    pub fn passes(&self) -> bool {
        (self.least..=self.most).contains(&self.figure)
    }

    /// The nearest figure that passes.
    pub fn bound(&self) -> i32 {
        self.figure.max(self.least).min(self.most)
    }

    /// How far it misses, in thousandths of the bound, rounded up.
    pub(crate) fn shortfall(&self) -> i32 {
        let bound = self.bound();
        ((self.figure - bound).unsigned_abs() * WHOLE as u32).div_ceil(bound.max(1) as u32) as i32
    }
}

impl fmt::Display for CheckResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { check, figure, least, most } = *self;
        write!(f, "checks.{} is ", check.key())?;
        match check {
            Check::Grades => write!(f, "{figure}, and needs {least} to {most}"),
            Check::Spacing => write!(f, "{figure}, and needs {least}"),
            _ => write!(f, "{}.{}%, and needs {}%", figure / 10, figure % 10, least / 10),
        }
    }
}

impl Layout {
    /// The checks that mean something under these rules, whether or not the rules ask for a fair planet.
    pub fn readings(&self, rules: &Rules) -> Vec<CheckResult> {
        let planet = &rules.planet;
        let is_rolled = planet.map.grades().is_none();
        if planet.is_settled() {
            return Vec::new();
        }
        let worth = worths(rules, &self.known_land());
        let tie_breaks = tie_breaks(self.grid());
        let best = self.best_first(&tie_breaks[0], &worth);
        let mut readings = vec![Check::KnownDraft.reading(rules, self.draft(rules, &best, &worth, &worth))];
        let has_four_alike = planet.deposits >= CLASSIC_DEPOSITS && planet.rich_chance == 0;
        if best.len() >= 4 && (!planet.has_crystite() || !is_rolled || has_four_alike) {
            readings.push(Check::FourthPlot.reading(rules, share(worth[best[3]], worth[best[0]])));
        }
        if planet.has_crystite() {
            let seen = worths(rules, &self.visible_land());
            let drafts =
                tie_breaks.iter().map(|ties| self.draft(rules, &self.best_first(ties, &seen), &seen, &worth));
            let blind = drafts.sum::<i32>() / tie_breaks.len() as i32;
            readings.push(Check::BlindDraft.reading(rules, blind));

            let [west, east] = [false, true].map(|is_east| {
                let bank = self.minable().filter(|plot| plot.is_east_of_river() == is_east);
                bank.map(|plot| i32::from(self.grades[plot])).sum::<i32>()
            });
            readings.push(Check::Banks.reading(rules, share(west.min(east), west.max(east))));
            if !is_rolled || (planet.crystite_total == 0 && planet.richest_grade() == CLASSIC_GRADE) {
                let deposits = if is_rolled { planet.deposits } else { CLASSIC_DEPOSITS };
                // Under lakes too, or enough of them would put the range out of reach.
                let total =
                    rules.grid().plots_off_river().map(|plot| i32::from(self.grades[plot])).sum::<i32>();
                readings.push(Check::Grades.reading(rules, total * CLASSIC_DEPOSITS / deposits));
            }
            readings.extend(self.closest_deposits(rules).map(|steps| Check::Spacing.reading(rules, steps)));
        }
        readings.sort_by_key(|reading| reading.check);
        readings
    }

    fn closest_deposits(&self, rules: &Rules) -> Option<i32> {
        let earlier = |index| self.deposits[..index].iter();
        let deposits = self.deposits.iter().enumerate();
        deposits
            .flat_map(|(index, &one)| earlier(index).map(move |&other| rules.planet.steps(one, other)))
            .min()
    }

    /// The plots that no estate holds.
    fn best_first(&self, ties: &[PlotId], worth: &PerPlot<i32>) -> Vec<PlotId> {
        let mut plots = ties.to_vec();
        plots.retain(|plot| self.estates.iter().all(|estate| !estate.contains(plot)));
        plots.sort_by_key(|&plot| Reverse(worth[plot]));
        plots
    }

    /// The lowest seat's total over the highest's. Each round the seat that seems poorest picks first, and a plot
    /// counts for every round that is left to work it.
    fn draft(&self, rules: &Rules, picks: &[PlotId], seen: &PerPlot<i32>, worth: &PerPlot<i32>) -> i32 {
        // Plots beyond the smallest estate are a handicap, which is meant to be uneven.
        let even = self.estates.iter().map(Vec::len).min().unwrap_or(0);
        let mut seats = self.estates.each_ref().map(|estate| {
            let sum =
                |of: &PerPlot<i32>| estate[..even].iter().map(|&plot| of[plot] * rules.rounds).sum::<i32>();
            (sum(seen), sum(worth))
        });
        for (rounds_left, picks) in (1..=rules.rounds).rev().zip(picks.chunks(seats.len())) {
            seats.sort_by_key(|&(seeming, _)| seeming);
            for ((seeming, total), &plot) in seats.iter_mut().zip(picks) {
                *seeming += seen[plot] * rounds_left;
                *total += worth[plot] * rounds_left;
            }
        }
        let totals = seats.iter().map(|&(_, total)| total);
        share(totals.clone().min().unwrap_or(0), totals.max().unwrap_or(0))
    }
}

fn share(part: i32, whole: i32) -> i32 {
    if whole == 0 { WHOLE } else { (i64::from(part) * i64::from(WHOLE) / i64::from(whole)) as i32 }
}
