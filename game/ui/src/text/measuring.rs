//! Measures a line of text.

use std::cell::RefCell;
use std::sync::LazyLock;

use bevy::platform::collections::HashMap;
use ttf_parser::Face;

use super::system_fonts;
use super::typeface::FONT_BYTES;

/// No text is painted smaller than this, which can still be read on a phone.
pub const MIN_TEXT_SIZE: f32 = 12.0;
/// The cache of the system's measurements is emptied when it holds this many.
const MAX_CACHED_WIDTHS: usize = 4096;

static FONT_FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(FONT_BYTES, 0).expect("the built-in font parses"));

/// Caches the widths of Latin letters, because looking each up in the font would take half of every frame.
static LATIN_CHAR_WIDTHS: LazyLock<Vec<Option<f32>>> =
    LazyLock::new(|| ('\0'..'\u{180}').map(look_up_char_width).collect());

thread_local! {
    static SYSTEM_WIDTHS: RefCell<HashMap<String, f32>> = RefCell::default();
}

/// Returns a character's width in ems, or `None` if the built-in font lacks it.
fn look_up_char_width(character: char) -> Option<f32> {
    let units = FONT_FACE.glyph_hor_advance(FONT_FACE.glyph_index(character)?)?;
    Some(f32::from(units) / f32::from(FONT_FACE.units_per_em()))
}

/// Returns a line's width in ems, or `None` if it needs one of the system's fonts.
pub fn built_in_width(text: &str) -> Option<f32> {
    let latin = LATIN_CHAR_WIDTHS.as_slice();
    text.chars()
        .map(|letter| latin.get(letter as usize).copied().unwrap_or_else(|| look_up_char_width(letter)))
        .sum()
}

/// Returns the width of a line of text. In the built-in font it ignores kerning, so it is never too small.
pub fn text_width(text: &str, size: f32) -> f32 {
    let ask_system = |widths: &mut HashMap<String, f32>| {
        if widths.len() >= MAX_CACHED_WIDTHS {
            widths.clear();
        }
        *widths.entry_ref(text).or_insert_with(|| system_fonts::width_in_ems(text))
    };
    size * built_in_width(text).unwrap_or_else(|| SYSTEM_WIDTHS.with_borrow_mut(ask_system))
}
