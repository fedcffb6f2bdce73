//! Paints text of several lines.

use bevy::prelude::*;

use super::canvas::Canvas;
use crate::font::{self, text_width};

fn line_height(size: f32) -> f32 {
    (size * 1.28).round()
}

impl Canvas<'_> {
    /// Paints wrapped text from the top of `area`, shrunk until it fits. Returns where the last line ends.
    pub fn paragraph(&mut self, text: &str, area: Rect, size: f32, colour: Srgba, is_centred: bool) -> Vec2 {
        let size = self.largest_fitting_text_size(text, area, size);
        let (mut lines, pitch) = (font::wrap_text(text, size, area.width()), line_height(size));
        let max_lines = ((area.height() + 2.0) / pitch).max(1.0) as usize;
        if lines.len() > max_lines {
            // The last line takes the rest of the text, and ends in an ellipsis if that doesn't fit.
            let rest = lines.split_off(max_lines - 1).join(" ");
            lines.push(rest);
        }
        let (x, pivot) = if is_centred { (area.center().x, 0.5) } else { (area.min.x, 0.0) };
        let mut end = area.min;
        for (index, line) in lines.into_iter().enumerate() {
            let at = vec2(x, area.min.y + pitch * (index as f32 + 0.5));
            let label = self.text(line, at, size, colour).fit_width(area.width() + 0.5);
            label.pivot = pivot;
            end = at + vec2(label.width() * (1.0 - pivot), 0.0);
        }
        end
    }

    /// Paints a paragraph that is centred vertically in `area`. `is_centred` centres each line horizontally too.
    pub fn vertically_centred_paragraph(
        &mut self,
        text: &str,
        area: Rect,
        size: f32,
        colour: Srgba,
        is_centred: bool,
    ) -> Vec2 {
        // On a button or a bar, one line that is a little smaller reads better than two.
        let one_line_size = (size * area.width() / text_width(text, size).max(1.0)).floor();
        let size = self.largest_fitting_text_size(
            text,
            area,
            if one_line_size >= size * 0.85 && area.height() < 3.0 * size {
                one_line_size.min(size)
            } else {
                size
            },
        );
        let height =
            Self::paragraph_height(text, size, area.width()).min(area.height().max(line_height(size)));
        let lines = Rect::from_center_size(area.center(), vec2(area.width(), height));
        self.paragraph(text, lines, size, colour, is_centred)
    }

    pub fn paragraph_height(text: &str, size: f32, width: f32) -> f32 {
        font::wrap_text(text, size, width).len() as f32 * line_height(size)
    }

    fn largest_fitting_text_size(&self, text: &str, area: Rect, mut size: f32) -> f32 {
        let overflows = |size| {
            Self::paragraph_height(text, size, area.width()) > area.height() + 2.0
                || text.split(' ').any(|word| text_width(word, size) > area.width())
        };
        while size > self.readable_text_size(0.0) && overflows(size) {
            size -= 1.0;
        }
        self.readable_text_size(size)
    }
}
