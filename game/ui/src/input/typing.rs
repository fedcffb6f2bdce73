//! Types, selects, copies and pastes in the field that has the focus.

use bevy::prelude::*;
use bevy::text::{FontCx, TextEdit};
use bevy::window::Ime;
use faracre_platform::{Clipboard, IS_BROWSER};

use crate::action::{Actions, AnyAction};
use crate::focus::Focus;
use crate::text_editor::TextEditor;
use crate::text_field::{CaretEdit, Field, FieldKind, Fields, TextAction};
use crate::viewport::Viewport;

pub fn apply_text_actions(
    mut actions: Actions<TextAction>,
    mut fields: ResMut<Fields>,
    mut editor: ResMut<TextEditor>,
    mut fonts: ResMut<FontCx>,
    mut clipboard: NonSendMut<Clipboard>,
    focus: Res<Focus>,
) {
    let (Some(field), fonts) = (focus.field_taking_keys(), &mut *fonts) else {
        editor.close();
        return actions.read().for_each(drop);
    };
    // A page's own input edits its text, so there the editor serves only the on-screen keyboard.
    if IS_BROWSER && focus.keypad.is_none() {
        return actions.read().for_each(drop);
    }
    editor.open(field, fields.text(field), fonts);
    for action in actions.read() {
        match action {
            TextAction::Type(character) => editor.insert(character.encode_utf8(&mut [0; 4]), fonts),
            TextAction::Paste if field.kind == FieldKind::Address => {
                editor.apply(TextEdit::SelectAll, fonts);
                editor.insert(clipboard.paste().trim(), fonts);
            }
            TextAction::Paste => editor.insert(clipboard.paste().trim_matches(['\r', '\n']), fonts),
            TextAction::Copy | TextAction::Cut
                if editor.selection().is_empty() || is_masked(&focus, &fields, field) => {}
            TextAction::Copy | TextAction::Cut => {
                if clipboard.copy(editor.selection().into()) && action == TextAction::Cut {
                    editor.apply(TextEdit::Delete, fonts);
                }
            }
            TextAction::Erase => editor.apply(TextEdit::Backspace, fonts),
            TextAction::Edit(edit) => {
                let edit = to_engine_edit(edit, &editor);
                editor.apply(edit, fonts)
            }
            _ => continue,
        }
        fields.set_text(field, &editor.value());
    }
}

/// Returns whether the field shows dots in place of its text, which mustn't be copied then.
fn is_masked(focus: &Focus, fields: &Fields, field: Field) -> bool {
    focus.fields.iter().any(|painted| {
        painted.field == field && painted.text.starts_with('•') && painted.text != fields.text(field)
    })
}

fn to_engine_edit(edit: CaretEdit, editor: &TextEditor) -> TextEdit {
    match edit {
        CaretEdit::Left { by_word: false, selects } => TextEdit::Left(selects),
        CaretEdit::Left { by_word: true, selects } => TextEdit::WordLeft(selects),
        CaretEdit::Right { by_word: false, selects } => TextEdit::Right(selects),
        CaretEdit::Right { by_word: true, selects } => TextEdit::WordRight(selects),
        CaretEdit::Home { selects } => TextEdit::TextStart(selects),
        CaretEdit::End { selects } => TextEdit::TextEnd(selects),
        CaretEdit::Point { at, selects: false } => TextEdit::MoveToPoint(editor.to_text_point(at)),
        CaretEdit::Point { at, selects: true } => TextEdit::ExtendSelectionToPoint(editor.to_text_point(at)),
        CaretEdit::SelectAll => TextEdit::SelectAll,
        CaretEdit::EraseWord => TextEdit::BackspaceWord,
        CaretEdit::Delete => TextEdit::Delete,
    }
}

/// Turns the system's input method on while a field has the focus, and takes what it composes.
pub fn follow_input_method(
    mut events: MessageReader<Ime>,
    mut actions: MessageWriter<AnyAction>,
    mut editor: ResMut<TextEditor>,
    mut fonts: ResMut<FontCx>,
    mut window: Single<&mut Window>,
    focus: Res<Focus>,
    viewport: Res<Viewport>,
) {
    let is_typing = !IS_BROWSER && focus.field_taking_keys().is_some();
    for event in events.read().filter(|_| is_typing) {
        match event {
            Ime::Preedit { value, cursor, .. } => editor.compose(value, *cursor, &mut fonts),
            Ime::Commit { value, .. } => {
                editor.compose("", None, &mut fonts);
                actions.write_batch(value.chars().map(|letter| TextAction::Type(letter).into()));
            }
            Ime::Enabled { .. } | Ime::Disabled { .. } => editor.compose("", None, &mut fonts),
        }
    }
    if !is_typing && editor.is_composing() {
        editor.compose("", None, &mut fonts);
    }
    let position = editor.point_under_caret() * viewport.scale_in(window.size());
    if window.ime_enabled != is_typing || (is_typing && window.ime_position != position) {
        (window.ime_enabled, window.ime_position) = (is_typing, position);
    }
}
