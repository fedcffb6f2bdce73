//! Breaks text into lines.

use unicode_segmentation::UnicodeSegmentation;

use super::measuring::text_width;

pub fn line_height(size: f32) -> f32 {
    (size * 1.28).round()
}

pub fn paragraph_height(text: &str, size: f32, width: f32) -> f32 {
    wrap_text(text, size, width).len().max(1) as f32 * line_height(size)
}

/// Splits text into lines that fit a width. It breaks between words, but not at a no-break space. A word that is wider
/// than a line is broken between letters, which also wraps the scripts that have no spaces.
pub fn wrap_text(text: &str, size: f32, width: f32) -> Vec<String> {
    let (mut lines, mut used, space) = (Vec::<String>::new(), 0.0, text_width(" ", size));
    let mut add = |piece: &str, starts_word: bool| {
        let (gap, length) = (if starts_word { space } else { 0.0 }, text_width(piece, size));
        match lines.last_mut() {
            Some(line) if used + gap + length <= width + 0.01 => {
                line.extend([if starts_word { " " } else { "" }, piece]);
                used += gap + length;
            }
            _ => {
                lines.push(piece.into());
                used = length;
            }
        }
    };
    for word in text.split([' ', '\n']).filter(|word| !word.is_empty()) {
        if text_width(word, size) <= width + 0.01 {
            add(word, true);
        } else {
            word.graphemes(true).enumerate().for_each(|(index, letter)| add(letter, index == 0));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_word_wraps_and_keeps_each_accent_with_its_letter() {
        let word = "e\u{301}".repeat(30);
        let lines = wrap_text(&format!("ab {word} cd"), 14.0, 100.0);
        assert!(lines.len() > 2 && lines.iter().all(|line| text_width(line, 14.0) <= 100.1), "{lines:?}");
        assert!(lines.iter().all(|line| !line.starts_with('\u{301}')));
        assert_eq!(lines.concat().replace(' ', ""), format!("ab{word}cd"));
    }
}
