//! A new planet: mountains for all to see, and deposits that only the secret knows.

use super::{PerPlot, PlotId, ROWS};
use crate::{Oracle, Purpose, Rules, Secret};

/// The number of peaks on each plot.
pub(crate) fn mountains(oracle: &mut Oracle, rules: &Rules) -> PerPlot<u8> {
    let mut peaks = PerPlot::<u8>::default();
    let river = PlotId::TOWN.column();
    for row in 0..ROWS {
        let banks = [0, 1].map(|bank| {
            let column = oracle.below(Purpose::MountainPlot.of(row as u8).nth(bank), river);
            PlotId::at(row, bank * (river + 1) + column).expect("each bank is as wide as the river's column")
        });
        for peak in 0..rules.planet.peaks_a_row {
            let side = usize::from(oracle.toss(Purpose::MountainSide.of(row as u8).nth(peak)));
            let with_room =
                [side, 1 - side].into_iter().find(|&side| peaks[banks[side]] < rules.planet.peaks_a_plot);
            if let Some(side) = with_room {
                peaks[banks[side]] += 1;
            }
        }
    }
    peaks
}

/// Each plot's Crystite grade at the start of the game.
pub fn deposits(secret: &Secret, rules: &Rules) -> PerPlot<u8> {
    let mut dice = Purpose::Deposit.once().dice(secret, 0);
    let mut sites: Vec<_> = PlotId::all().collect();
    let centres: Vec<_> =
        (0..rules.planet.deposits).map(|_| sites.remove(dice.below(sites.len() as i32) as usize)).collect();
    PerPlot::from_fn(|plot| {
        let nearest = centres.iter().map(|centre| centre.steps_to(plot) as u8).min();
        nearest.map_or(0, |steps| rules.planet.deposit_grade.saturating_sub(steps))
    })
}
