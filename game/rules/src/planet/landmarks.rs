//! Places the lakes, the tunnels and the storms, each on a flat plot of its own.

use crate::grid::{PerPlot, PlotId};
use crate::hand_made::{Landmarks, can_be_tunnel_mouths, can_start_a_storm, nearer_to_town_first};
use crate::luck::Purpose;
use crate::ruleset::Planet;
use crate::secret::{Dice, Secret};

impl Landmarks {
    /// Returns the counts that the rules ask for, in the order of [`Self::counts`]. If a drawn map shows any landmark
    /// of a kind, no more of that kind are added.
    pub(crate) fn wanted_counts(planet: &Planet) -> [usize; 3] {
        let lakes = if planet.mirrored { planet.lakes.next_multiple_of(2) } else { planet.lakes };
        let (drawn, asked) = (planet.map.landmarks().counts(), [lakes, 2 * planet.tunnels, planet.storms]);
        std::array::from_fn(|kind| if drawn[kind] > 0 { drawn[kind] } else { asked[kind].into() })
    }

    pub(super) fn roll(secret: &Secret, planet: &Planet, peaks: &PerPlot<u8>) -> Self {
        let (mut found, wanted) = (planet.map.landmarks().clone(), Self::wanted_counts(planet));
        if found.counts() == wanted {
            return found;
        }
        let (mut dice, [lakes, mouths, storms]) = (Purpose::Lake.once().dice(secret, 0), wanted);
        // Tunnels are placed first and lakes last, because tunnels have the fewest suitable plots.
        while found.mouths.len() < mouths {
            let free = found.shuffled_free_plots(planet, peaks, &mut dice);
            let mut pairs = free.iter().flat_map(|&one| free.iter().map(move |&other| [one, other]));
            let Some(pair) = pairs.find(|&[one, other]| can_be_tunnel_mouths(planet.wrap, one, other)) else {
                break;
            };
            found.mouths.extend(nearer_to_town_first(pair));
        }
        let far = found.shuffled_free_plots(planet, peaks, &mut dice).into_iter();
        let far = far.filter(|&plot| can_start_a_storm(plot));
        found.storms.extend(far.take(storms - found.storms.len()));

        let (free, missing) =
            (found.shuffled_free_plots(planet, peaks, &mut dice), lakes - found.lakes.len());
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

    /// Returns the flat, dry plots that have no landmark and no drawn estate, in random order.
    fn shuffled_free_plots(&self, planet: &Planet, peaks: &PerPlot<u8>, dice: &mut Dice) -> Vec<PlotId> {
        let is_taken = |plot| {
            [&self.lakes, &self.mouths, &self.storms]
                .into_iter()
                .chain(planet.map.estates())
                .any(|kind| kind.contains(&plot))
        };
        let mut free: Vec<_> =
            peaks.grid().plots_off_river().filter(|&plot| peaks[plot] == 0 && !is_taken(plot)).collect();
        dice.shuffle(&mut free);
        free
    }
}
