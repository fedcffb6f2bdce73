//! Lays screens out for a window of any shape.
//!
//! A screen describes itself each frame as a tree of [`Element`]s, whose styles are Bevy UI's `Node`s. Bevy UI's flex
//! and grid then place the tree within the same frame, so a drawing such as the map knows its size as it is painted.

mod element;
mod show;

pub use crate::geometry::{SplitRect, Zoom, rect, rect_centred_on};
pub use crate::viewport::Viewport;
pub use element::{
    Element, column, drawing, equal_columns, grid, line, paragraph, picture, row, scrolling, spacer,
};
