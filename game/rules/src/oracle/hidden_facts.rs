//! The oracle's answers that come from the planet's hidden layout instead of from the dice.

use super::{HiddenFacts, Oracle};
use crate::grid::PlotId;
use crate::hand_made::{Landmarks, MAX_PEAKS_PER_PLOT};
use crate::luck::{Purpose, Question};

use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::secret::Dice;
use crate::state::{Check, CheckResult};

impl Oracle {
    /// Returns a plot's number of peaks, on a planet whose peaks were chosen before the landing.
    pub(crate) fn peaks(&mut self, plot: PlotId) -> u8 {
        let is_possible = |peaks| (0..=MAX_PEAKS_PER_PLOT.into()).contains(&peaks);
        self.answer_or_fallback(Purpose::Peaks.for_subject(plot), 0, is_possible, |hidden, _| {
            hidden.layout.peaks[plot].into()
        }) as u8
    }

    /// Returns a seat's `nth` starting plot, which is one of `free`, or `None` if the planet had no room for it.
    pub(crate) fn starting_plot(&mut self, seat: Seat, nth: u8, free: &[PlotId]) -> Option<PlotId> {
        let answer = |hidden: &HiddenFacts, _| hidden.layout.estates[seat].get(usize::from(nth)).copied();
        self.reveal_plot_among(Purpose::Estate.for_subject(seat).nth(nth.into()), free, answer)
    }

    /// Returns the plots of one kind of landmark, each a different one of `free`. There are fewer than `most` if the
    /// planet had no room for them all.
    pub(crate) fn landmark_plots(
        &mut self,
        purpose: Purpose,
        most: usize,
        free: &[PlotId],
        kind: impl Fn(&Landmarks) -> &[PlotId],
    ) -> Vec<PlotId> {
        let mut found = Vec::new();
        for nth in 0..most {
            let free: Vec<_> = free.iter().copied().filter(|plot| !found.contains(plot)).collect();
            let answer = |hidden: &HiddenFacts, _| kind(&hidden.layout.landmarks).get(nth).copied();
            found.extend(self.reveal_plot_among(purpose.for_subject(nth as u8), &free, answer));
        }
        found
    }

    pub(crate) fn planet_failed_fairness(&mut self) -> bool {
        let answer = |hidden: &HiddenFacts, _| hidden.layout.failure.is_some().into();
        self.answer_or_fallback(Purpose::Fairness.for_subject(0), 0, |answer| matches!(answer, 0 | 1), answer)
            == 1
    }

    /// Returns the fairness check that the planet missed by most.
    pub(crate) fn worst_fairness_check(&mut self, rules: &Rules) -> CheckResult {
        let mut part = |subject: u8, bound: i32, read: fn(CheckResult) -> i32| {
            let answer = |hidden: &HiddenFacts, _| hidden.layout.failure.map_or(0, read);
            self.answer_or_fallback(
                Purpose::Fairness.for_subject(subject),
                0,
                |answer| (0..bound).contains(&answer),
                answer,
            )
        };
        let check = Check::ALL[part(1, Check::ALL.len() as i32, |reading| reading.check as i32) as usize];
        check.result(rules, part(2, 1 << 16, |reading| reading.figure))
    }

    pub(crate) fn grade(&mut self, plot: PlotId, rules: &Rules) -> u8 {
        let is_possible = |grade| (0..=rules.planet.richest_grade().into()).contains(&grade);
        self.answer_or_fallback(Purpose::Grade.for_subject(plot), 0, is_possible, |hidden, _| {
            hidden.layout.grades[plot].into()
        }) as u8
    }

    /// Returns a grade without making a reveal of it, so that no frame carries it. A guest's oracle doesn't know it.
    pub(crate) fn private_grade(&self, plot: PlotId) -> Option<u8> {
        self.hidden.as_ref().map(|hidden| hidden.layout.grades[plot])
    }

    /// Picks one of `sites` whose hidden grade is at most `richest`, without revealing any other plot's grade.
    pub(crate) fn pick_poor_plot(&mut self, sites: &[PlotId], richest: u8) -> Option<PlotId> {
        self.reveal_plot_among(Purpose::MeteoriteSite.once(), sites, |hidden, mut dice| {
            let poor: Vec<_> = sites.iter().filter(|&&plot| hidden.layout.grades[plot] <= richest).collect();
            poor.get(dice.below(poor.len() as i32) as usize).map(|&&plot| plot)
        })
    }

    fn reveal_plot_among(
        &mut self,
        question: Question,
        sites: &[PlotId],
        answer: impl FnOnce(&HiddenFacts, Dice) -> Option<PlotId>,
    ) -> Option<PlotId> {
        const NO_PLOT: i32 = -1;
        let find = |number: i32| sites.iter().copied().find(|&plot| i32::from(u8::from(plot)) == number);
        let is_possible = |number| number == NO_PLOT || find(number).is_some();
        find(self.answer_or_fallback(question, NO_PLOT, is_possible, |hidden, dice| {
            answer(hidden, dice).map_or(NO_PLOT, |plot| u8::from(plot).into())
        }))
    }
}
