//! Says where the map and the strip beneath it lie on the screen.

use bevy::prelude::*;
use faracre_rules::PlotId;
use faracre_rules::planet::{PLOT, Spot};
use faracre_ui::{Canvas, Zoom, around, rect};

use crate::context::Scene;

/// The map's area is in the map's own units, which are those of the wide layout.
pub const MAP: Rect = rect(16.0, 60.0, 936.0, 520.0);

pub const PLOT_SIZE: f32 = 104.0;

pub fn map_zoom(c: &Canvas) -> Zoom {
    c.by_layout(Zoom::default(), Zoom::mapping(MAP.min, vec2(4.0, 46.0), 0.5))
}

/// Runs `paint` in the map's units, whatever the layout.
pub fn on_the_map(c: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
    c.zoomed(map_zoom(c), paint);
}

pub fn strip_area(c: &Canvas) -> Rect {
    c.by_layout(rect(16.0, 590.0, 936.0, 124.0), rect(4.0, 310.0, 836.0, 78.0))
}

/// Converts a spot on the planet to a point in the map's units.
pub fn on_map(spot: Spot) -> Vec2 {
    MAP.min + vec2(spot.x as f32, spot.y as f32) * PLOT_SIZE / PLOT as f32
}

pub fn centre_of(plot: PlotId) -> Vec2 {
    on_map(Spot::centre_of(plot))
}

pub fn area_of(plot: PlotId) -> Rect {
    around(centre_of(plot), PLOT_SIZE, PLOT_SIZE)
}

pub fn hovered_plot(c: &Canvas, scene: Scene) -> Option<PlotId> {
    let pointer = map_zoom(c).unapply(c.devices.pointer?);
    scene.view.plots().find(|&plot| area_of(plot).contains(pointer))
}
