//! Paints the markers that point at a plot.

use bevy::prelude::*;
use faracre_rules::{PlotId, Seat};
use faracre_ui::Canvas;
use faracre_ui::motion::sine_wave;

use crate::badges::PaintBadges;
use crate::context::Scene;

/// Paints pulsing brackets round a plot.
pub fn paint_selection_brackets(c: &mut Canvas, scene: Scene, plot: PlotId) {
    let (at, pulse) = (
        c.tween("brackets", scene.map.centre_of(plot), 0.1),
        1.0 + 0.025 * sine_wave(c.animation_seconds(), 1.2),
    );
    c.picture("icon/glow", at).raster_scale(0.7).alpha(0.5);
    c.picture("map/target", at).stretch_evenly(pulse);
}

pub fn paint_pin(c: &mut Canvas, seat: Seat, tip: Vec2) {
    let tip = tip + vec2(0.0, 3.0 * sine_wave(c.animation_seconds(), 1.0));
    c.picture("map/pin", tip);
    c.paint_seat_badge(seat, tip - vec2(0.0, 36.0), 16.0);
}
