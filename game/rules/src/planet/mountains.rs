//! Decides where the peaks fall.

use crate::grid::PerPlot;
use crate::luck::{Purpose, Question};
use crate::ruleset::Rules;

/// Returns the number of peaks on each plot. `draw` picks an index by weight, or `None` if all weights are 0.
pub(crate) fn mountains(
    rules: &Rules,
    mut draw: impl FnMut(Question, &[i32]) -> Option<usize>,
) -> PerPlot<u8> {
    let (planet, grid) = (&rules.planet, rules.grid());
    let (weights, mut peaks) = (planet.peak_mask.weights(grid), PerPlot::filled(grid, 0_u8));
    let banks = [(0, 0..grid.river_column()), (1, grid.river_column() + 1..grid.columns())];
    for row in 0..grid.rows() {
        let sites = banks.clone().map(|(bank, columns)| {
            let plots: Vec<_> = columns.filter_map(|column| grid.at(row, column)).collect();
            let weights: Vec<_> = plots.iter().map(|&plot| weights[plot]).collect();
            draw(Purpose::MountainPlot.for_subject(row as u8).nth(bank), &weights).map(|index| plots[index])
        });
        let site_weights = sites.map(|site| site.map_or(0, |plot| weights[plot]));
        for peak in 0..planet.peaks_a_row {
            let Some(side) = draw(Purpose::MountainSide.for_subject(row as u8).nth(peak), &site_weights)
            else {
                break;
            };
            let mut choices = [sites[side], sites[1 - side]].into_iter().flatten();
            if let Some(plot) = choices.find(|&plot| peaks[plot] < planet.peaks_a_plot) {
                peaks[plot] += 1;
            }
        }
    }
    if planet.mirrored { peaks.with_west_bank_mirrored() } else { peaks }
}
