//! Defines text fields and holds their text. Each field is a constant, declared by the screen or feature that it
//! belongs to.

use std::fmt;
use std::fmt::Debug;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_core::text::is_printable;

use crate::action::{Action, ActionSound};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Field {
    /// No two fields share a key. A screen reader calls the field by the text `field-` and this key.
    pub key: &'static str,
    /// Tells apart the fields that share a key, such as each person's name.
    pub index: usize,
    pub max_chars: usize,
    pub kind: FieldKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FieldKind {
    Line,
    /// A paste replaces the whole text, and a phone adds no capital letter.
    Address,
    /// Enter sends the text and empties the field.
    Message,
}

impl Field {
    pub const fn new(key: &'static str, max_chars: usize, kind: FieldKind) -> Self {
        Self { key, index: 0, max_chars, kind }
    }

    /// Makes a field for a link, a path or a code, with room for the whole message that it was pasted from.
    pub const fn for_link_or_path(key: &'static str) -> Self {
        Self::new(key, 2000, FieldKind::Address)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.key, self.index)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextAction {
    /// Puts the caret in a field.
    Field(Field),
    Type(char),
    Erase,
    Copy,
    Cut,
    Paste,
    Edit(CaretEdit),
    /// Opens the on-screen keyboard for a field.
    Keypad(Field),
    /// Switches the on-screen keyboard to its next set of characters.
    OtherKeys,
    CloseKeypad,
}

/// Moves the caret or deletes beside it. With `selects`, the selection grows to where the caret goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CaretEdit {
    Left { by_word: bool, selects: bool },
    Right { by_word: bool, selects: bool },
    Home { selects: bool },
    End { selects: bool },
    Point { at: Vec2, selects: bool },
    SelectAll,
    EraseWord,
    Delete,
}

impl Action for TextAction {
    fn sound(self) -> Option<ActionSound> {
        match self {
            Self::Edit(_) => None,
            Self::Type(_) | Self::Erase => Some(ActionSound::Move),
            _ => Some(ActionSound::Confirm),
        }
    }
}

/// Holds the text of every field. The text outlasts the screen that shows it.
#[derive(Resource, Default)]
pub struct Fields(HashMap<Field, String>);

impl Fields {
    pub fn text(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }

    /// Keeps as much of the text as is printable and fits.
    pub fn set_text(&mut self, field: Field, text: &str) {
        self.0.insert(field, printable_line(text, field.max_chars));
    }

    /// Empties a field, and gives what it held.
    pub fn take_text(&mut self, field: Field) -> String {
        self.0.remove(&field).unwrap_or_default()
    }
}

pub(crate) fn printable_line(text: &str, max_chars: usize) -> String {
    // A line break becomes a space, so that a link stays apart from the words after it.
    let spaced = text.chars().map(|character| if "\r\n\t".contains(character) { ' ' } else { character });
    spaced.filter(|&character| is_printable(character)).take(max_chars).collect()
}
