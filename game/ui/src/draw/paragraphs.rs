//! Paints text of several lines.

use bevy::color::Srgba;
use bevy::prelude::*;

use super::canvas::Canvas;
use crate::geometry::rect_centred_on;
use crate::text::{MIN_TEXT_SIZE, line_height, paragraph_height, text_width, wrap_text};

impl Canvas<'_> {
    /// Paints wrapped text from the top of `area`, shrunk until it fits. Returns where the last line ends.
    pub fn paragraph(&mut self, text: &str, area: Rect, size: f32, colour: Srgba, is_centred: bool) -> Vec2 {
        let size = self.largest_fitting_text_size(text, area, size);
        self.paint_lines(wrap_text(text, size, area.width()), area, size, colour, is_centred)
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
        let size = self.largest_fitting_text_size(text, area, size);
        let lines = wrap_text(text, size, area.width());
        let height = (lines.len() as f32 * line_height(size)).min(area.height().max(line_height(size)));
        self.paint_lines(
            lines,
            rect_centred_on(area.center(), area.width(), height),
            size,
            colour,
            is_centred,
        )
    }

    /// Paints a paragraph in a box that can't grow. If it doesn't fit, its pages take turns as `age` counts the seconds.
    pub fn paged_paragraph(&mut self, text: &str, area: Rect, size: f32, colour: Srgba, age: f32) -> Vec2 {
        const PAGE_SECONDS: f32 = 3.0;
        let lines_per_page = (((area.height() + 2.0) / line_height(MIN_TEXT_SIZE)) as usize).max(1);
        let lines = wrap_text(text, MIN_TEXT_SIZE, area.width());
        if lines.len() <= lines_per_page {
            return self.vertically_centred_paragraph(text, area, size, colour, false);
        }
        let mut pages = lines.chunks(lines_per_page).cycle();
        let page = pages
            .nth((age / PAGE_SECONDS) as usize % lines.len().div_ceil(lines_per_page))
            .unwrap_or_default();
        self.paint_lines(page.into(), area, MIN_TEXT_SIZE, colour, false)
    }

    fn paint_lines(
        &mut self,
        mut lines: Vec<String>,
        area: Rect,
        size: f32,
        colour: Srgba,
        is_centred: bool,
    ) -> Vec2 {
        let pitch = line_height(size);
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

    fn largest_fitting_text_size(&self, text: &str, area: Rect, mut size: f32) -> f32 {
        // A word that can be kept whole by shrinking the text isn't broken.
        let smallest = self.readable_text_size(0.0);
        let is_needlessly_broken =
            |word, size| text_width(word, size) > area.width() && text_width(word, smallest) <= area.width();
        let overflows = |size| {
            let fits_one_line =
                text_width(text, size) <= area.width() && line_height(size) <= area.height() + 2.0;
            !fits_one_line
                && (paragraph_height(text, size, area.width()) > area.height() + 2.0
                    || text.split(' ').any(|word| is_needlessly_broken(word, size)))
        };
        while size > smallest && overflows(size) {
            size -= 1.0;
        }
        size.max(smallest)
    }
}
