//! Paints text fields.

use bevy::prelude::*;
use faracre_platform::IS_BROWSER;

use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::PaintedField;
use crate::geometry::{SplitRect, rect};
use crate::hotspot::MIN_TARGET_SIZE;
use crate::keymap::DeviceKind;
use crate::layout::{Element, paragraph};
use crate::motion::sine_wave;
use crate::palette::*;
use crate::text::{MIN_TEXT_SIZE, text_width};
use crate::text_editor::FIELD_TEXT_SIZE;
use crate::text_field::{Field, TextAction};

const SIDE_PADDING: f32 = 12.0;

/// Returns a line of text to type in, with a hint while it is empty. Enter sends `on_enter`.
pub fn text_field<'a>(field: Field, text: &str, hint: String, on_enter: impl Into<AnyAction>) -> Element<'a> {
    let (text, on_enter) = (text.to_owned(), on_enter.into());
    // The hint is measured, so that the field grows taller where the hint needs more lines.
    let room_for_hint = paragraph(hint.clone(), MIN_TEXT_SIZE, HEATHER).padding(SIDE_PADDING + 18.0, 4.0);
    room_for_hint
        .min_height(46.0)
        .painted_by(move |c, area| c.paint_text_field(area, field, &text, hint, on_enter))
}

impl Canvas<'_> {
    fn paint_text_field(&mut self, area: Rect, field: Field, text: &str, hint: String, on_enter: AnyAction) {
        let action = AnyAction::from(TextAction::Field(field));
        let (is_typing, mut room) = (self.focus.is_on(&action), area);
        self.panel(area, if is_typing { CREAM } else { INK })
            .corner_radius(12.0)
            .border(if is_typing { 3.0 } else { 2.0 }, if is_typing { GOLD } else { HEATHER });
        let hotspot =
            self.add_hotspot(area, action).make_menu_item().labelled(t!(format!("field-{}", field.key)));
        hotspot.on_enter = Some(on_enter.clone());
        let visible = hotspot.visible_area();
        self.focus.fields.push(PaintedField {
            field,
            area,
            visible,
            text: text.into(),
            hint: hint.clone(),
            on_enter,
        });
        if !IS_BROWSER && is_typing && self.devices.device != DeviceKind::Keyboard {
            let corner = room.cut_right(MIN_TARGET_SIZE, -SIDE_PADDING);
            self.picture("icon/keyboard", corner.center()).tint(DUSK);
            self.add_hotspot(corner, TextAction::Keypad(field)).labelled(t!("keypad"));
        }
        if text.is_empty() && !(is_typing && self.editor.is_composing()) {
            self.paint_hint(room, &hint, is_typing);
        }
        // In a browser, the page's own input shows the text and the caret.
        if !IS_BROWSER {
            self.paint_field_text(room, field, text, is_typing);
        }
    }

    pub(crate) fn paint_hint(&mut self, area: Rect, hint: &str, is_typing: bool) {
        let room = Rect::from_center_size(
            area.center() + vec2(2.0, 0.0),
            area.size() - vec2(2.0 * SIDE_PADDING + 4.0, 6.0),
        );
        self.vertically_centred_paragraph(hint, room, 15.0, if is_typing { DUSK } else { STEEL }, false);
    }

    /// Paints a field's text, and its caret and selection if it is being typed in.
    pub(crate) fn paint_field_text(&mut self, area: Rect, field: Field, text: &str, is_typing: bool) {
        let room = Rect::from_center_size(area.center(), area.size() - vec2(2.0 * SIDE_PADDING, 6.0));
        let width = text_width(text, FIELD_TEXT_SIZE);
        // A password shows other letters than the editor holds, so its caret stays at the end.
        let (text, caret, selections) = match self.editor.view_of(field, text).filter(|_| is_typing) {
            Some(view) => view,
            None => (text.into(), width, Vec::new()),
        };
        if !is_typing && width * MIN_TEXT_SIZE / FIELD_TEXT_SIZE <= room.width() {
            self.text(text, room.left_middle(), FIELD_TEXT_SIZE, CREAM).fit_width(room.width());
            return;
        }
        let start = room.left_middle() - vec2((caret + 3.0 - room.width()).max(0.0), 0.0);
        if is_typing {
            self.editor.place_at(start);
        }
        let mark = |from: f32, to: f32| rect(start.x + from, start.y - 11.0, to - from, 22.0);
        self.with_clip(room.inflate(2.0), |c| {
            selections
                .into_iter()
                .for_each(|(from, to)| _ = c.panel(mark(from, to), LAGOON).corner_radius(3.0));
            c.text(text, start, FIELD_TEXT_SIZE, if is_typing { INK } else { CREAM });
            if is_typing && (c.list.is_still || sine_wave(c.animation_seconds(), 1.0) > -0.4) {
                c.panel(mark(caret - 1.0, caret + 1.0), INK);
            }
        });
    }
}
