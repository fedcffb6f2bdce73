//! The size of a map, and the identity of a plot on it.

use std::fmt;
use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::seat::SeatCount;

/// The size of a map. The river runs down its middle column, and the town stands in the river's middle row.
/// Where there are two middles, they take the eastern column and the southern row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid {
    rows: u8,
    columns: u8,
}

/// A plot of a map. It knows its map's size, so it can tell its own row, column and neighbours.
/// Plots are numbered and ordered in reading order, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlotId {
    number: u8,
    /// This follows from the number, but the bots ask for it too often to divide each time.
    column: u8,
    grid: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no plot {0}")]
pub struct NoSuchPlot(pub u8);

impl Grid {
    pub const STANDARD: Self = Self { rows: 5, columns: 9 };
    pub const ROWS: RangeInclusive<i32> = 3..=9;
    pub const COLUMNS: RangeInclusive<i32> = 5..=15;
    pub const MAX_PLOTS: usize = (*Self::ROWS.end() * *Self::COLUMNS.end()) as usize;

    #[inline]
    pub fn new(rows: i32, columns: i32) -> Option<Self> {
        let fits = Self::ROWS.contains(&rows) && Self::COLUMNS.contains(&columns);
        fits.then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// Returns the size that a rule file gets if it gives none. Stored games depend on these sizes.
    #[inline]
    pub const fn for_seats(seats: SeatCount) -> Self {
        let (rows, columns) = match seats.get() {
            2 => (5, 5),
            3 => (5, 7),
            4 => (5, 9),
            5 => (5, 11),
            6 => (7, 9),
            7 => (7, 11),
            _ => (7, 13),
        };
        Self { rows, columns }
    }

    #[inline]
    pub const fn rows(self) -> i32 {
        self.rows as i32
    }

    #[inline]
    pub const fn columns(self) -> i32 {
        self.columns as i32
    }

    /// The count includes the town.
    #[inline]
    pub const fn plot_count(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    #[inline]
    pub fn plots(self) -> impl DoubleEndedIterator<Item = PlotId> + ExactSizeIterator + Clone {
        (0..self.plot_count() as u8).map(move |number| PlotId::new(self, number))
    }

    pub(crate) fn plots_off_river(self) -> impl Iterator<Item = PlotId> + Clone {
        self.plots().filter(|plot| !plot.is_river())
    }

    #[inline]
    pub const fn town(self) -> PlotId {
        let column = self.columns / 2;
        PlotId { number: self.rows / 2 * self.columns + column, column, grid: self }
    }

    #[inline]
    pub const fn river_column(self) -> i32 {
        self.columns() / 2
    }

    /// A map can be mirrored only if the river leaves as many columns on one bank as on the other.
    pub(crate) const fn has_equal_banks(self) -> bool {
        self.columns % 2 == 1
    }

    #[inline]
    pub fn at(self, row: i32, column: i32) -> Option<PlotId> {
        let is_on_map = (0..self.rows()).contains(&row) && (0..self.columns()).contains(&column);
        is_on_map.then(|| PlotId {
            number: (row * self.columns() + column) as u8,
            column: column as u8,
            grid: self,
        })
    }

    #[inline]
    pub fn plot(self, number: usize) -> Option<PlotId> {
        (number < self.plot_count()).then(|| PlotId::new(self, number as u8))
    }

    /// Returns false for a plot of a map of another size, which only a damaged file or a bad peer could name.
    #[inline]
    pub fn contains(self, plot: PlotId) -> bool {
        plot.grid == self
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} rows of {}", self.rows, self.columns)
    }
}

impl PlotId {
    #[inline]
    const fn new(grid: Grid, number: u8) -> Self {
        Self { number, column: number % grid.columns, grid }
    }

    #[inline]
    pub const fn grid(self) -> Grid {
        self.grid
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.number as usize
    }

    #[inline]
    pub const fn row(self) -> i32 {
        (self.number / self.grid.columns) as i32
    }

    #[inline]
    pub const fn column(self) -> i32 {
        self.column as i32
    }

    #[inline]
    pub const fn is_town(self) -> bool {
        self.number == self.grid.town().number
    }

