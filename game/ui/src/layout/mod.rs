//! Lays screens out for a window of any shape.
//!
//! A screen describes itself each frame as a tree of [`Element`]s, whose styles are Bevy UI's `Node`s. Bevy UI's flex
//! and grid then place the tree within the same frame, so a drawing such as the map knows its size as it is painted.

mod element;
mod geometry;
mod show;
mod solver;
mod text_measure;
mod viewport;

use bevy::prelude::*;

pub use element::{
    Element, column, drawing, equal_columns, grid, line, paragraph, picture, row, scrolling, spacer,
};
pub use geometry::{SplitRect, Zoom, rect, rect_centred_on};
pub(crate) use solver::LayoutSolver;
pub use viewport::Viewport;

pub fn plugin(app: &mut App) {
    app.init_resource::<LayoutSolver>().add_plugins(viewport::plugin);
}
