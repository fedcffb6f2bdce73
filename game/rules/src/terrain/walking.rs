//! Where a settler can be, which way they head, and how fast each surface lets them walk.

use serde::{Deserialize, Serialize};

use super::ground::{PLOT_SIDE, Spot, Surface};
use super::street::Shop;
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
