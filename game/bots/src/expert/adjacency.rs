//! Finds the plots near a set of plots.

use faracre_rules::{Grid, PlotSet, Rules};

/// Holds the map's size, and whether its east and west edges meet.
#[derive(Clone, Copy, PartialEq)]
pub struct Adjacency {
    grid: Grid,
    wraps: bool,
}

impl Adjacency {
    pub fn new(rules: &Rules) -> Self {
        Self { grid: rules.grid(), wraps: rules.planet.wrap }
    }

    /// Returns every plot that is next to one of these.
    #[inline]
    pub fn neighbours(self, plots: PlotSet) -> PlotSet {
        plots.neighbours(self.grid, self.wraps)
    }

    /// Returns every plot that is at most `steps` from one of these. A negative `steps` gives no plots.
    pub fn plots_within_steps(self, steps: i32, plots: PlotSet) -> PlotSet {
        if steps < 0 {
            PlotSet::EMPTY
        } else {
            (0..steps).fold(plots, |near, _| near | self.neighbours(near))
        }
    }
}
