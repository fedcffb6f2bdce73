//! Moves the storms and the drifting tunnels by one plot at the start of every round but the first.

use crate::entities::Colony;
use crate::entities::Plots;
use crate::grid::PlotId;
use crate::hand_made::can_be_tunnel_mouths;
use crate::luck::Purpose;
use crate::phases::step::Step;
use crate::ruleset::Rules;
use crate::state::{Features, Tunnel};

pub(super) fn move_storms_and_tunnels(
    Step { rules, calendar, oracle, .. }: Step,
    mut features: Colony<Features>,
    mut plots: Plots,
) {
    if calendar.round <= 1 {
        return;
    }
    let planet = &rules.planet;
    for nth in 0..features.tunnels.len() {
        let Tunnel { from, to, drifts: true, .. } = features.tunnels[nth] else { continue };
        let has_mouth = |plot| features.tunnels.iter().any(|tunnel| [tunnel.from, tunnel.to].contains(&plot));
        let suits = |&plot: &PlotId| {
            can_be_tunnel_mouths(planet.wrap, from, plot) && !plots[plot].is_lake && !has_mouth(plot)
        };
        let ways: Vec<_> = planet.neighbours(to).filter(suits).collect();
        features.tunnels[nth].to = oracle.pick(Purpose::Tunnel.for_subject(nth as u8), &ways).unwrap_or(to);
    }
    for (nth, eye) in (0_u8..).zip(&mut features.storms) {
        let ways: Vec<_> = planet.neighbours(*eye).collect();
        *eye = oracle.pick(Purpose::Storm.for_subject(nth), &ways).unwrap_or(*eye);
    }
    if !features.storms.is_empty() {
        mark_stormy_plots(rules, &features, &mut plots);
    }
}

pub(super) fn mark_stormy_plots(rules: &Rules, features: &Features, plots: &mut Plots) {
    let planet = &rules.planet;
    for plot in rules.grid().plots() {
        plots[plot].is_stormy =
            features.storms.iter().any(|&eye| planet.steps(eye, plot) <= planet.storm_reach);
    }
}
