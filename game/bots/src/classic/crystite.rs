//! Deduces Crystite grades as the classic bots do. They all know the same, since it follows from public history.

use faracre_rules::View;
use faracre_rules::economy::Land;

pub const DEPOSIT_CENTRE_GRADE: u8 = 3;

/// Returns the map with each deducible hidden grade set to the lowest value that it could have.
pub fn land_with_deduced_grades(view: View) -> Land {
    let mut land = view.land();
    let graded = view.plots().filter(|&plot| land[plot].grade.is_some());
    let known: Vec<_> = graded.filter_map(|plot| Some((plot, view.plot(plot).known?))).collect();
    // The bots deduce at the start of each round and after a bot's assay, but not after a person's.
    let bots_assays =
        known.iter().filter(|(_, known)| known.assayed_by.is_some_and(|seat| view.player(seat).is_bot));
    let last_deduction =
        bots_assays.map(|(_, known)| known.since).fold(view.calendar().round_began, Ord::max);

    for (source, clue) in known
        .iter()
        .filter(|(_, clue)| clue.since <= last_deduction && (2..=DEPOSIT_CENTRE_GRADE).contains(&clue.grade))
    {
        for plot in view.plots().filter(|plot| (plot.row() - source.row()).abs() < clue.grade.into()) {
            let least = clue.grade.saturating_sub(land.steps(*source, plot) as u8);
            if least > 0 && known.iter().all(|(other, _)| *other != plot) {
                land[plot].grade = land[plot].grade.max(Some(least));
            }
        }
    }
    land
}
