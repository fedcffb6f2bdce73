//! Provides the built-in typeface.

use std::sync::Arc;

use bevy::prelude::*;
use parley::FontContext;
use parley::fontique::{Blob, FontInfoOverride};

pub const FONT_BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));

pub const FONT_FAMILY: &str = "Far Acre";

/// Adds the built-in font to a collection under a name of its own, so that no system font of its real name replaces it.
pub fn register_built_in_font(fonts: &mut FontContext) {
    let name = FontInfoOverride { family_name: Some(FONT_FAMILY), ..default() };
    fonts.collection.register_fonts(Blob::new(Arc::new(FONT_BYTES)), Some(name));
}
