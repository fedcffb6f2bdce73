//! Says where things lie on the auction floor, whatever its size.

use bevy::prelude::*;
use faracre_rules::{Money, Scale, Seat};
use faracre_ui::layout::{SplitRect, rect};

#[derive(Clone, Copy)]
pub struct FloorGeometry {
    /// The prices are written in this strip, to the left of the lanes.
    pub gutter: Rect,
    pub lanes: Rect,
    pub lane_width: f32,
    /// Settlers are drawn at this scale.
    pub figure_scale: f32,
    pub highest_price_y: f32,
    pub lowest_price_y: f32,
}

impl FloorGeometry {
    pub fn new(mut area: Rect, gutter_width: f32, seats: usize) -> Self {
        let gutter = area.cut_left(gutter_width, 0.0);
        let lane_width = area.width() / seats as f32;
        let figure_scale =
            ((lane_width / 130.0).min(area.height() / 640.0).clamp(0.26, 0.62) * 50.0).round() / 50.0;
        // A seller stands above their price and a buyer below theirs, so the scale leaves room at both ends.
        let headroom = if area.height() >= 340.0 { 104.0 } else { 50.0 };
        let (above, below) = (14.0 + headroom * figure_scale, 26.0 + 104.0 * figure_scale);
        let (highest_price_y, lowest_price_y) =
            (area.min.y + above, (area.max.y - below).max(area.min.y + above + 20.0));
        Self { gutter, lanes: area, lane_width, figure_scale, highest_price_y, lowest_price_y }
    }

    pub fn lane(self, seat: Seat) -> Rect {
        rect(
            self.lanes.min.x + self.lane_width * seat.index() as f32,
            self.lanes.min.y,
            self.lane_width,
            self.lanes.height(),
        )
    }

    pub fn lane_centre_x(self, seat: Seat) -> f32 {
        self.lane(seat).center().x
    }

    /// Returns a price's y coordinate. Steps below the scale are squeezed, to keep waiting buyers clear of the cards.
    pub fn price_y(self, scale: Scale, price: Money) -> f32 {
        let steps = (price - scale.low).0 as f32 / scale.step.0 as f32;
        let rise = match steps < 0.0 {
            true => steps * 14.0 / scale.buyers_below as f32,
            false => steps * (self.lowest_price_y - self.highest_price_y) / scale.steps as f32,
        };
        (self.lowest_price_y - rise).max(self.lanes.min.y + 10.0)
    }
}
