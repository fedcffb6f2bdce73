//! Says where things lie on the map, in the map's own units, and which pictures show its ground.

use bevy::prelude::*;
use faracre_rules::planet::{Grid, PLOT_SIDE, Spot};
use faracre_rules::{Climate, PlotId, Rules};
use faracre_session::{available_climate, climate_picture};
use faracre_ui::Canvas;
use faracre_ui::layout::rect_centred_on;

pub const PLOT_SIZE: f32 = 104.0;

#[derive(Clone, Copy)]
pub struct MapGeometry {
    pub grid: Grid,
    /// A map on its side has its columns across the screen, with the west at the top.
    pub is_on_side: bool,
    pub climate: Climate,
    /// A river that grows no more Food than a plain is drawn as a dry bed.
    pub is_river_dry: bool,
}

impl MapGeometry {
    pub fn new(rules: &Rules, is_on_side: bool) -> Self {
        let is_river_dry = rules.production.river.food <= rules.production.plain.food;
        Self { grid: rules.grid(), is_on_side, climate: available_climate(rules.climate), is_river_dry }
    }

    /// Returns the name of this climate's version of a picture.
    pub fn picture(self, name: &str) -> String {
        climate_picture(self.climate, name)
    }

    /// Converts a distance east and south to one across and down the screen.
    pub fn turn(self, offset: Vec2) -> Vec2 {
        if self.is_on_side { offset.yx() } else { offset }
    }

    /// Counts the plots across and down the screen.
    pub fn size_in_plots(self) -> Vec2 {
        self.turn(vec2(self.grid.columns() as f32, self.grid.rows() as f32))
    }

    pub fn area(self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.size_in_plots() * PLOT_SIZE }
    }

    pub fn point_at(self, spot: Spot) -> Vec2 {
        self.turn(vec2(spot.x as f32, spot.y as f32)) * PLOT_SIZE / PLOT_SIDE as f32
    }

    pub fn centre_of(self, plot: PlotId) -> Vec2 {
        self.point_at(Spot::centre_of(plot))
    }

    pub fn area_of(self, plot: PlotId) -> Rect {
        rect_centred_on(self.centre_of(plot), PLOT_SIZE, PLOT_SIZE)
    }

    /// Returns the plot under the mouse. Call it while painting in the map's units.
    pub fn hovered_plot(self, c: &Canvas) -> Option<PlotId> {
        self.grid.plots().find(|&plot| c.is_hovered(self.area_of(plot)))
    }
}
