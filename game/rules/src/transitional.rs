//! TRANSITIONAL: the old forms, which all mean four seats and the standard map. Delete this file with its last user.

use std::str::FromStr;

use crate::economy::Land;
use crate::planet::{Area, Map, MapError, Mask, MaskError, PerPlot, Place, Spot, Surface, Zone};
use crate::{Grid, NoSuchPlot, PerSeat, Plot, PlotId, Seat, SeatCount, Settler, Setup};

impl Seat {
    pub const COUNT: i32 = 4;
    pub const ALL: [Seat; 4] = *SeatCount::STANDARD.as_slice().first_chunk().unwrap();
}

impl<T> PerSeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self::new(SeatCount::STANDARD, value)
    }
}

impl<T: Default> Default for PerSeat<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T: Default> PerPlot<T> {
    pub fn from_fn(value: impl FnMut(PlotId) -> T) -> Self {
        Self::new(Grid::STANDARD, value)
    }
}

impl<T: Default> Default for PerPlot<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl Default for Land {
    fn default() -> Self {
        Self::empty(Grid::STANDARD)
    }
}

impl PlotId {
    pub const TOWN: Self = Grid::STANDARD.town();

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Grid::STANDARD.plots()
    }

    pub fn at(row: i32, column: i32) -> Option<Self> {
        Grid::STANDARD.at(row, column)
    }
}

impl TryFrom<u8> for PlotId {
    type Error = NoSuchPlot;
    fn try_from(number: u8) -> Result<Self, NoSuchPlot> {
        Grid::STANDARD.plot(number.into()).ok_or(NoSuchPlot(number))
    }
}

impl Area {
    pub const MAP: Self = Grid::STANDARD.area();
    pub const TOWN: Self = Grid::STANDARD.town_area();
}

impl Spot {
    pub fn plot(self) -> PlotId {
        Grid::STANDARD.plot_at(self)
    }

    pub fn surface(self, plots: impl Fn(PlotId) -> Plot) -> Surface {
        Grid::STANDARD.surface_at(self, plots)
    }
}

impl Place {
    pub fn zone(self) -> Option<Zone> {
        Grid::STANDARD.zone_at(self)
    }

    pub fn outside_exit(side: i32) -> Spot {
        Grid::STANDARD.outside_exit(side)
    }
}

impl Setup {
    pub fn bots() -> Self {
        Self { settlers: PerSeat::from_fn(Settler::bot_at) }
    }
}

impl FromStr for Map {
    type Err = MapError;
    fn from_str(text: &str) -> Result<Self, MapError> {
        Self::parse(text, Grid::STANDARD)
    }
}

impl FromStr for Mask {
    type Err = MaskError;
    fn from_str(text: &str) -> Result<Self, MaskError> {
        Self::parse(text, Grid::STANDARD)
    }
}
