//! Chooses the players' starting plots. The choice ignores the Crystite, so it gives nothing away.

use super::layout::PlanetLayout;
use super::worth::plot_worths;
use crate::grid::{PerPlot, PlotId};
use crate::luck::Purpose;
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::secret::{Dice, Secret};

/// The estates are drawn this many times, and the draw with the lowest penalty is kept.
const CANDIDATE_COUNT: usize = 64;

/// Measures how badly a choice of estates fits the rules. The fields are compared in order, most serious first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct EstatePenalty {
    crowding: i32,
    peaks: i32,
    worth: i32,
}

/// Returns each seat's plots, and whether they are spaced and matched in terrain as the rules ask.
pub(super) fn roll_starting_estates(
    secret: &Secret,
    rules: &Rules,
    layout: &PlanetLayout,
) -> (PerSeat<Vec<PlotId>>, bool) {
    if let Ok(drawn) = PerSeat::try_from(rules.planet.map.estates().to_vec()) {
        return (drawn, true);
    }
    if rules.start.plots.iter().all(|&count| count == 0) {
        return (rules.per_seat(|_| Vec::new()), true);
    }
    let (worth, mut dice) =
        (plot_worths(rules, &layout.visible_land()), Purpose::Estate.once().dice(secret, 0));
    let draws = (0..CANDIDATE_COUNT).map(|_| draw_candidate_estates(rules, layout, &worth, &mut dice));
    let (estates, penalty) = draws.min_by_key(|&(_, penalty)| penalty).expect("there is a draw");
    (estates, penalty.crowding == 0 && penalty.peaks == 0)
}

/// Hands out plots in rounds. In each, one seat gets a random plot and the others get the most similar ones left.
fn draw_candidate_estates(
    rules: &Rules,
    layout: &PlanetLayout,
    worth: &PerPlot<i32>,
    dice: &mut Dice,
) -> (PerSeat<Vec<PlotId>>, EstatePenalty) {
    let (mut estates, mut total) = (rules.per_seat(|_| Vec::new()), EstatePenalty::default());
    let (mut free, mut seats): (Vec<_>, _) = (layout.minable_plots().collect(), rules.per_seat(|seat| seat));
    for nth in 0..rules.start.plots.into_iter().max().unwrap_or(0) {
        dice.shuffle(&mut free);
        dice.shuffle(&mut seats);
        let mut model = None;
        for seat in seats.into_iter().filter(|&seat| nth < rules.start.plots[seat]) {
            let rivals = rules.seats().filter(|&other| other != seat).flat_map(|other| &estates[other]);
            let penalty = |plot: PlotId| {
                let like = model.unwrap_or(plot);
                EstatePenalty {
                    crowding: rivals
                        .clone()
                        .map(|&at| (rules.estates.spacing - rules.planet.steps(plot, at)).max(0))
                        .sum(),
                    peaks: i32::from(rules.estates.same_terrain && layout.peaks[plot] != layout.peaks[like]),
                    worth: (worth[plot] - worth[like]).abs(),
                }
            };
            let fits = free.iter().map(|&plot| penalty(plot)).enumerate();
            let Some((index, best)) = fits.min_by_key(|&(_, penalty)| penalty) else { continue };
            let plot = free.remove(index);
            model.get_or_insert(plot);
            estates[seat].push(plot);
            total = EstatePenalty {
                crowding: total.crowding + best.crowding,
                peaks: total.peaks + best.peaks,
                worth: total.worth + best.worth,
            };
        }
    }
    (estates, total)
}
