//! Provides the pieces that every screen is made of. Most are methods of the canvas.

mod basics;
mod buttons;
mod fields;
mod pages;

pub use basics::key_cap_width;
pub use buttons::{Button, ButtonStyle};
pub use pages::{choice, dialog, menu_backdrop, page};
