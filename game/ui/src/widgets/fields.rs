//! Paints text fields.

use bevy::prelude::*;
use faracre_platform::IS_BROWSER;

use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::PaintedField;
use crate::font::text_width;
use crate::keymap::DeviceKind;
use crate::layout::{SplitRect, rect_centred_on};
use crate::motion::sine_wave;
use crate::palette::*;
use crate::text_field::{Field, TextAction};

impl Canvas<'_> {
    /// Paints a line of text to type in, with a hint while it is empty. Enter sends `on_enter`.
    pub fn paint_text_field(
        &mut self,
        area: Rect,
        field: Field,
        text: &str,
        hint: String,
        on_enter: impl Into<AnyAction>,
    ) {
        let (action, on_enter) = (AnyAction::from(TextAction::Field(field)), on_enter.into());
        let (is_typing, mut room) = (self.focus.is_on(&action), area);
        self.panel(area, if is_typing { CREAM } else { PLUM })
            .corner_radius(12.0)
            .border(3.0, if is_typing { GOLD } else { DUSK });
        self.add_hotspot(area, action).make_menu_item().on_enter = Some(on_enter.clone());
        self.focus.fields.push(PaintedField { field, area, text: text.into(), hint: hint.clone(), on_enter });
        if IS_BROWSER {
            return;
        }
        if is_typing && self.devices.device != DeviceKind::Keyboard {
            let corner = room.cut_right(44.0, -14.0);
            self.picture("icon/keyboard", corner.center()).tint(DUSK);
            self.add_hotspot(corner, TextAction::Keypad(field));
        }
        self.paint_field_text(room, text, hint, is_typing);
    }

    /// Paints a field's text or hint, and its caret.
    pub fn paint_field_text(&mut self, area: Rect, text: &str, hint: String, is_typing: bool) {
        let size = (area.height() * 0.4).round();
        let (start, room) = (area.left_middle() + vec2(16.0, 0.0), area.width() - 36.0);
        if text.is_empty() {
            self.text(hint, start + vec2(4.0, 0.0), size, HEATHER).fit_width(room);
        }
        let size = (size * room / text_width(text, size).max(1.0)).floor().min(size).max(14.0);
        // Text that is too long loses its start, because the typing is at the end.
        let tail =
            text.char_indices().map(|(index, _)| &text[index..]).find(|tail| text_width(tail, size) <= room);
        let width =
            self.text(tail.unwrap_or_default(), start, size, if is_typing { INK } else { CREAM }).width();
        if is_typing && (self.list.is_still || sine_wave(self.animation_seconds(), 1.0) > -0.4) {
            self.panel(rect_centred_on(start + vec2(width + 2.0, 0.0), 2.0, size * 1.2), INK);
        }
    }
}
