//! Deduces Crystite grades as the classic bots do.

use faracre_rules::economy::Land;
use faracre_rules::{PlotSet, View};

pub const DEPOSIT_CENTRE_GRADE: u8 = 3;

/// What a bot has deduced so far. It is kept, because a meteorite can wipe out the grade that a deduction came from.
#[derive(Default)]
pub struct Deductions {
    /// The grades of these plots have been used as clues.
    clues: PlotSet,
    /// The first set's plots have a grade of at least 1, and the second's at least 2.
    at_least: [PlotSet; 2],
}

impl Deductions {
    /// The bots deduce at the start of each round and after a bot's assay, but not after a person's.
    fn update(&mut self, view: View) {
        let by_bots = view
            .known_grades()
            .filter(|(_, known)| known.assayed_by.is_some_and(|seat| view.player(seat).is_bot));
        let last_deduction =
            by_bots.map(|(_, known)| known.since).fold(view.calendar().round_began, Ord::max);
        for (source, clue) in view.known_grades() {
            if clue.since > last_deduction
                || !(2..=DEPOSIT_CENTRE_GRADE).contains(&clue.grade)
                || self.clues.contains(source)
            {
                continue;
            }
            self.clues.insert(source);
            let mut near = PlotSet::single(source);
            for plots in self.at_least[..usize::from(clue.grade) - 1].iter_mut().rev() {
                near = near | near.neighbours(view.grid(), view.rules().planet.wrap);
                *plots = *plots | near;
            }
        }
    }

    /// Returns the map with each deduced grade set to the lowest value that it could have.
    pub fn land(&mut self, view: View) -> Land {
        let mut land = view.land();
        self.update(view);
        for plot in self.at_least[0].iter(view.grid()) {
            land[plot].grade.get_or_insert(1 + u8::from(self.at_least[1].contains(plot)));
        }
        land
    }
}
