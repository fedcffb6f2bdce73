//! Paints text fields.

use bevy::prelude::*;
use faracre_platform::IS_BROWSER;

use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::PaintedField;
use crate::font::text_width;
use crate::keymap::Device;
use crate::layout::{Split, around};
use crate::motion::wave;
use crate::palette::*;
use crate::text_field::{Field, TextAction};

impl Canvas<'_> {
    /// Paints a line of text to type in, with a hint while it is empty. Enter sends `on_enter`.
    pub fn field(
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
            .corners(12.0)
            .border(3.0, if is_typing { GOLD } else { DUSK });
        self.hotspot(area, action).in_menu().on_enter = Some(on_enter.clone());
        self.focus.fields.push(PaintedField { field, area, text: text.into(), hint: hint.clone(), on_enter });
        if IS_BROWSER {
            return;
        }
        if is_typing && self.devices.device != Device::Keyboard {
            let corner = room.cut_right(44.0, -14.0);
            self.picture("icon/keyboard", corner.center()).tint(DUSK);
            self.hotspot(corner, TextAction::Keypad(field));
        }
        self.field_text(room, text, hint, is_typing);
    }

    /// Paints a field's text or hint, and its caret.
    pub fn field_text(&mut self, area: Rect, text: &str, hint: String, is_typing: bool) {
        let size = (area.height() * 0.4).round();
        let (start, room) = (area.left() + vec2(16.0, 0.0), area.width() - 36.0);
        if text.is_empty() {
            self.text(hint, start + vec2(4.0, 0.0), size, HEATHER).fit(room);
        }
        let size = (size * room / text_width(text, size).max(1.0)).floor().min(size).max(14.0);
        // Text that is too long loses its start, because the typing is at the end.
        let tail =
            text.char_indices().map(|(index, _)| &text[index..]).find(|tail| text_width(tail, size) <= room);
        let width =
            self.text(tail.unwrap_or_default(), start, size, if is_typing { INK } else { CREAM }).width();
        if is_typing && (self.list.is_still || wave(self.now(), 1.0) > -0.4) {
            self.panel(around(start + vec2(width + 2.0, 0.0), 2.0, size * 1.2), INK);
        }
    }
}
