//! Positions and areas on the map, and the surface at each.

use serde::{Deserialize, Serialize};

use super::plot::Plot;
use crate::grid::{Grid, PlotId};

/// The length of a plot's side in map units. Each classic walking speed divides it exactly.
pub const PLOT_SIDE: i32 = 6720;

/// A point on the map, in map units from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

/// A rectangle on the map, including its edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Spot,
    pub max: Spot,
}

/// Identifies a peak as number `index` among the `of` peaks on a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peak {
    pub plot: PlotId,
    pub index: u8,
    pub of: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Plain,
    Water,
    Peak,
}

impl Spot {
    #[inline]
    pub const fn centre_of(plot: PlotId) -> Self {
        Self { x: plot.column() * PLOT_SIDE + PLOT_SIDE / 2, y: plot.row() * PLOT_SIDE + PLOT_SIDE / 2 }
    }

    pub const fn mouth_of(plot: PlotId) -> Self {
        Self::centre_of(plot).moved(-PLOT_SIDE * 19 / 50, -PLOT_SIDE * 19 / 50)
    }

    #[inline]
    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    #[inline]
    #[expect(clippy::disallowed_types, reason = "the result is exact")]
    pub fn distance(self, other: Spot) -> i32 {
        let (x, y) = (i64::from(self.x - other.x), i64::from(self.y - other.y));
        // This is the exact whole-number root on every machine, and several times as fast as `isqrt`. IEEE 754 fixes how a
        // root is rounded, and the sum is far below the 2^52 at which that rounding could reach the next whole number.
        ((x * x + y * y) as f64).sqrt() as i32
    }
}

impl Grid {
    /// Returns the area of the whole map.
    #[inline]
    pub const fn area(self) -> Area {
        Area {
            min: Spot { x: 0, y: 0 },
            max: Spot { x: self.columns() * PLOT_SIDE - 1, y: self.rows() * PLOT_SIDE - 1 },
        }
    }

    /// A settler who walks into this area enters the street.
    #[inline]
    pub const fn town_area(self) -> Area {
        Area::around(Spot::centre_of(self.town()), PLOT_SIDE * 7 / 20, PLOT_SIDE * 7 / 20)
    }

    /// A spot off the map gives the nearest plot.
    #[inline]
    pub fn plot_at(self, spot: Spot) -> PlotId {
        let Spot { x, y } = self.area().nearest(spot);
        self.at(y / PLOT_SIDE, x / PLOT_SIDE).expect("the spot is on the map")
    }

    pub fn surface_at(self, spot: Spot, plots: &[Plot]) -> Surface {
        spot.uniform_area(self, plots).1
    }
}

impl Spot {
    /// Returns the surface here, and an area around this spot in which nothing changes for a walker. It is all on one
    /// plot and one surface, and all inside or all outside both the plot's middle and the town.
    pub(super) fn uniform_area(self, grid: Grid, plots: &[Plot]) -> (Area, Surface) {
        let plot = grid.plot_at(self);
        let corner = Spot::centre_of(plot).moved(-PLOT_SIDE / 2, -PLOT_SIDE / 2);
        let mut area = Area { min: corner, max: corner.moved(PLOT_SIDE - 1, PLOT_SIDE - 1) };
        // The town covers its plot's middle.
        area.keep_to_side_of(if plot.is_town() { grid.town_area() } else { Area::middle_of(plot) }, self);
        let slow = plots[plot].slow_ground(plot).find(|&(slow, _)| area.keep_to_side_of(slow, self));
        (area, slow.map_or(Surface::Plain, |(_, surface)| surface))
    }
}

impl Plot {
    /// Returns the areas of this plot that slow a walker, with its water before its peaks.
    pub fn slow_ground(self, id: PlotId) -> impl Iterator<Item = (Area, Surface)> {
        let water = match id.is_river() {
            true => (!id.is_town()).then(|| Area::water(id)),
            false => self.is_lake.then(|| Area::lake(id)),
        };
        let peaks = Peak::all_on_plot(id, self.peaks).map(|peak| (peak.area(), Surface::Peak));
        water.map(|area| (area, Surface::Water)).into_iter().chain(peaks)
    }
}

impl Area {
    #[inline]
    pub const fn around(centre: Spot, across: i32, down: i32) -> Self {
        Self { min: centre.moved(-across, -down), max: centre.moved(across, down) }
    }

