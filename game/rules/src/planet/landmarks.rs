//! Where the lakes, the tunnels and the storms are at the landing. Each has a flat plot of its own.

use super::{PerPlot, PlotId};
use crate::ruleset::Planet;
use crate::{Dice, Purpose, Secret};

const SHORTEST_TUNNEL: i32 = 4;
/// The fewest steps from town.
const NEAREST_MOUTH: i32 = 2;
const NEAREST_STORM: i32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Landmarks {
    pub lakes: Vec<PlotId>,
    /// Two for each tunnel, the nearer to town first.
    pub mouths: Vec<PlotId>,
    pub storms: Vec<PlotId>,
}

pub(crate) fn suits_a_tunnel(wraps: bool, one: PlotId, other: PlotId) -> bool {
    let suits = |plot: PlotId| !plot.is_river() && plot.steps_to_town() >= NEAREST_MOUTH;
    suits(one) && suits(other) && one.steps_on(wraps, other) >= SHORTEST_TUNNEL
}

pub(super) fn nearer_first(mut mouths: [PlotId; 2]) -> [PlotId; 2] {
    mouths.sort_by_key(|&plot| (plot.steps_to_town(), plot));
    mouths
}

impl Landmarks {
    pub(crate) const MOST_LAKES: usize = 16;
    pub(crate) const MOST_TUNNELS: usize = 2;
    pub(crate) const MOST_STORMS: usize = 3;

    /// Of lakes, mouths and storms.
    pub(crate) fn counts(&self) -> [usize; 3] {
        [self.lakes.len(), self.mouths.len(), self.storms.len()]
    }

    /// The counts that a planet has if there is room. A map that shows any of a kind gives them all.
    pub(crate) fn wanted(planet: &Planet) -> [usize; 3] {
        let lakes = if planet.mirrored { planet.lakes.next_multiple_of(2) } else { planet.lakes };
        let (drawn, asked) = (planet.map.landmarks().counts(), [lakes, 2 * planet.tunnels, planet.storms]);
        std::array::from_fn(|kind| if drawn[kind] > 0 { drawn[kind] } else { asked[kind].into() })
    }

    pub(super) fn roll(secret: &Secret, planet: &Planet, peaks: &PerPlot<u8>) -> Self {
        let (mut found, wanted) = (planet.map.landmarks().clone(), Self::wanted(planet));
        if found.counts() == wanted {
            return found;
        }
        let (mut dice, [lakes, mouths, storms]) = (Purpose::Lake.once().dice(secret, 0), wanted);
        // The choosiest go first.
        while found.mouths.len() < mouths {
            let free = found.free(peaks, &mut dice);
            let mut pairs = free.iter().flat_map(|&one| free.iter().map(move |&other| [one, other]));
            let Some(pair) = pairs.find(|&[one, other]| suits_a_tunnel(planet.wrap, one, other)) else {
                break;
            };
            found.mouths.extend(nearer_first(pair));
        }
        let far = found.free(peaks, &mut dice).into_iter();
        let far = far.filter(|plot| plot.steps_to_town() >= NEAREST_STORM);
        found.storms.extend(far.take(storms - found.storms.len()));

        let (free, missing) = (found.free(peaks, &mut dice), lakes - found.lakes.len());
        if planet.mirrored {
            let west =
                free.iter().filter(|plot| !plot.is_east_of_river() && free.contains(&plot.mirror_image()));
            found.lakes.extend(west.flat_map(|&plot| [plot, plot.mirror_image()]).take(missing));
        } else {
            found.lakes.extend(free.into_iter().take(missing));
        }
        found.lakes.sort();
        found.storms.sort();
        found
    }

    /// The flat plots that have none, shuffled.
    fn free(&self, peaks: &PerPlot<u8>, dice: &mut Dice) -> Vec<PlotId> {
        let is_taken =
            |plot| [&self.lakes, &self.mouths, &self.storms].iter().any(|kind| kind.contains(&plot));
        let mut free: Vec<_> =
            peaks.grid().plots_off_river().filter(|&plot| peaks[plot] == 0 && !is_taken(plot)).collect();
        dice.shuffle(&mut free);
        free
    }
}
