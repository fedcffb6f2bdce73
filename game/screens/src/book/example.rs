//! Frames one of the rule book's live examples: a small stage, a row of settings, and a sentence on what they show.

use std::sync::LazyLock;

use bevy::prelude::*;
use faracre_rules::economy::Land;
use faracre_rules::{Good, PlotId, Rules, Seat};
use faracre_scene::palette::*;
use faracre_session::preset_rules;
use faracre_ui::layout::{Element, Zoom, column, drawing, paragraph, rect_centred_on};
use faracre_ui::motion::sine_wave;
use faracre_ui::widgets::options;
use faracre_ui::{Action, Canvas};

/// An example paints in these units, round the stage's middle.
pub const STAGE_SIZE: Vec2 = Vec2::new(280.0, 130.0);
/// The examples work out their figures with the game's own formulas, on these rules.
pub static RULES: LazyLock<Rules> = LazyLock::new(|| preset_rules("tournament"));

/// Chooses the setting with this index, in the open topic's example.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SetExample(pub usize);

impl Action for SetExample {}

pub struct Example {
    pub settings: &'static [i32],
    pub label: fn(i32) -> String,
    pub paint: fn(&mut Canvas, i32),
    pub caption: fn(i32) -> String,
}

impl Example {
    pub fn panel<'a>(&self, topic: &str, chosen: usize) -> Element<'a> {
        let (setting, paint) = (self.settings[chosen % self.settings.len()], self.paint);
        let stage = drawing(move |c, area| {
            // Whole tenths keep the pictures from being drawn again at every small change of size.
            let scale = ((area.size() / STAGE_SIZE).min_element() * 10.0).floor() / 10.0;
            c.with_zoom(Zoom { shift: area.center(), scale }, |c| paint(c, setting));
        });
        let option =
            |(index, &value): (usize, &i32)| ((self.label)(value), SetExample(index), value == setting);
        column()
            .fill(PLUM)
            .padding(8.0, 8.0)
            .child(stage.min_height(STAGE_SIZE.y).expand())
            .child(paragraph((self.caption)(setting), 15.0, CREAM).centred().min_height(42.0).announced())
            .child(options(
                t!(format!("example-{topic}-setting")),
                self.settings.iter().enumerate().map(option),
            ))
    }
}

/// Returns the middle of one of `count` things that stand in a row across the stage.
pub fn place_in_row(index: i32, count: i32, gap: f32) -> Vec2 {
    vec2(gap * (index as f32 - (count - 1) as f32 / 2.0), 0.0)
}

pub fn paint_ground(c: &mut Canvas, at: Vec2, side: f32) {
    c.panel(rect_centred_on(at, side, side), SAND).corner_radius(side / 8.0);
}

pub fn paint_working_plot(c: &mut Canvas, at: Vec2, side: f32, good: Good, is_idle: bool) {
    let bobbing = if is_idle { 0.0 } else { 0.03 * sine_wave(c.animation_seconds() + at.x, 0.8) };
    paint_ground(c, at, side);
    let works = c.picture(format!("works/{}", good.key()), at).tint(seat_colour(Seat::FIRST));
    works.raster_scale(side / 104.0).stretch_taller(bobbing).alpha(if is_idle { 0.35 } else { 1.0 });
}

/// Returns land on which the first seat has mules of one good side by side, and the first of their plots.
pub fn land_with_mules(good: Good, mules: i32, peaks: u8) -> (Land, PlotId) {
    let mut land = Land::empty(RULES.grid());
    for plot in RULES.grid().plots().take(mules as usize) {
        (land[plot].owner, land[plot].mule, land[plot].peaks) = (Some(Seat::FIRST), Some(good), peaks);
    }
    (land, RULES.grid().plots().next().expect("a map has plots"))
}
