//! Says where things lie in the auction hall. The hall's units are those of the wide layout.

use bevy::prelude::*;
use faracre_rules::{Money, Scale, Seat};
use faracre_ui::{Canvas, Zoom};

pub const FLOOR_LEFT_X: f32 = 296.0;

pub const FLOOR_RIGHT_X: f32 = 1094.0;

/// `HIGHEST_PRICE_Y` and `LOWEST_PRICE_Y` are the y coordinates of the scale's highest and lowest prices.
pub const HIGHEST_PRICE_Y: f32 = 190.0;

pub const LOWEST_PRICE_Y: f32 = 470.0;

/// The lanes end at this y coordinate.
pub const LANE_BOTTOM_Y: f32 = 566.0;

/// Returns the mapping from the hall's units to the screen's.
pub fn hall_zoom(c: &Canvas) -> Zoom {
    c.wide_or_compact(Zoom::default(), Zoom::from_point_pair(vec2(214.0, 54.0), vec2(170.0, 44.0), 0.55))
}

/// Returns the x coordinate of the middle of a seat's lane.
pub fn lane_centre_x(seat: Seat) -> f32 {
    394.0 + 196.0 * seat.index() as f32
}

/// Returns a price's y coordinate. Steps below the scale are squeezed, to keep waiting buyers clear of the cards.
pub fn price_y(scale: Scale, price: Money) -> f32 {
    let steps = (price - scale.low).0 as f32 / scale.step.0 as f32;
    LOWEST_PRICE_Y
        - if steps < 0.0 {
            steps * 18.0 / scale.buyers_below as f32
        } else {
            steps * (LOWEST_PRICE_Y - HIGHEST_PRICE_Y) / scale.steps as f32
        }
}
