//! Screens paint afresh each frame, back to front. `render` then brings Bevy's UI nodes
//! into line with what was painted, so no screen keeps entities that could fall out of date.

mod canvas;
mod draw_list;
mod paragraphs;
mod scrolling;
mod shapes;
mod tweens;

use bevy::prelude::*;
use faracre_core::{FrameSet, IsMenuIdle, Settings};

pub use canvas::Canvas;
pub use draw_list::{Description, DrawList};
#[cfg(target_family = "wasm")]
pub use shapes::Label;
pub use shapes::{Panel, Picture, PlacedShape, Shape};

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawList>();
    app.add_systems(Update, begin_painting.in_set(FrameSet::BeginPainting));
}

fn begin_painting(mut canvas: Canvas, settings: Res<Settings>, idle: Res<IsMenuIdle>, time: Res<Time<Real>>) {
    canvas.focus.scroll_areas.begin_frame(time.delta_secs());
    canvas.focus.forget_hotspots();
    canvas.list.free_area = Rect { min: Vec2::ZERO, max: canvas.viewport().size };
    canvas.list.begin_frame(time.delta_secs(), settings.reduced_motion, idle.0);
}
