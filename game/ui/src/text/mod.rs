//! Provides the typeface, and measures and wraps text in any script.

mod measuring;
#[cfg_attr(target_family = "wasm", path = "browser_fonts.rs")]
mod system_fonts;
mod typeface;
mod wrapping;

use bevy::prelude::*;
use bevy::text::FontCx;

pub use measuring::{MIN_TEXT_SIZE, text_width};
pub(crate) use typeface::{FONT_FAMILY, register_built_in_font};
pub use wrapping::{line_height, paragraph_height, wrap_text};

#[cfg(target_family = "wasm")]
pub(crate) fn needs_browser_font(text: &str) -> bool {
    measuring::built_in_width(text).is_none()
}

pub fn plugin(app: &mut App) {
    register_built_in_font(&mut app.world_mut().get_resource_or_init::<FontCx>());
}
