//! Types, erases and pastes in the field that has the focus.

use bevy::prelude::*;
use faracre_platform::Clipboard;

use crate::action::Actions;
use crate::focus::Focus;
use crate::text_field::{FieldKind, Fields, TextAction};

pub fn edit_fields(
    mut actions: Actions<TextAction>,
    mut fields: ResMut<Fields>,
    mut clipboard: NonSendMut<Clipboard>,
    focus: Res<Focus>,
) {
    for action in actions.read() {
        let Some(field) = focus.typing_in() else { continue };
        let mut text = fields.get(field).to_owned();
        match action {
            TextAction::Type(character) => text.push(character),
            TextAction::Paste if field.kind == FieldKind::Address => text = clipboard.paste().trim().into(),
            TextAction::Paste => text += clipboard.paste().trim_matches(['\r', '\n']),
            TextAction::Erase => drop(text.pop()),
            _ => continue,
        }
        fields.set(field, &text);
    }
}
