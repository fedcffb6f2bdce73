//! A list with one value for each plot of a map.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::plot_id::{Grid, PlotId};
use crate::short_list::ShortList;

/// One value for each plot of a map.
#[derive(Clone, PartialEq, Eq)]
pub struct PerPlot<T> {
    grid: Grid,
    slots: Vec<T>,
}

impl<T> PerPlot<T> {
    #[inline]
    pub fn new(grid: Grid, value: impl FnMut(PlotId) -> T) -> Self {
        Self { grid, slots: grid.plots().map(value).collect() }
    }

    pub fn filled(grid: Grid, value: T) -> Self
    where
        T: Clone,
    {
        Self { grid, slots: vec![value; grid.plot_count()] }
    }

    /// Returns a copy whose east bank is the reflection of its west bank.
    pub(crate) fn with_west_bank_mirrored(&self) -> Self
    where
        T: Copy,
    {
        Self::new(self.grid, |plot| self[if plot.is_east_of_river() { plot.mirror_image() } else { plot }])
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The values are in reading order.
    pub fn values(&self) -> &[T] {
        &self.slots
    }
}

impl<T> Index<PlotId> for PerPlot<T> {
    type Output = T;
    #[inline]
    fn index(&self, plot: PlotId) -> &T {
        &self.slots[plot.index()]
    }
}

impl<T> IndexMut<PlotId> for PerPlot<T> {
    #[inline]
    fn index_mut(&mut self, plot: PlotId) -> &mut T {
        &mut self.slots[plot.index()]
    }
}

impl<T: fmt::Debug> fmt::Debug for PerPlot<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.values().chunks(self.grid.columns() as usize)).finish()
    }
}

/// The values are written as a list of rows, whose shape gives the map's size.
impl<T: Serialize> Serialize for PerPlot<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.values().chunks(self.grid.columns() as usize))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for PerPlot<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        type Row<T> = ShortList<T, { *Grid::COLUMNS.end() as usize }>;
        let ShortList::<Row<T>, { *Grid::ROWS.end() as usize }>(rows) = ShortList::deserialize(deserializer)?;
        let columns = rows.first().map_or(0, |row| row.0.len());
        let grid = Grid::new(rows.len() as i32, columns as i32)
            .filter(|_| rows.iter().all(|row| row.0.len() == columns))
            .ok_or_else(|| de::Error::custom("the rows don't make a map"))?;
        Ok(Self { grid, slots: rows.into_iter().flat_map(|row| row.0).collect() })
    }
}
