//! Deduces Crystite grades as the classic bots do. They all know the same, since it follows from public history.

use faracre_rules::economy::Land;
use faracre_rules::{PlotSet, View};

pub const DEPOSIT_CENTRE_GRADE: u8 = 3;

/// Returns the map with each deducible hidden grade set to the lowest value that it could have.
pub fn land_with_deduced_grades(view: View) -> Land {
    let mut land = view.land();
    let known: Vec<_> =
        view.plots().zip(view.all_plots()).filter_map(|(id, plot)| Some((id, plot.known?))).collect();
    let graded: PlotSet = known.iter().map(|&(plot, _)| plot).collect();
    // The bots deduce at the start of each round and after a bot's assay, but not after a person's.
    let bots_assays =
        known.iter().filter(|(_, known)| known.assayed_by.is_some_and(|seat| view.player(seat).is_bot));
    let last_deduction =
        bots_assays.map(|(_, known)| known.since).fold(view.calendar().round_began, Ord::max);

    for (source, clue) in known
        .iter()
        .filter(|(_, clue)| clue.since <= last_deduction && (2..=DEPOSIT_CENTRE_GRADE).contains(&clue.grade))
    {
        let mut near = PlotSet::single(*source);
        for least in (1..clue.grade).rev() {
            near = near | near.neighbours(view.grid(), view.rules().planet.wrap);
            for plot in (near - graded).iter(view.grid()) {
                land[plot].grade = land[plot].grade.max(Some(least));
            }
        }
    }
    land
}
