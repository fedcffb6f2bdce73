//! Types, erases and pastes in the field that has the focus.

use bevy::prelude::*;
use faracre_platform::Clipboard;

use crate::action::Actions;
use crate::focus::Focus;
use crate::text_field::{FieldKind, Fields, TextAction};

pub fn apply_text_actions(
    mut actions: Actions<TextAction>,
    mut fields: ResMut<Fields>,
    mut clipboard: NonSendMut<Clipboard>,
    focus: Res<Focus>,
) {
    for action in actions.read() {
        let Some(field) = focus.field_taking_keys() else { continue };
        let mut text = fields.text(field).to_owned();
        match action {
            TextAction::Type(character) => text.push(character),
            TextAction::Paste if field.kind == FieldKind::Address => text = clipboard.paste().trim().into(),
            TextAction::Paste => text += clipboard.paste().trim_matches(['\r', '\n']),
            TextAction::Erase => drop(text.pop()),
            _ => continue,
        }
        fields.set_text(field, &text);
    }
}
