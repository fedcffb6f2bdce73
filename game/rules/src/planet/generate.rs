//! A new planet: mountains and estates for all to see, and deposits that only the secret knows.

use super::{Landmarks, PerPlot, PlotId, Reading, crystite, estates, mountains};
use crate::{PerSeat, Question, Rules, Secret};

/// A planet as at the landing, hidden parts and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub peaks: PerPlot<u8>,
    pub landmarks: Landmarks,
    pub grades: PerPlot<u8>,
    /// Their centres; none if a map gave the grades.
    pub deposits: Vec<PlotId>,
    pub estates: PerSeat<Vec<PlotId>>,
    /// How many planets were rolled on the way to this one.
    pub tries: i32,
    /// The check that a fair planet misses by most, if it misses any.
    pub failure: Option<Reading>,
    pub(crate) has_room_for_estates: bool,
}

impl Layout {
    /// If the rules ask for a fair planet and none passes within their tries, this is the one that came closest.
    pub fn roll(secret: &Secret, rules: &Rules) -> Self {
        let planet = &rules.planet;
        let code = (planet.seed != 0).then(|| Secret::from_planet_seed(planet.seed));
        let hidden = code.filter(|_| planet.known).unwrap_or(*secret);
        let candidate = |number| {
            let secret = hidden.for_try(number);
            Self::unchecked(&code.unwrap_or(secret), &secret, rules)
        };
        let can_vary = !planet.has_fixed_peaks() || (planet.crystite && planet.map.grades().is_none());
        let mut layout = candidate(1);
        if planet.fair && can_vary {
            let (mut shortfall, mut tries) = (layout.shortfall(rules), 1);
            while shortfall > 0 && tries < rules.checks.tries {
                tries += 1;
                let next = candidate(tries);
                let missed = next.shortfall(rules);
                if missed < shortfall {
                    (layout, shortfall) = (next, missed);
                }
            }
            layout.tries = tries;
        }
        (layout.estates, layout.has_room_for_estates) =
            estates::roll(&code.unwrap_or(*secret), rules, &layout);
        if planet.fair {
            let failed = layout.readings(rules).into_iter().filter(|reading| !reading.passes());
            layout.failure = failed.max_by_key(Reading::shortfall);
        }
        layout
    }

    fn unchecked(visible: &Secret, hidden: &Secret, rules: &Rules) -> Self {
        let planet = &rules.planet;
        // The draws that the oracle makes at the landing, so that both find the same peaks.
        let draw = |question: Question, weights: &[i32]| {
            let has_choice = weights.iter().any(|&weight| weight > 0);
            has_choice.then(|| question.dice(visible, 0).weighted(weights) as usize)
        };
        let peaks = planet.map.peaks().unwrap_or_else(|| mountains(planet, draw));
        let landmarks = Landmarks::roll(visible, planet, &peaks);
        let (deposits, grades) = planet
            .map
            .grades()
            .map_or_else(|| crystite::roll(hidden, planet, &landmarks.lakes), |grades| (Vec::new(), grades));
        Self {
            peaks,
            landmarks,
            failure: None,
            grades,
            deposits,
            estates: PerSeat::default(),
            tries: 1,
            has_room_for_estates: true,
        }
    }

    fn shortfall(&self, rules: &Rules) -> i32 {
        self.readings(rules).iter().map(Reading::shortfall).sum()
    }
}

/// Each plot's Crystite grade at the start of the game.
pub fn deposits(secret: &Secret, rules: &Rules) -> PerPlot<u8> {
    Layout::roll(secret, rules).grades
}
