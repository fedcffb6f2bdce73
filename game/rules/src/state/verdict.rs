//! The results of a planet's fairness checks.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ruleset::Rules;

/// Shares are measured in thousandths.
pub(crate) const PER_MILLE: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Check {
    KnownDraft,
    BlindDraft,
    FourthPlot,
    Grades,
    Banks,
    Spacing,
}

/// The result of one fairness check. It hints at the hidden Crystite, so players see it only after the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckResult {
    pub check: Check,
    /// This is a share in thousandths, except for `Grades` and `Spacing`, where it is a plain count.
    pub figure: i32,
    least: i32,
    most: i32,
}

/// What players are told about a planet that was meant to be fair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Passed,
    /// The generator rolled planets again and again, and none passed, so it kept the fairest. Once the game is over,
    /// this holds the check that the kept planet missed by most.
    Failed(Option<CheckResult>),
}

impl Check {
    pub(crate) const ALL: [Self; 6] =
        [Self::KnownDraft, Self::BlindDraft, Self::FourthPlot, Self::Grades, Self::Banks, Self::Spacing];

    pub(crate) fn result(self, rules: &Rules, figure: i32) -> CheckResult {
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

    /// Returns the check's key in the `[checks]` section of a rule file.
    pub fn key(self) -> &'static str {
        ["known_draft", "blind_draft", "fourth_plot", "grades", "banks", "spacing"][self as usize]
    }
}

impl CheckResult {
    pub fn passes(&self) -> bool {
        (self.least..=self.most).contains(&self.figure)
    }

    /// Returns the nearest figure that would pass.
    pub fn nearest_passing_figure(&self) -> i32 {
        self.figure.max(self.least).min(self.most)
    }

    /// Returns how far the figure misses its bound, in thousandths of the bound and rounded up.
    pub(crate) fn fairness_shortfall(&self) -> i32 {
        let bound = self.nearest_passing_figure();
        ((self.figure - bound).unsigned_abs() * PER_MILLE as u32).div_ceil(bound.max(1) as u32) as i32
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
