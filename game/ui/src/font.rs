//! Provides the typeface, and measures and wraps text in it.

use std::sync::LazyLock;

use ttf_parser::Face;

pub const FONT_BYTES: &[u8] = notosans::BOLD_TTF;

static FONT_FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(FONT_BYTES, 0).expect("the built-in font parses"));

/// Caches the widths of Latin letters, because looking each up in the font would take half of every frame.
static LATIN_CHAR_WIDTHS: LazyLock<Vec<f32>> = LazyLock::new(|| ('\0'..'\u{180}').map(char_width).collect());

/// Returns a character's width in ems.
fn char_width(character: char) -> f32 {
    let units = FONT_FACE.glyph_hor_advance(FONT_FACE.glyph_index(character).unwrap_or_default());
    f32::from(units.unwrap_or(0)) / f32::from(FONT_FACE.units_per_em())
}

/// Returns the width of a line of text. It ignores kerning, so it is never too small.
pub fn text_width(text: &str, size: f32) -> f32 {
    let latin = LATIN_CHAR_WIDTHS.as_slice();
    text.chars()
        .map(|character| latin.get(character as usize).copied().unwrap_or_else(|| char_width(character)))
        .sum::<f32>()
        * size
}

/// Splits text into lines that fit a width. It breaks between words, but not at a no-break space.
pub fn wrap_text(text: &str, size: f32, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split([' ', '\n']).filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line)
                if text_width(line, size) + text_width(" ", size) + text_width(word, size) <= width =>
            {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
