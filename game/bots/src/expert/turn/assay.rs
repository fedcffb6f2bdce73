//! Which plot is most worth assaying.

use faracre_rules::planet::{Place, Shop};
use faracre_rules::{PlotId, Ticks};

use super::stroll::Stroll;
use crate::expert::forecast::Colony;
use crate::expert::plots::Plots;
use crate::expert::prospect::Prospect;

/// Under this, in the first era, the time is better spent on the Wampus.
const LEAST_WORTH: i64 = 22_000;

/// The plot that would settle the most doubt about free land for each second's walk, and how much.
pub fn best(colony: &Colony, prospect: &Prospect) -> Option<(PlotId, i64)> {
    let (view, free) = (colony.view, Plots::from_iter(colony.land.free()));
    let interest = |plot: PlotId| {
        let near = Plots::only(plot).within(1, colony.rules.planet.wrap) & free;
        let at_stake: i32 =
            near.iter().filter(|near| !near.is_river()).map(|near| prospect.doubt[near]).sum();
        let start = Stroll { place: Place::MID_STREET, time: Ticks::ZERO };
        let walk = -start.visit(view, Shop::Assay).reach(view, plot).visit(view, Shop::Assay).time;
        (plot, i64::from(prospect.doubt[plot] * at_stake) * Ticks::SECOND.0 / walk.0.max(1))
    };
    PlotId::all()
        .filter(|&plot| !plot.is_river() && !colony.land[plot].is_lake)
        .map(interest)
        .max_by_key(|&(_, interest)| interest)
}

pub fn worthwhile(colony: &Colony, prospect: &Prospect) -> Option<PlotId> {
    let (plot, interest) = Shop::Assay.is_open(colony.rules).then(|| best(colony, prospect))??;
    // The Wampus pays more in each era, and what an assay shows has less time to.
    let worth = interest * colony.mind.temper.curiosity * i64::from(colony.rounds_left() - 1);
    (worth > LEAST_WORTH * i64::from(colony.rules.era(colony.round))).then_some(plot)
}
