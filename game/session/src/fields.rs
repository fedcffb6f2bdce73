//! Declares the text fields whose contents a session needs, whichever screen shows them.

use faracre_lockstep::protocol::ChatMessage;
use faracre_rules::Settler;
use faracre_ui::{Field, FieldKind, Fields, Keymap};

pub const LINK_FIELD: Field = Field::for_link_or_path("link");
pub const SERVER_FIELD: Field = Field::for_link_or_path("server");
pub const CHAT_FIELD: Field = Field::new("chat", ChatMessage::MAX_CHARS, FieldKind::Message);

/// Returns the field for the name of one of the people at this machine, counted from 0.
pub const fn name_field(person: usize) -> Field {
    Field { index: person, ..Field::new("name", Settler::MAX_NAME_CHARS, FieldKind::Line) }
}

/// Gives every person's name as it is typed.
pub(crate) fn typed_names(fields: &Fields) -> [String; Keymap::MAX_PEOPLE] {
    std::array::from_fn(|person| fields.text(name_field(person)).into())
}
