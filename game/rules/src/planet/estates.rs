//! Starting estates. They are chosen blind to the Crystite, so they tell nothing of it.

use super::worth::worths;
use super::{Layout, PerPlot, PlotId};
use crate::{Dice, PerSeat, Purpose, Rules, Secret};

/// The best of this many draws is kept.
const DRAWS: usize = 64;

/// How badly estates suit the rules: the worst kind of fault first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    crowding: i32,
    peaks: i32,
    worth: i32,
}

/// Each seat's plots, and whether they are spaced and matched in terrain as the rules ask.
pub(super) fn roll(secret: &Secret, rules: &Rules, layout: &Layout) -> (PerSeat<Vec<PlotId>>, bool) {
    if rules.start.plots.iter().all(|&count| count == 0) {
        return (rules.per_seat(|_| Vec::new()), true);
    }
    let (worth, mut dice) = (worths(rules, &layout.visible_land()), Purpose::Estate.once().dice(secret, 0));
    let draws = (0..DRAWS).map(|_| draw(rules, layout, &worth, &mut dice));
    let (estates, misfit) = draws.min_by_key(|&(_, misfit)| misfit).expect("there is a draw");
    (estates, misfit.crowding == 0 && misfit.peaks == 0)
}

/// A plot at a time: one seat's falls at random, and the others get the likest that are left.
fn draw(
    rules: &Rules,
    layout: &Layout,
    worth: &PerPlot<i32>,
    dice: &mut Dice,
) -> (PerSeat<Vec<PlotId>>, Misfit) {
    let (mut estates, mut total) = (rules.per_seat(|_| Vec::new()), Misfit::default());
    let (mut free, mut seats): (Vec<_>, _) = (layout.minable().collect(), rules.per_seat(|seat| seat));
    for nth in 0..rules.start.plots.into_iter().max().unwrap_or(0) {
        dice.shuffle(&mut free);
        dice.shuffle(&mut seats);
        let mut model = None;
        for seat in seats.into_iter().filter(|&seat| nth < rules.start.plots[seat]) {
            let rivals = rules.seats().filter(|&other| other != seat).flat_map(|other| &estates[other]);
            let misfit = |plot: PlotId| {
                let like = model.unwrap_or(plot);
                Misfit {
                    crowding: rivals
                        .clone()
                        .map(|&at| (rules.estates.spacing - rules.planet.steps(plot, at)).max(0))
                        .sum(),
                    peaks: i32::from(rules.estates.same_terrain && layout.peaks[plot] != layout.peaks[like]),
                    worth: (worth[plot] - worth[like]).abs(),
                }
            };
            let fits = free.iter().map(|&plot| misfit(plot)).enumerate();
            let Some((index, best)) = fits.min_by_key(|&(_, misfit)| misfit) else { continue };
            let plot = free.remove(index);
            model.get_or_insert(plot);
            estates[seat].push(plot);
            total = Misfit {
                crowding: total.crowding + best.crowding,
                peaks: total.peaks + best.peaks,
                worth: total.worth + best.worth,
            };
        }
    }
    (estates, total)
}
