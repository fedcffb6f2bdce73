//! Explains what the mouse points at, over everything else.

use bevy::prelude::*;

use crate::draw::Canvas;
use crate::layout::paragraph;
use crate::palette::*;

const WIDTH: f32 = 250.0;

impl Canvas<'_> {
    /// Shows a note next to `area` in this frame.
    pub fn show_tooltip(&mut self, area: Rect, text: String) {
        self.list.tooltip = Some((area, text));
    }
}

pub(super) fn paint_tooltip(mut canvas: Canvas) {
    let (Some((area, text)), screen) = (canvas.list.tooltip.take(), canvas.full_area()) else { return };
    let note = paragraph(text, 14.0, CREAM).panel(INK).border(2.0, DUSK).announced();
    canvas.show_floating(WIDTH, note, |size| {
        let y =
            if area.center().y > screen.center().y { area.min.y - size.y - 4.0 } else { area.max.y + 4.0 };
        vec2((area.center().x - size.x / 2.0).min(screen.max.x - size.x).max(0.0), y)
    });
}
