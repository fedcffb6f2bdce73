//! A set of plots that is cheap to copy.

use std::ops::{BitAnd, BitOr, Sub};

use super::plot_id::{Grid, PlotId};

const WORD_COUNT: usize = Grid::MAX_PLOTS.div_ceil(64);

/// For each width of map, the plots of the first column, as if the rows went on to the last possible plot.
const FIRST_COLUMN_BY_WIDTH: [PlotSet; *Grid::COLUMNS.end() as usize + 1] = {
    let (mut sets, mut columns) = ([PlotSet::EMPTY; *Grid::COLUMNS.end() as usize + 1], 1);
    while columns < sets.len() {
        let mut number = 0;
        while number < Grid::MAX_PLOTS {
            sets[columns].0[number / 64] |= 1 << (number % 64);
            number += columns;
        }
        columns += 1;
    }
    sets
};

/// A set of plots of one map, held as a bit for each plot's number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct PlotSet([u64; WORD_COUNT]);

impl PlotSet {
    pub const EMPTY: Self = Self([0; WORD_COUNT]);

    #[inline]
    pub fn single(plot: PlotId) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == plot.index() / 64) << (plot.index() % 64)))
    }

    #[inline]
    pub fn with(self, plot: PlotId) -> Self {
        self | Self::single(plot)
    }

    #[inline]
    pub fn without(self, plot: PlotId) -> Self {
        self - Self::single(plot)
    }

    #[inline]
    pub fn insert(&mut self, plot: PlotId) {
        self.set(plot, true);
    }

    #[inline]
    pub fn remove(&mut self, plot: PlotId) {
        self.set(plot, false);
    }

    #[inline]
    pub fn set(&mut self, plot: PlotId, is_in: bool) {
        let (word, bit) = (&mut self.0[plot.index() / 64], plot.index() % 64);
        *word = *word & !(1 << bit) | u64::from(is_in) << bit;
    }

    #[inline]
    pub fn contains(&self, plot: PlotId) -> bool {
        self.0[plot.index() / 64] >> (plot.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn len(self) -> usize {
        // The later words are empty on most maps, and not every processor counts bits in one instruction.
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Mixes the plots into one byte, which is enough to choose a slot in a small cache.
    #[inline]
    pub fn short_hash(self) -> u8 {
        ((self.0[0] ^ self.0[1] ^ self.0[2]).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8
    }

    /// Iterates in reading order. `grid` must be the map that the plots came from.
    #[inline]
    pub fn iter(self, grid: Grid) -> impl Iterator<Item = PlotId> + Clone {
        let ([mut word, mut next, mut last], mut first) = (self.0, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                if next | last == 0 {
                    return None;
                }
                (word, next, last, first) = (next, last, 0, first + 64);
            }
            let number = first + word.trailing_zeros() as usize;
            word &= word - 1;
            grid.plot(number)
        })
    }

    /// Returns the same as `self.iter(grid).nth(index)`, but faster.
    #[inline]
    pub fn nth(self, grid: Grid, mut index: usize) -> Option<PlotId> {
        for (first, mut word) in (0..).step_by(64).zip(self.0) {
            while word != 0 && index > 0 {
                (word, index) = (word & (word - 1), index - 1);
            }
            if word != 0 {
                return grid.plot(first + word.trailing_zeros() as usize);
            }
        }
        None
    }

    /// Returns every plot that shares a side with one of these. If `wraps` is set, the east edge joins the west.
    #[inline]
    pub fn neighbours(self, grid: Grid, wraps: bool) -> Self {
        let width = grid.columns() as u32;
        let west_edge = FIRST_COLUMN_BY_WIDTH[width as usize];
        let east_edge = west_edge.with_numbers_raised(width - 1);
        let mut found = self.with_numbers_raised(width)
            | self.with_numbers_lowered(width)
            | (self - east_edge).with_numbers_raised(1)
            | (self - west_edge).with_numbers_lowered(1);
        if wraps {
            found = found
                | (self & west_edge).with_numbers_raised(width - 1)
                | (self & east_edge).with_numbers_lowered(width - 1);
        }
        let on_map =
            |word: usize| u64::MAX.unbounded_shr(((word + 1) * 64).saturating_sub(grid.plot_count()) as u32);
        found & Self(std::array::from_fn(on_map))
    }

    /// Adds `by`, which is from 1 to 63, to every plot's number.
    #[inline]
    fn with_numbers_raised(self, by: u32) -> Self {
        let [low, middle, high] = self.0;
        Self([low << by, middle << by | low >> (64 - by), high << by | middle >> (64 - by)])
    }

    /// Subtracts `by`, which is from 1 to 63, from every plot's number.
    #[inline]
    fn with_numbers_lowered(self, by: u32) -> Self {
        let [low, middle, high] = self.0;
        Self([low >> by | middle << (64 - by), middle >> by | high << (64 - by), high >> by])
    }

    #[inline]
    fn combine_words(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl BitOr for PlotSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine_words(other, |one, other| one | other)
    }
}

impl BitAnd for PlotSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine_words(other, |one, other| one & other)
    }
}

impl Sub for PlotSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine_words(other, |one, other| one & !other)
    }
}

impl FromIterator<PlotId> for PlotSet {
    fn from_iter<I: IntoIterator<Item = PlotId>>(plots: I) -> Self {
        plots.into_iter().fold(Self::EMPTY, Self::with)
    }
}