    /// The town counts too, since it stands on the river.
    #[inline]
    pub const fn is_river(self) -> bool {
        self.column() == self.grid.river_column()
    }

    pub(crate) fn is_east_of_river(self) -> bool {
        self.column() > self.grid.river_column()
    }

    /// Returns the plot in the same row that is as far from the other side of the map.
    pub(crate) fn mirror_image(self) -> Self {
        let number = (self.row() + 1) * self.grid.columns() - 1 - self.column();
        Self::new(self.grid, number as u8)
    }

    /// Returns the Manhattan distance, without crossing the map's edge.
    #[inline]
    pub fn steps_to(self, other: Self) -> i32 {
        self.steps_on_planet(false, other)
    }

    pub(crate) fn steps_to_town(self) -> i32 {
        self.steps_to(self.grid.town())
    }

    /// Returns the Manhattan distance on a planet whose east edge joins its west if `wraps` is set.
    #[inline]
    pub(crate) fn steps_on_planet(self, wraps: bool, other: Self) -> i32 {
        let (rows, columns) = self.rows_and_columns_to(wraps, other);
        rows + columns
    }

    #[inline]
    pub(crate) fn rows_and_columns_to(self, wraps: bool, other: Self) -> (i32, i32) {
        let columns = (self.column() - other.column()).abs();
        let columns = if wraps { columns.min(self.grid.columns() - columns) } else { columns };
        ((self.row() - other.row()).abs(), columns)
    }

    #[inline]
    pub fn shifted(self, rows: i32, columns: i32) -> Option<Self> {
        self.grid.at(self.row() + rows, self.column() + columns)
    }

    /// Returns the plots that share a side with this one, without crossing the map's edge.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        self.neighbours_with_wrap(false)
    }

    /// The order is north, west, east, south. Draws pick among neighbours by position, so it must not change.
    #[inline]
    pub(crate) fn neighbours_with_wrap(self, wraps: bool) -> impl Iterator<Item = Self> {
        let Self { number, column, grid } = self;
        let (width, last) = (grid.columns, grid.columns - 1);
        let in_row = |column: u8| Self { number: number - self.column + column, column, grid };
        let north = number.checked_sub(width).map(|number| Self { number, ..self });
        let west = if column > 0 { Some(in_row(column - 1)) } else { wraps.then(|| in_row(last)) };
        let east = if column < last { Some(in_row(column + 1)) } else { wraps.then(|| in_row(0)) };
        let south = (usize::from(number + width) < grid.plot_count())
            .then_some(Self { number: number + width, ..self });
        north.into_iter().chain(west).chain(east).chain(south)
    }
}

impl From<PlotId> for u8 {
    #[inline]
    fn from(plot: PlotId) -> u8 {
        plot.number
    }
}

impl fmt::Debug for PlotId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("PlotId").field(&self.number).finish()
    }
}

/// Text formats get the number alone. Binary formats get the map's size too, in a high byte that is 0 for the
/// standard map, so that bincode writes a plot of the standard map as the one byte that stored files hold.
impl Serialize for PlotId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Grid { rows, columns } = self.grid;
        let omits_size = serializer.is_human_readable() || self.grid == Grid::STANDARD;
        let size = if omits_size { 0 } else { rows << 4 | columns };
        serializer.serialize_u16(u16::from_be_bytes([size, self.number]))
    }
}

/// A bare number is read as a plot of the standard map. To read text about another map, use [`Grid::plot`].
impl<'de> Deserialize<'de> for PlotId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [size, number] = u16::deserialize(deserializer)?.to_be_bytes();
        let grid = match size {
            0 => Some(Grid::STANDARD),
            _ => Grid::new((size >> 4).into(), (size & 0xf).into()),
        };
        grid.and_then(|grid| grid.plot(number.into())).ok_or_else(|| de::Error::custom(NoSuchPlot(number)))
    }
}

impl<T> Index<PlotId> for [T] {
    type Output = T;
    #[inline]
    fn index(&self, plot: PlotId) -> &T {
        &self[plot.index()]
    }
}

impl<T> IndexMut<PlotId> for [T] {
    #[inline]
    fn index_mut(&mut self, plot: PlotId) -> &mut T {
        &mut self[plot.index()]
    }
}