    /// Returns the square in a plot's middle, half as wide as the plot, where a mule can be installed.
    pub const fn middle_of(plot: PlotId) -> Self {
        Self::around(Spot::centre_of(plot), PLOT_SIDE / 4, PLOT_SIDE / 4)
    }

    /// Returns the part of a river plot that is water.
    pub const fn water(plot: PlotId) -> Self {
        Self::around(Spot::centre_of(plot), PLOT_SIDE * 3 / 10, PLOT_SIDE / 2)
    }

    /// Returns the part of a lake plot that is water, which leaves a shore all round.
    pub const fn lake(plot: PlotId) -> Self {
        Self::around(Spot::centre_of(plot), PLOT_SIDE * 2 / 5, PLOT_SIDE * 2 / 5)
    }

    /// Returns the area where a plot's tunnel opens. It is in the north-west corner, clear of the middle and the
    /// peaks.
    pub const fn mouth(plot: PlotId) -> Self {
        Self::around(Spot::mouth_of(plot), PLOT_SIDE * 23 / 200, PLOT_SIDE * 23 / 200)
    }

    /// Shrinks this area around `spot` until it is all inside `other` or all outside it. Returns true if it is inside.
    #[inline]
    fn keep_to_side_of(&mut self, other: Area, spot: Spot) -> bool {
        let Self { min, max } = self;
        match () {
            _ if spot.x < other.min.x => max.x = max.x.min(other.min.x - 1),
            _ if spot.x > other.max.x => min.x = min.x.max(other.max.x + 1),
            _ if spot.y < other.min.y => max.y = max.y.min(other.min.y - 1),
            _ if spot.y > other.max.y => min.y = min.y.max(other.max.y + 1),
            _ => {
                (*min, *max) = (other.nearest(*min), other.nearest(*max));
                return true;
            }
        }
        false
    }

    pub const fn grown(self, by: i32) -> Self {
        Self { min: self.min.moved(-by, -by), max: self.max.moved(by, by) }
    }

    #[inline]
    pub fn contains(self, spot: Spot) -> bool {
        (self.min.x..=self.max.x).contains(&spot.x) && (self.min.y..=self.max.y).contains(&spot.y)
    }

    #[inline]
    pub fn nearest(self, spot: Spot) -> Spot {
        Spot { x: spot.x.clamp(self.min.x, self.max.x), y: spot.y.clamp(self.min.y, self.max.y) }
    }
}

impl Peak {
    /// Returns the peaks of a plot that has `count` of them, from back to front.
    pub fn all_on_plot(plot: PlotId, count: u8) -> impl Iterator<Item = Peak> {
        (0..count).map(move |index| Peak { plot, index, of: count })
    }

    pub fn spot(self) -> Spot {
        let (x, y) = match (self.of, self.index) {
            (1, _) => (0, 0),
            (2, 0) => (15, -11),
            (2, _) => (-17, 13),
            (_, 0) => (0, -16),
            (_, 1) => (-21, 15),
            _ => (21, 17),
        };
        Spot::centre_of(self.plot).moved(x * PLOT_SIDE / 100, y * PLOT_SIDE / 100)
    }

    #[inline]
    pub fn area(self) -> Area {
        Area::around(self.spot(), PLOT_SIDE / 5, PLOT_SIDE / 6)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_uniform_area_holds_its_spot_and_one_surface() {
        let [dry, river] = [3, 4].map(|column| Grid::STANDARD.at(1, column).unwrap());
        let plots = (0..=3).map(|peaks| (dry, Plot { peaks, ..Plot::default() }));
        for (id, plot) in
            plots.chain([(dry, Plot { is_lake: true, ..Plot::default() }), (river, Plot::default())])
        {
            let plainly = |spot| {
                let under = plot.slow_ground(id).find(|(area, _)| area.contains(spot));
                under.map_or(Surface::Plain, |(_, surface)| surface)
            };
            let offsets = (-PLOT_SIDE / 2..PLOT_SIDE / 2).step_by(160);
            let spots: Vec<_> = offsets
                .clone()
                .flat_map(|x| offsets.clone().map(move |y| Spot::centre_of(id).moved(x, y)))
                .collect();
            for &spot in &spots {
                let (area, surface) = spot.uniform_area(id.grid(), &[plot; Grid::MAX_PLOTS]);
                assert!(
                    area.contains(spot) && [area.min, area.max].map(|end| id.grid().plot_at(end)) == [id; 2]
                );
                assert!(spots.iter().all(|&other| plainly(area.nearest(other)) == surface), "{spot:?}");
            }
        }
    }
}
