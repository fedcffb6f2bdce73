//! Says where the map and the strip beneath it lie on the screen.

use bevy::prelude::*;
use faracre_rules::PlotId;
use faracre_rules::planet::{PLOT_SIDE, Spot};
use faracre_ui::{Canvas, Zoom, rect, rect_centred_on};

use crate::context::Scene;

/// The map's area is in the map's own units, which are those of the wide layout.
pub const MAP_AREA: Rect = rect(16.0, 60.0, 936.0, 520.0);

pub const PLOT_SIZE: f32 = 104.0;

pub fn map_zoom(c: &Canvas) -> Zoom {
    c.wide_or_compact(Zoom::default(), Zoom::from_point_pair(MAP_AREA.min, vec2(4.0, 46.0), 0.5))
}

/// Runs `paint` in the map's units, whatever the layout.
pub fn with_map_zoom(c: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
    c.with_zoom(map_zoom(c), paint);
}

pub fn strip_area(c: &Canvas) -> Rect {
    c.wide_or_compact(rect(16.0, 590.0, 936.0, 124.0), rect(4.0, 310.0, 836.0, 78.0))
}

/// Converts a spot on the planet to a point in the map's units.
pub fn spot_to_map_point(spot: Spot) -> Vec2 {
    MAP_AREA.min + vec2(spot.x as f32, spot.y as f32) * PLOT_SIZE / PLOT_SIDE as f32
}

pub fn plot_centre_on_map(plot: PlotId) -> Vec2 {
    spot_to_map_point(Spot::centre_of(plot))
}

pub fn plot_area(plot: PlotId) -> Rect {
    rect_centred_on(plot_centre_on_map(plot), PLOT_SIZE, PLOT_SIZE)
}

pub fn hovered_plot(c: &Canvas, scene: Scene) -> Option<PlotId> {
    let pointer = map_zoom(c).unzoom_point(c.devices.pointer?);
    scene.view.plots().find(|&plot| plot_area(plot).contains(pointer))
}
