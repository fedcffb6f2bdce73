//! A planet as it is at the landing, with its hidden Crystite.

use crate::economy::Land;
use crate::grid::{Grid, PerPlot, PlotId};
use crate::hand_made::{Landmarks, Map};
use crate::per_seat::PerSeat;
use crate::state::CheckResult;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanetLayout {
    pub peaks: PerPlot<u8>,
    pub landmarks: Landmarks,
    pub grades: PerPlot<u8>,
    /// The centres of the Crystite deposits. The list is empty if a drawn map gave the grades.
    pub deposits: Vec<PlotId>,
    pub estates: PerSeat<Vec<PlotId>>,
    /// The number of planets that were rolled in the search for a fair one.
    pub tries: i32,
    /// The check that the planet misses by most, if it was meant to be fair and isn't.
    pub failure: Option<CheckResult>,
    pub(crate) has_room_for_estates: bool,
}

impl PlanetLayout {
    pub fn grid(&self) -> Grid {
        self.peaks.grid()
    }

    /// Returns the land as players first see it, with no owners and with its grades hidden.
    pub fn visible_land(&self) -> Land {
        let mut land = Land::empty(self.grid());
        self.grid().plots().for_each(|plot| land[plot].peaks = self.peaks[plot]);
        self.landmarks.lakes.iter().for_each(|&lake| land[lake].is_lake = true);
        land
    }

    pub(super) fn land_with_known_grades(&self) -> Land {
        let mut land = self.visible_land();
        self.grid().plots().for_each(|plot| land[plot].grade = Some(self.grades[plot]));
        land
    }

    /// Returns the plots that are neither river nor lake.
    pub(crate) fn minable_plots(&self) -> impl Iterator<Item = PlotId> {
        self.grid().plots_off_river().filter(|plot| !self.landmarks.lakes.contains(plot))
    }
}

/// The map includes the layout's grades, so a game on it has no hidden Crystite.
impl From<&PlanetLayout> for Map {
    fn from(layout: &PlanetLayout) -> Self {
        Self::new(layout.peaks.clone(), layout.grades.clone(), layout.landmarks.clone())
    }
}
