//! The plots that hold lakes, tunnels and storms at the landing, and the limits on them.

use crate::grid::PlotId;

const MIN_TUNNEL_STEPS: i32 = 4;

const MIN_STORM_STEPS_FROM_TOWN: i32 = 3;
const MIN_MOUTH_STEPS_FROM_TOWN: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Landmarks {
    pub lakes: Vec<PlotId>,
    /// Each tunnel has two entries in a row, and its mouth nearer the town comes first.
    pub mouths: Vec<PlotId>,
    pub storms: Vec<PlotId>,
}

pub(crate) fn can_be_tunnel_mouths(wraps: bool, one: PlotId, other: PlotId) -> bool {
    let suits = |plot: PlotId| !plot.is_river() && plot.steps_to_town() >= MIN_MOUTH_STEPS_FROM_TOWN;
    suits(one) && suits(other) && one.steps_on_planet(wraps, other) >= MIN_TUNNEL_STEPS
}

pub(crate) fn can_start_a_storm(plot: PlotId) -> bool {
    plot.steps_to_town() >= MIN_STORM_STEPS_FROM_TOWN
}

pub(crate) fn nearer_to_town_first(mut mouths: [PlotId; 2]) -> [PlotId; 2] {
    mouths.sort_by_key(|&plot| (plot.steps_to_town(), plot));
    mouths
}

impl Landmarks {
    pub const MAX_LAKES: usize = 16;

    pub(crate) const MAX_TUNNELS: usize = 2;

    pub(crate) const MAX_STORMS: usize = 3;

    /// Returns the numbers of lakes, of tunnel mouths and of storms.
    pub(crate) fn counts(&self) -> [usize; 3] {
        [self.lakes.len(), self.mouths.len(), self.storms.len()]
    }
}
