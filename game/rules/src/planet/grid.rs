//! The 45 plots.

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub const ROWS: i32 = 5;
pub const COLUMNS: i32 = 9;
const COUNT: usize = (ROWS * COLUMNS) as usize;

/// A plot's number, 0 to 44 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct PlotId(u8);

impl PlotId {
    pub const TOWN: Self = Self(22);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..COUNT as u8).map(Self)
    }

    pub fn at(row: i32, column: i32) -> Option<Self> {
        let on_map = (0..ROWS).contains(&row) && (0..COLUMNS).contains(&column);
        on_map.then(|| Self((row * COLUMNS + column) as u8))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> i32 {
        self.0 as i32 / COLUMNS
    }

    pub const fn column(self) -> i32 {
        self.0 as i32 % COLUMNS
    }

    /// True for the town too, which stands on the river.
    pub const fn is_river(self) -> bool {
        self.column() == Self::TOWN.column()
    }

    /// Manhattan distance, never across the edge.
    pub fn steps_to(self, other: Self) -> i32 {
        self.steps_on(false, other)
    }

    pub(crate) fn steps_on(self, wraps: bool, other: Self) -> i32 {
        let (rows, columns) = self.gap_on(wraps, other);
        rows + columns
    }

    /// How many rows and columns apart.
    pub(crate) fn gap_on(self, wraps: bool, other: Self) -> (i32, i32) {
        let columns = (self.column() - other.column()).abs();
        ((self.row() - other.row()).abs(), if wraps { columns.min(COLUMNS - columns) } else { columns })
    }

    /// The plots off the river.
    pub(crate) fn dry() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|plot| !plot.is_river())
    }

    pub(crate) fn is_east(self) -> bool {
        self.column() > Self::TOWN.column()
    }

    /// Its reflection in the river.
    pub(crate) fn opposite(self) -> Self {
        Self((self.row() * COLUMNS + COLUMNS - 1 - self.column()) as u8)
    }

    pub fn shifted(self, rows: i32, columns: i32) -> Option<Self> {
        Self::at(self.row() + rows, self.column() + columns)
    }

    /// Adjacent plots, neither diagonally nor across the edge.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        self.neighbours_on(false)
    }

    pub(crate) fn neighbours_on(self, wraps: bool) -> impl Iterator<Item = Self> {
        static ADJACENT: LazyLock<[PerPlot<Vec<PlotId>>; 2]> = LazyLock::new(|| {
            [false, true].map(|wraps| {
                PerPlot::from_fn(|plot| {
                    let beside =
                        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(|(rows, columns)| {
                            let column = plot.column() + columns;
                            PlotId::at(
                                plot.row() + rows,
                                if wraps { column.rem_euclid(COLUMNS) } else { column },
                            )
                        });
                    beside.collect()
                })
            })
        });
        ADJACENT[usize::from(wraps)][self].iter().copied()
    }
}

impl TryFrom<u8> for PlotId {
    type Error = String;
    fn try_from(number: u8) -> Result<Self, String> {
        if usize::from(number) < COUNT { Ok(Self(number)) } else { Err(format!("there is no plot {number}")) }
    }
}

impl From<PlotId> for u8 {
    fn from(plot: PlotId) -> u8 {
        plot.0
    }
}

/// A value for each plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerPlot<T>([[T; COLUMNS as usize]; ROWS as usize]);

impl<T> PerPlot<T> {
    pub fn from_fn(mut value: impl FnMut(PlotId) -> T) -> Self {
        let number = |row: usize, column: usize| PlotId((row * COLUMNS as usize + column) as u8);
        Self(std::array::from_fn(|row| std::array::from_fn(|column| value(number(row, column)))))
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        self.0.as_flattened()
    }
}

impl<T: Copy> PerPlot<T> {
    /// The west bank, and its reflection on the east.
    pub(crate) fn mirrored(&self) -> Self {
        Self::from_fn(|plot| self[if plot.is_east() { plot.opposite() } else { plot }])
    }
}

impl<T: Default> Default for PerPlot<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<PlotId> for PerPlot<T> {
    type Output = T;
    fn index(&self, plot: PlotId) -> &T {
        &self.values()[plot.index()]
    }
}

impl<T> IndexMut<PlotId> for PerPlot<T> {
    fn index_mut(&mut self, plot: PlotId) -> &mut T {
        &mut self.0.as_flattened_mut()[plot.index()]
    }
}
