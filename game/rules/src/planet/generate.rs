//! Generates a planet from a secret, and tries again until it is fair if the rules ask for that.

use super::layout::PlanetLayout;
use super::mountains::mountains;
use super::{crystite, estates};
use crate::grid::PerPlot;
use crate::hand_made::Landmarks;
use crate::luck::Question;
use crate::ruleset::Rules;
use crate::secret::Secret;
use crate::state::CheckResult;

/// Estates take far longer to roll than deposits, so this many tries in a row share their estates and peaks.
const TRIES_PER_ESTATE_ROLL: i32 = 25;

impl PlanetLayout {
    /// Generates the planet. If the rules ask for a fair one and no try passes, this returns the closest try.
    pub fn roll(secret: &Secret, rules: &Rules) -> Self {
        let planet = &rules.planet;
        let code = (planet.seed != 0).then(|| Secret::from_planet_seed(planet.seed));
        let hidden = code.filter(|_| planet.known).unwrap_or(*secret);
        let mut best = Self::roll_visible_parts(&code.unwrap_or(hidden), rules).with_crystite(&hidden, rules);
        if !planet.fair {
            return best;
        }
        let can_vary = !planet.has_fixed_peaks() || (planet.crystite && planet.map.grades().is_none());
        let run = if rules.start.plots.iter().all(|&count| count == 0) { 1 } else { TRIES_PER_ESTATE_ROLL };
        let (mut shortfall, mut last) = (best.fairness_shortfall(rules), best.clone());
        while can_vary && shortfall > 0 && last.tries < rules.checks.tries {
            let (tries, secret) = (last.tries + 1, hidden.for_planet_try(last.tries + 1));
            if code.is_none() && last.tries % run == 0 {
                last = Self::roll_visible_parts(&secret, rules);
            }
            last = Self { tries, ..last.with_crystite(&secret, rules) };
            let missed = last.fairness_shortfall(rules);
            if missed < shortfall {
                (best, shortfall) = (last.clone(), missed);
            }
        }
        let failed = best.fairness_results(rules).into_iter().filter(|reading| !reading.passes());
        Self { tries: last.tries, failure: failed.max_by_key(CheckResult::fairness_shortfall), ..best }
    }

    /// Returns a flat planet with nothing on it or in it.
    pub(crate) fn bare(rules: &Rules) -> Self {
        Self {
            landmarks: Landmarks::default(),
            peaks: PerPlot::filled(rules.grid(), 0),
            grades: PerPlot::filled(rules.grid(), 0),
            deposits: Vec::new(),
            estates: rules.per_seat(|_| Vec::new()),
            tries: 1,
            failure: None,
            has_room_for_estates: true,
        }
    }

    /// Generates everything but the Crystite.
    fn roll_visible_parts(secret: &Secret, rules: &Rules) -> Self {
        let planet = &rules.planet;
        // These are the same draws that the oracle makes at the landing, so that both find the same peaks.
        let draw = |question: Question, weights: &[i32]| {
            let has_choice = weights.iter().any(|&weight| weight > 0);
            has_choice.then(|| question.dice(secret, 0).weighted(weights) as usize)
        };
        let peaks = planet.map.peaks().unwrap_or_else(|| mountains(rules, draw));
        let mut layout =
            Self { landmarks: Landmarks::roll(secret, planet, &peaks), peaks, ..Self::bare(rules) };
        (layout.estates, layout.has_room_for_estates) =
            estates::roll_starting_estates(secret, rules, &layout);
        layout
    }

    fn with_crystite(self, secret: &Secret, rules: &Rules) -> Self {
        let rolled = || crystite::roll_deposits_and_grades(secret, rules, &self.landmarks.lakes);
        let (deposits, grades) = rules.planet.map.grades().map_or_else(rolled, |grades| (Vec::new(), grades));
        Self { deposits, grades, ..self }
    }

    fn fairness_shortfall(&self, rules: &Rules) -> i32 {
        self.fairness_results(rules).iter().map(CheckResult::fairness_shortfall).sum()
    }
}

/// Returns each plot's Crystite grade at the start of the game.
pub fn starting_crystite_grades(secret: &Secret, rules: &Rules) -> PerPlot<u8> {
    PlanetLayout::roll(secret, rules).grades
}
