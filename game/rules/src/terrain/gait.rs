//! Works out a walk, one straight leg at a time. The systems, the prediction and the autopilot share this code, so a
//! route takes as long as planned.

use super::ground::{Area, Spot, Surface};
use super::plot::Plot;
use super::street::{SHOP_WIDTH, STREET_END, Shop};
use super::walking::{Heading, Place};
use crate::grid::Grid;
use crate::ruleset::Rules;
use crate::units::Ticks;

/// How a settler with one heading moves.
pub struct Gait<'a> {
    rules: &'a Rules,
    grid: Grid,
    heading: Heading,
    may_leave_town: bool,
    /// The stride on each surface is worked out when the settler first steps on it.
    strides: [Option<(i32, i32)>; 3],
}

/// A part of a walk in which every stride is the same. Only its last stride can reach another plot, surface or zone,
/// the town's gate, or the edge of the map.
#[derive(Clone, Copy)]
pub struct Leg {
    from: Place,
    /// The settler moves this far east and south in each tick.
    pub stride: (i32, i32),
    pub ticks: Ticks,
}

/// Counts the strides that stay within `min..=max` along one axis.
fn strides_within(from: i32, stride: i32, min: i32, max: i32) -> Ticks {
    match stride {
        0 => Ticks::NEVER,
        1.. => Ticks(((max - from) / stride).max(0).into()),
        _ => Ticks(((min - from) / stride).max(0).into()),
    }
}

impl<'a> Gait<'a> {
    /// `may_leave_town` is false while the settler leads a mule with no outfit.
    #[inline]
    pub fn new(rules: &'a Rules, heading: Heading, may_leave_town: bool) -> Self {
        Self { rules, grid: rules.grid(), heading, may_leave_town, strides: [None; 3] }
    }

    pub fn street_speed(rules: &Rules) -> i32 {
        SHOP_WIDTH / rules.walking.shop_ticks
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub fn leg_from(&mut self, from: Place, plots: &[Plot]) -> Leg {
        let (stride, steady) = match from {
            Place::Street(position) => {
                let stride = i32::from(self.heading.x.signum()) * Self::street_speed(self.rules);
                let (west, east) = Shop::stretch_of_street_at(position);
                (
                    (stride, 0),
                    strides_within(position, stride, west.max(1 - STREET_END), east.min(STREET_END - 1)),
                )
            }
            Place::Map(spot) => {
                let (Area { min, max }, surface) = spot.uniform_area(self.grid, plots);
                let (x, y) = self.strides[surface as usize].unwrap_or_else(|| self.stride_on(surface));
                self.strides[surface as usize] = Some((x, y));
                ((x, y), strides_within(spot.x, x, min.x, max.x).min(strides_within(spot.y, y, min.y, max.y)))
            }
        };
        Leg { from, stride, ticks: steady + Ticks::ONE }
    }

    fn stride_on(&self, surface: Surface) -> (i32, i32) {
        const PRECISION: i32 = 1024;
        let (x, y) = (i32::from(self.heading.x) * PRECISION, i32::from(self.heading.y) * PRECISION);
        let (length, speed) = (
            i64::from(Spot { x, y }.distance(Spot { x: 0, y: 0 }).max(1)),
            i64::from(surface.speed(self.rules)),
        );
        let rounded = |part: i64| ((2 * part * speed + part.signum() * length) / (2 * length)) as i32;
        (rounded(x.into()), rounded(y.into()))
    }

    /// Returns where the settler is after some of a leg's ticks, or all of them.
    #[inline]
    pub fn place_after(&self, leg: Leg, ticks: Ticks) -> Place {
        // Only a leg with no stride can be longer than 32 bits hold, and then the product is zero.
        let [x, y] = [leg.stride.0, leg.stride.1].map(|stride| (i64::from(stride) * ticks.0) as i32);
        match leg.from {
            Place::Street(position) => {
                let position = (position + x).clamp(-STREET_END, STREET_END);
                let leaves = self.may_leave_town && x != 0 && position.abs() == STREET_END;
                if leaves { Place::Map(self.grid.outside_exit(position)) } else { Place::Street(position) }
            }
            Place::Map(spot) => {
                let (Spot { x, y }, map, wraps) =
                    (spot.moved(x, y), self.grid.area(), self.rules.planet.wrap);
                // A settler who wraps round lands exactly on the far edge, so that no spot there is overshot both
                // ways.
                let x = match x {
                    ..0 if wraps => map.max.x,
                    _ if wraps && x > map.max.x => 0,
                    _ => x,
                };
                let spot = map.nearest(Spot { x, y });
                if self.grid.town_area().contains(spot) { Place::MID_STREET } else { Place::Map(spot) }
            }
        }
    }
}
