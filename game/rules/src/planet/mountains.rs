//! Where the peaks fall.

use super::{PerPlot, PlotId, ROWS};
use crate::ruleset::Planet;
use crate::{Purpose, Question};

/// The number of peaks on each plot. `draw` picks an index by weight, or none if all are 0.
pub(crate) fn mountains(
    planet: &Planet,
    mut draw: impl FnMut(Question, &[i32]) -> Option<usize>,
) -> PerPlot<u8> {
    const BANK: usize = PlotId::TOWN.column() as usize;
    let (weights, mut peaks) = (planet.peak_mask.weights(), PerPlot::<u8>::default());
    for row in 0..ROWS {
        let banks = [0, 1].map(|bank| {
            let plots: [_; BANK] = std::array::from_fn(|column| {
                PlotId::at(row, bank * (BANK as i32 + 1) + column as i32).expect("both banks are on the map")
            });
            draw(Purpose::MountainPlot.of(row as u8).nth(bank), &plots.map(|plot| weights[plot]))
                .map(|column| plots[column])
        });
        let pulls = banks.map(|site| site.map_or(0, |plot| weights[plot]));
        for peak in 0..planet.peaks_a_row {
            let Some(side) = draw(Purpose::MountainSide.of(row as u8).nth(peak), &pulls) else { break };
            let mut sites = [banks[side], banks[1 - side]].into_iter().flatten();
            if let Some(plot) = sites.find(|&plot| peaks[plot] < planet.peaks_a_plot) {
                peaks[plot] += 1;
            }
        }
    }
    if planet.mirrored { peaks.mirrored() } else { peaks }
}
