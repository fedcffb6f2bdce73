//! The typeface, and how wide text is in it.

use std::sync::LazyLock;

use ttf_parser::Face;

pub const FONT: &[u8] = notosans::BOLD_TTF;

static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(FONT, 0).expect("the built-in font parses"));

/// Without kerning, so never too little.
pub fn text_width(text: &str, size: f32) -> f32 {
    let advance =
        |character| FACE.glyph_hor_advance(FACE.glyph_index(character).unwrap_or_default()).unwrap_or(0);
    text.chars().map(|character| f32::from(advance(character))).sum::<f32>() * size
        / f32::from(FACE.units_per_em())
}

/// Breaks between words, but not at a no-break space.
pub fn wrap(text: &str, size: f32, width: f32) -> Vec<String> {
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
