//! The expert in the land grant.

use std::cmp::Reverse;

use faracre_rules::{Claim, Money, PlotId, View};

use super::Mind;
use super::farm::Farm;
use super::forecast::Colony;
use super::plots::Plots;
use super::prospect::Prospect;
use super::temper::Trick;

/// The free plots, best first.
pub fn shortlist(view: View, mind: Mind, prospect: &Prospect) -> Vec<PlotId> {
    let colony = Colony::new(view, mind);
    let farm = Farm::new(&colony, prospect);
    let worths: Vec<_> = colony.land.free().map(|plot| (plot, farm.plot_worth(plot))).collect();
    let mean = worths.iter().map(|&(_, worth)| worth).sum::<Money>() / (worths.len() as i32).max(1);
    let appeal = |&(plot, worth): &(PlotId, Money)| {
        // A rich free plot next door is a cluster in the making.
        let beside = Plots::only(plot).beside(colony.rules.planet.wrap);
        let next =
            worths.iter().filter(|&&(other, _)| beside.has(other)).map(|&(_, worth)| worth - mean).max();
        let walk = colony.mine_income[mind.seat] / 10 * steps_from_town(view, plot);
        let is_scripted = mind.temper.trick == Some(Trick::CornerFood) && plot.is_river();
        (is_scripted, worth + next.unwrap_or(-mean / 10) / 10 - walk)
    };
    let mut plots: Vec<_> = worths.iter().map(|entry| (Reverse(appeal(entry)), entry.0)).collect();
    plots.sort();
    plots.into_iter().map(|(_, plot)| plot).collect()
}

/// Overland, or through a tunnel.
fn steps_from_town(view: View, plot: PlotId) -> i32 {
    let steps = |from, to| view.rules().planet.steps(from, to);
    let tunnels =
        view.features().passages().map(|(from, to)| steps(PlotId::TOWN, from) + 1 + steps(to, plot));
    tunnels.fold(steps(PlotId::TOWN, plot), i32::min)
}

/// The best plot that the cursor has yet to leave. A kind bot leaves that one to others, and takes the next.
pub fn best(view: View, mind: Mind, shortlist: &[PlotId]) -> Option<PlotId> {
    let is_open = |&plot: &PlotId| view.plot(plot).owner.is_none() && view.grant().is_ahead(plot);
    let choices = shortlist.iter().copied().filter(is_open).take(if mind.temper.is_kind { 2 } else { 1 });
    choices.last().filter(|_| !matches!(view.claim(mind.seat), Claim::Granted(_)))
}
