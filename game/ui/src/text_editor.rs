//! Edits the focused field with Bevy's text editor, which knows carets, selections and input methods.

use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, LayoutCx, PreeditCursor, TextEdit};
use bevy_clipboard::Clipboard as EngineClipboard;
use parley::{FontFamily, StyleProperty};

use crate::text::FONT_FAMILY;
use crate::text_field::{Field, printable_line};

pub const FIELD_TEXT_SIZE: f32 = 17.0;

/// Holds the editor of the one field that is being typed in.
#[derive(Resource)]
pub struct TextEditor {
    field: Option<Field>,
    text: EditableText,
    layouts: LayoutCx,
    /// The editor asks for Bevy's clipboard, but the game copies and pastes through its own.
    unused_clipboard: EngineClipboard,
    /// Says where on the screen the text starts, as it was last painted.
    origin: Vec2,
}

impl Default for TextEditor {
    fn default() -> Self {
        let mut text = EditableText::default();
        let styles = text.editor.edit_styles();
        styles.insert(StyleProperty::FontFamily(FontFamily::named(FONT_FAMILY)));
        styles.insert(StyleProperty::FontWeight(parley::FontWeight::BOLD));
        styles.insert(StyleProperty::FontSize(FIELD_TEXT_SIZE));
        Self { field: None, text, layouts: default(), unused_clipboard: default(), origin: Vec2::ZERO }
    }
}

impl TextEditor {
    /// Starts to edit a field with the caret at its end, unless the editor already holds that field's text.
    pub(crate) fn open(&mut self, field: Field, text: &str, fonts: &mut FontCx) {
        if self.field != Some(field) || self.text.value() != text {
            self.field = Some(field);
            self.text.editor.set_text(text);
            self.apply(TextEdit::TextEnd(false), fonts);
        }
    }

    /// Forgets the field, so that whoever comes back to it finds the caret at its end.
    pub(crate) fn close(&mut self) {
        self.field = None;
    }

    pub(crate) fn apply(&mut self, edit: TextEdit, fonts: &mut FontCx) {
        self.text.queue_edit(edit);
        self.text.apply_pending_edits(fonts, &mut self.layouts, &mut self.unused_clipboard, |_| true);
        self.text.editor.refresh_layout(fonts, &mut self.layouts);
    }

    /// Types as much of the text as is printable and fits, in place of the selection.
    pub(crate) fn insert(&mut self, text: &str, fonts: &mut FontCx) {
        let Some(field) = self.field else { return };
        let kept = self.value().chars().count().saturating_sub(self.selection().chars().count());
        let text = printable_line(text, field.max_chars.saturating_sub(kept));
        self.apply(TextEdit::Insert(text.into()), fonts);
    }

    /// Shows the letters that an input method is still composing.
    pub(crate) fn compose(&mut self, text: &str, cursor: Option<(usize, usize)>, fonts: &mut FontCx) {
        let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
        self.apply(TextEdit::ImeSetCompose { value: text.into(), cursor }, fonts);
    }

    pub(crate) fn value(&self) -> String {
        self.text.value().to_string()
    }

    pub(crate) fn selection(&self) -> &str {
        self.text.editor.selected_text().unwrap_or_default()
    }

    pub(crate) fn is_composing(&self) -> bool {
        self.text.is_composing()
    }

    /// Returns whether the caret stands at the text's left or right end, with nothing selected.
    pub(crate) fn is_at_end(&self, is_right: bool) -> bool {
        let (editor, width) =
            (&self.text.editor, self.text.editor.try_layout().map_or(0.0, |layout| layout.full_width()));
        let caret = editor.cursor_geometry(0.0).map_or(0.0, |caret| caret.x0 as f32);
        let is_at_edge = (caret - if is_right { width } else { 0.0 }).abs() < 0.5;
        // An empty text is laid out as one space, whose right end the caret never reaches.
        editor.raw_text().is_empty() || (self.selection().is_empty() && is_at_edge)
    }

    pub(crate) fn place_at(&mut self, origin: Vec2) {
        self.origin = origin;
    }

    /// Converts a point of the screen to the editor's own coordinates.
    pub(crate) fn to_text_point(&self, point: Vec2) -> Vec2 {
        vec2(point.x - self.origin.x, FIELD_TEXT_SIZE / 2.0)
    }

    /// Returns the point of the screen under the caret, where an input method should open its list.
    pub(crate) fn point_under_caret(&self) -> Vec2 {
        self.origin + vec2(self.text.editor.ime_cursor_area().x0 as f32, FIELD_TEXT_SIZE)
    }

    /// If the editor holds this field's shown text, returns the text with any letters that are being composed, the
    /// caret's distance from its start, and the two ends of each selected part.
    pub(crate) fn view_of(&self, field: Field, shown: &str) -> Option<(String, f32, Vec<(f32, f32)>)> {
        let editor =
            Some(&self.text.editor).filter(|editor| self.field == Some(field) && editor.text() == shown)?;
        let selections =
            editor.selection_geometry().into_iter().map(|(part, _)| (part.x0 as f32, part.x1 as f32));
        let caret = editor.cursor_geometry(0.0).map_or(0.0, |caret| caret.x0 as f32);
        Some((editor.raw_text().into(), caret, selections.collect()))
    }
}
