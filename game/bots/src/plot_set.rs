//! A set of plots as bits, since a plan is weighed hundreds of times.

use std::ops::{BitAnd, BitOr, Sub};

use faracre_rules::PlotId;
use faracre_rules::planet::{COLUMNS, ROWS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlotSet(u64);

const MAP: u64 = (1 << (ROWS * COLUMNS)) - 1;
const WEST_EDGE: u64 = MAP / ((1 << COLUMNS) - 1);
const EAST_EDGE: u64 = WEST_EDGE << (COLUMNS - 1);

impl PlotSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(MAP);

    pub fn single(plot: PlotId) -> Self {
        Self(1 << plot.index())
    }

    pub fn contains(self, plot: PlotId) -> bool {
        self & Self::single(plot) != Self::NONE
    }

    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = PlotId> {
        std::iter::from_fn(move || {
            let plot = PlotId::try_from((self != Self::NONE).then_some(self.0.trailing_zeros() as u8)?).ok();
            self.0 &= self.0 - 1;
            plot
        })
    }

    /// Every plot that is next to one of these, across the edge too if the planet wraps.
    pub fn neighbours(self, wraps: bool) -> Self {
        let across = (self.0 & !EAST_EDGE) << 1 | (self.0 & !WEST_EDGE) >> 1;
        let behind = (self.0 & EAST_EDGE) >> (COLUMNS - 1) | (self.0 & WEST_EDGE) << (COLUMNS - 1);
        Self((across | self.0 << COLUMNS | self.0 >> COLUMNS | if wraps { behind } else { 0 }) & MAP)
    }

    /// Every plot at most so many steps from one of these; none for fewer than 0.
    pub fn within(self, steps: i32, wraps: bool) -> Self {
        if steps < 0 { Self::NONE } else { (0..steps).fold(self, |reach, _| reach | reach.neighbours(wraps)) }
    }
}

impl BitAnd for PlotSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PlotSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for PlotSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<PlotId> for PlotSet {
    fn from_iter<I: IntoIterator<Item = PlotId>>(plots: I) -> Self {
        plots.into_iter().map(Self::single).fold(Self::NONE, BitOr::bitor)
    }
}
