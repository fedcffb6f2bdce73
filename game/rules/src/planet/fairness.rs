//! Measures a planet with the six checks that a fair planet must pass.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::layout::PlanetLayout;
use super::worth::plot_worths;
use crate::grid::{Grid, PerPlot, PlotId};
use crate::ruleset::Rules;
use crate::secret::Dice;
use crate::state::{Check, CheckResult, PER_MILLE};

const CLASSIC_DEPOSIT_GRADE: u8 = 3;
/// The sum of grades is scaled to this many deposits, so that one range suits any number of them.
const CLASSIC_DEPOSIT_COUNT: i32 = 4;

/// Returns the orders in which the model drafts break ties. They are fixed, so a planet always measures the same.
fn tie_break_orders(grid: Grid) -> &'static [Vec<PlotId>; 16] {
    type OrdersByColumnCount = [OnceLock<Box<[Vec<PlotId>; 16]>>; *Grid::COLUMNS.end() as usize];
    static ORDERS_BY_MAP_SIZE: [OrdersByColumnCount; *Grid::ROWS.end() as usize] =
        [const { [const { OnceLock::new() }; _] }; _];
    ORDERS_BY_MAP_SIZE[grid.rows() as usize - 1][grid.columns() as usize - 1].get_or_init(|| {
        Box::new(std::array::from_fn(|number| {
            let mut plots: Vec<_> = grid.plots().filter(|plot| !plot.is_town()).collect();
            Dice::keyed(&[number as u64]).shuffle(&mut plots);
            plots
        }))
    })
}

impl PlanetLayout {
    /// Runs every check that applies to these rules, whether or not the rules ask for a fair planet.
    pub fn fairness_results(&self, rules: &Rules) -> Vec<CheckResult> {
        let planet = &rules.planet;
        let is_rolled = planet.map.grades().is_none();
        if planet.is_fixed_by_seed() {
            return Vec::new();
        }
        let worth = plot_worths(rules, &self.land_with_known_grades());
        let tie_breaks = tie_break_orders(self.grid());
        let best = self.unowned_plots_best_first(&tie_breaks[0], &worth);
        let mut readings =
            vec![Check::KnownDraft.result(rules, self.model_draft_evenness(rules, &best, &worth, &worth))];
        let has_four_alike = planet.deposits >= CLASSIC_DEPOSIT_COUNT && planet.rich_chance == 0;
        if best.len() >= 4 && (!planet.has_crystite() || !is_rolled || has_four_alike) {
            readings.push(Check::FourthPlot.result(rules, per_mille_of(worth[best[3]], worth[best[0]])));
        }
        if planet.has_crystite() {
            let seen = plot_worths(rules, &self.visible_land());
            let drafts = tie_breaks.iter().map(|ties| {
                self.model_draft_evenness(rules, &self.unowned_plots_best_first(ties, &seen), &seen, &worth)
            });
            let blind = drafts.sum::<i32>() / tie_breaks.len() as i32;
            readings.push(Check::BlindDraft.result(rules, blind));

            let [west, east] = [false, true].map(|is_east| {
                let bank = self.minable_plots().filter(|plot| plot.is_east_of_river() == is_east);
                bank.map(|plot| i32::from(self.grades[plot])).sum::<i32>()
            });
            readings.push(Check::Banks.result(rules, per_mille_of(west.min(east), west.max(east))));
            if !is_rolled || (planet.crystite_total == 0 && planet.richest_grade() == CLASSIC_DEPOSIT_GRADE) {
                let deposits = if is_rolled { planet.deposits } else { CLASSIC_DEPOSIT_COUNT };
                // Grades under lakes count too, or a planet with many lakes could never reach the range.
                let total =
                    rules.grid().plots_off_river().map(|plot| i32::from(self.grades[plot])).sum::<i32>();
                readings.push(Check::Grades.result(rules, total * CLASSIC_DEPOSIT_COUNT / deposits));
            }
            readings
                .extend(self.min_deposit_distance(rules).map(|steps| Check::Spacing.result(rules, steps)));
        }
        readings.sort_by_key(|reading| reading.check);
        readings
    }

    fn min_deposit_distance(&self, rules: &Rules) -> Option<i32> {
        let earlier = |index| self.deposits[..index].iter();
        let deposits = self.deposits.iter().enumerate();
        deposits
            .flat_map(|(index, &one)| earlier(index).map(move |&other| rules.planet.steps(one, other)))
            .min()
    }

    /// Returns the plots that aren't in a starting estate, from the most valuable down.
    fn unowned_plots_best_first(&self, ties: &[PlotId], worth: &PerPlot<i32>) -> Vec<PlotId> {
        let mut plots = ties.to_vec();
        plots.retain(|plot| self.estates.iter().all(|estate| !estate.contains(plot)));
        plots.sort_by_key(|&plot| Reverse(worth[plot]));
        plots
    }

    /// Plays a model land grant, and returns the poorest seat's total in thousandths of the richest's. In each round
    /// the seat that looks poorest picks first, and a plot counts once for every round that is left.
    fn model_draft_evenness(
        &self,
        rules: &Rules,
        picks: &[PlotId],
        seen: &PerPlot<i32>,
        worth: &PerPlot<i32>,
    ) -> i32 {
        // Plots beyond the size of the smallest estate are left out, since they are a deliberate handicap.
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
        per_mille_of(totals.clone().min().unwrap_or(0), totals.max().unwrap_or(0))
    }
}

fn per_mille_of(part: i32, whole: i32) -> i32 {
    if whole == 0 { PER_MILLE } else { (i64::from(part) * i64::from(PER_MILLE) / i64::from(whole)) as i32 }
}
