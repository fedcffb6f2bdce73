//! Paints the small buttons in the bar across the top of the game.

use bevy::prelude::*;
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, rect_centred_on};

/// Paints a button smaller than its hotspot, so that it fits in the bar and a finger can still hit it.
pub fn paint(c: &mut Canvas, area: Rect, button: Button) {
    c.paint_button(rect_centred_on(area.center() - vec2(0.0, 2.0), area.width() - 4.0, 34.0), button).area =
        rect_centred_on(area.center(), area.width(), 44.0);
}
