//! Where things lie in the auction hall, in the hall's own units, which are the wide board's.

use bevy::prelude::*;
use faracre_rules::{Money, Scale, Seat};
use faracre_ui::{Canvas, Zoom};

pub const LEFT: f32 = 296.0;

pub const RIGHT: f32 = 1094.0;

/// The heights of the store's two lines.
pub const TOP: f32 = 190.0;

pub const BOTTOM: f32 = 470.0;

pub const FOOT: f32 = 566.0;

pub fn zoom(c: &Canvas) -> Zoom {
    c.by_layout(Zoom::default(), Zoom::mapping(vec2(214.0, 54.0), vec2(170.0, 44.0), 0.55))
}

pub fn lane(seat: Seat) -> f32 {
    394.0 + 196.0 * seat.index() as f32
}

/// The steps under the scale are squeezed, to keep waiting buyers clear of the cards.
pub fn height_of(scale: Scale, price: Money) -> f32 {
    let steps = (price - scale.low).0 as f32 / scale.step.0 as f32;
    BOTTOM
        - if steps < 0.0 {
            steps * 18.0 / scale.buyers_below as f32
        } else {
            steps * (BOTTOM - TOP) / scale.steps as f32
        }
}
