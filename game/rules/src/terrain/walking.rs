//! Works out each tick of a walk. The systems and the autopilot share this code, so a route takes as long as planned.

use serde::{Deserialize, Serialize};

use super::ground::{Area, PLOT_SIDE, Spot, Surface};
use super::plot::Plot;
use super::street::{SHOP_WIDTH, STREET_END, Shop};
use crate::grid::{Grid, PlotId};
use crate::ruleset::Rules;

/// A direction to walk in, whose length doesn't matter. East and south are positive, and zero means standing still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    pub x: i8,
    pub y: i8,
}

impl Heading {
    pub const STILL: Self = Self { x: 0, y: 0 };

    pub fn along(x: i32, y: i32) -> Self {
        let longest = x.abs().max(y.abs()).max(1);
        Self { x: (x * 127 / longest) as i8, y: (y * 127 / longest) as i8 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Street(i32),
    Map(Spot),
}

/// A place where a player's press does something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    Door(Shop),
    Middle(PlotId),
    /// A tunnel's mouth. [`Grid::zone_at`] never returns one, since a grid doesn't know where the tunnels are.
    Mouth(PlotId),
}

impl Default for Place {
    fn default() -> Self {
        Self::MID_STREET
    }
}

impl Place {
    pub const MID_STREET: Self = Self::Street(0);

    pub fn is_in_town(self) -> bool {
        matches!(self, Place::Street(_))
    }
}

impl Grid {
    /// Returns the spot where a settler comes out of the town's west exit (if `side` is negative) or its east exit.
    pub fn outside_exit(self, side: i32) -> Spot {
        let x = if side < 0 { self.town_area().min.x - 1 } else { self.town_area().max.x + 1 };
        Spot { x, y: Spot::centre_of(self.town()).y }
    }

    #[inline]
    pub fn zone_at(self, place: Place) -> Option<Zone> {
        match place {
            Place::Street(position) => Shop::with_door_at(position).map(Zone::Door),
            Place::Map(spot) => {
                let is_central = |along: i32| (along % PLOT_SIDE - PLOT_SIDE / 2).abs() <= PLOT_SIDE / 4;
                let is_in_middle = is_central(spot.x) && is_central(spot.y);
                is_in_middle
                    .then(|| self.at(spot.y / PLOT_SIDE, spot.x / PLOT_SIDE))
                    .flatten()
                    .map(Zone::Middle)
            }
        }
    }
}

impl Surface {
    pub const ALL: [Surface; 3] = [Surface::Plain, Surface::Water, Surface::Peak];

    /// Returns the walking speed on this surface, in map units per tick.
    pub fn speed(self, rules: &Rules) -> i32 {
        let [parts, of] = match self {
            Surface::Plain => [1, 1],
            Surface::Water => rules.walking.water_speed,
            Surface::Peak => rules.walking.peak_speed,
        };
        (PLOT_SIDE * parts / (of * rules.walking.plot_ticks)).max(2)
    }
}

/// The distance that a settler with one heading moves in a tick, on each surface and in the street.
#[derive(Clone, Copy)]
pub struct Gait {
    street: i32,
    map: [(i32, i32); 3],
    wraps: bool,
    grid: Grid,
    town_area: Area,
}

impl Gait {
    pub fn new(rules: &Rules, heading: Heading) -> Self {
        const PRECISION: i64 = 1024;
        let (x, y) = (i64::from(heading.x) * PRECISION, i64::from(heading.y) * PRECISION);
        let length = (x * x + y * y).isqrt().max(1);
        let map = Surface::ALL.map(|surface| {
            let speed = i64::from(surface.speed(rules));
            let rounded = |part: i64| ((2 * part * speed + part.signum() * length) / (2 * length)) as i32;
            (rounded(x), rounded(y))
        });
        Self {
            street: i32::from(heading.x.signum()) * Self::street_speed(rules),
            map,
            wraps: rules.planet.wrap,
            grid: rules.grid(),
            town_area: rules.grid().town_area(),
        }
    }

    pub fn street_speed(rules: &Rules) -> i32 {
        SHOP_WIDTH / rules.walking.shop_ticks
    }

    /// Yields the settler's place after each tick, without end. `may_leave` is false while they lead a mule with no
    /// outfit, which may not leave town.
    pub fn strides(
        self,
        mut place: Place,
        may_leave: bool,
        plots: impl Fn(PlotId) -> Plot,
    ) -> impl Iterator<Item = Place> {
        let mut patch: Option<(Area, Surface)> = None;
        std::iter::repeat_with(move || {
            place = self.place_after_one_tick(place, may_leave, |spot| {
                patch.take_if(|(area, _)| !area.contains(spot));
                patch.get_or_insert_with(|| spot.area_of_same_surface(self.grid, &plots)).1
            });
            place
        })
    }

    #[inline]
    fn place_after_one_tick(
        &self,
        place: Place,
        may_leave: bool,
        underfoot: impl FnOnce(Spot) -> Surface,
    ) -> Place {
        match place {
            Place::Street(position) => {
                let position = (position + self.street).clamp(-STREET_END, STREET_END);
                let leaves = may_leave && self.street != 0 && position.abs() == STREET_END;
                if leaves { Place::Map(self.grid.outside_exit(position)) } else { Place::Street(position) }
            }
            Place::Map(spot) => {
                let (x, y) = self.map[underfoot(spot) as usize];
                let Spot { x, y } = spot.moved(x, y);
                // A settler who wraps round lands exactly on the far edge, so that no spot there is overshot both
                // ways.
                let map = self.grid.area();
                let x = match x {
                    ..0 if self.wraps => map.max.x,
                    _ if self.wraps && x > map.max.x => 0,
                    _ => x,
                };
                let spot = map.nearest(Spot { x, y });
                if self.town_area.contains(spot) { Place::MID_STREET } else { Place::Map(spot) }
            }
        }
    }
}
