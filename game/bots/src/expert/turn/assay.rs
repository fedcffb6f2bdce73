//! Chooses the plot that is most worth assaying.

use faracre_rules::planet::{Place, Shop};
use faracre_rules::{PlotId, PlotSet, Ticks};

use super::walk_estimate::{EstimatedWalk, WalkTimes};
use crate::expert::crystite::CrystiteEstimate;
use crate::expert::forecast::ColonyModel;

/// An assay worth less than this, times the era, is a worse use of time than hunting the Wampus.
const MIN_ASSAY_WORTH: i64 = 22_000;

/// Returns the plot whose assay would remove the most uncertainty about free land for each second of walking, and that
/// rate.
pub fn most_informative_plot(
    colony: &ColonyModel,
    crystite_estimate: &CrystiteEstimate,
) -> Option<(PlotId, i64)> {
    let (view, free) = (colony.view, PlotSet::from_iter(colony.land.free()));
    let times = &WalkTimes::new(view);
    let interest = |plot: PlotId| {
        if crystite_estimate.variance[plot] == 0 {
            return (plot, 0);
        }
        let near = colony.adjacency.plots_within_steps(1, PlotSet::single(plot)) & free;
        let at_stake: i32 = near
            .iter(view.grid())
            .filter(|near| !near.is_river())
            .map(|near| crystite_estimate.variance[near])
            .sum();
        let start = EstimatedWalk::new(Place::MID_STREET, Ticks::ZERO);
        let walk = -start
            .after_visiting_shop(times, Shop::Assay)
            .after_reaching_plot(times, plot)
            .after_visiting_shop(times, Shop::Assay)
            .time_left;
        (plot, i64::from(crystite_estimate.variance[plot] * at_stake) * Ticks::SECOND.0 / walk.0.max(1))
    };
    view.plots()
        .filter(|&plot| !plot.is_river() && !colony.land[plot].is_lake)
        .map(interest)
        .max_by_key(|&(_, interest)| interest)
}

pub fn plot_worth_assaying(colony: &ColonyModel, crystite_estimate: &CrystiteEstimate) -> Option<PlotId> {
    let (plot, interest) =
        Shop::Assay.is_open(colony.rules).then(|| most_informative_plot(colony, crystite_estimate))??;
    // An assay is worth less as the game goes on: fewer rounds remain to use the result, and the Wampus pays more.
    let worth = interest * colony.profile.style.assay_bias * i64::from(colony.rounds_left() - 1);
    (worth > MIN_ASSAY_WORTH * i64::from(colony.rules.era(colony.round))).then_some(plot)
}
