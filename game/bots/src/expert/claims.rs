//! Chooses the expert's plot in the land grant.

use std::cmp::Reverse;

use faracre_rules::{Claim, Money, PlotId, PlotSet, View};

use super::arithmetic::percent_of;
use super::crystite::CrystiteEstimate;
use super::forecast::ColonyModel;
use super::income::IncomeModel;
use super::profile::BotProfile;

/// Returns the free plots, best first.
pub fn free_plots_best_first(
    view: View,
    profile: &BotProfile,
    crystite_estimate: &CrystiteEstimate,
) -> Vec<PlotId> {
    let colony = ColonyModel::new(view, profile);
    let model = IncomeModel::new(&colony, crystite_estimate);
    let plot_worth = model.plot_worth_function();
    let worths: Vec<_> = colony.land.free().map(|plot| (plot, plot_worth(plot))).collect();
    let mean = worths.iter().map(|&(_, worth)| worth).sum::<Money>() / (worths.len() as i32).max(1);
    let appeal = |&(plot, worth): &(PlotId, Money)| {
        // A rich free plot next door adds value, since owning both would earn the neighbour bonus.
        let beside = colony.adjacency.neighbours(PlotSet::single(plot));
        let next =
            worths.iter().filter(|&&(other, _)| beside.contains(other)).map(|&(_, worth)| worth - mean).max();
        let walk = percent_of(colony.mine_income[profile.seat], profile.style.walk_cost)
            * steps_from_town(view, plot);
        worth + percent_of(next.unwrap_or(-mean / 10), profile.style.next_door_share) - walk
    };
    let mut plots: Vec<_> = worths.iter().map(|entry| (Reverse(appeal(entry)), entry.0)).collect();
    plots.sort();
    plots.into_iter().map(|(_, plot)| plot).collect()
}

/// Counts the steps from the town, overland or through one tunnel.
fn steps_from_town(view: View, plot: PlotId) -> i32 {
    let steps = |from, to| view.rules().planet.steps(from, to);
    let tunnels =
        view.features().passages().map(|(from, to)| steps(view.grid().town(), from) + 1 + steps(to, plot));
    tunnels.fold(steps(view.grid().town(), plot), i32::min)
}

/// Returns the best plot that the grant's cursor has not yet passed. A kind bot leaves that one to others and takes the
/// second best.
pub fn best_open_plot(view: View, profile: &BotProfile, ranked_free_plots: &[PlotId]) -> Option<PlotId> {
    let is_open = |&plot: &PlotId| view.plot(plot).owner.is_none() && view.grant().is_ahead(plot);
    let choices =
        ranked_free_plots.iter().copied().filter(is_open).take(if profile.style.is_kind { 2 } else { 1 });
    choices.last().filter(|_| !matches!(view.claim(profile.seat), Claim::Granted(_)))
}
