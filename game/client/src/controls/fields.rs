//! The text fields' contents, and typing and pasting into the one that has the focus.

use bevy::prelude::*;
use faracre_lockstep::protocol::Chat;
use faracre_record::SaveInfo;
use faracre_rules::Settler;

use super::{Command, Field, Menu};
use crate::canvas::Canvas;
use crate::platform::Clipboard;

/// This leaves room for the whole message that a link came in.
const LONGEST_ADDRESS: usize = 2000;
const LONGEST_PASSWORD: usize = 256;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fields>().init_non_send::<Clipboard>();
}

#[derive(Resource, Default)]
pub struct Fields {
    pub names: [String; 4],
    pub link: String,
    pub server: String,
    pub chat: String,
    pub save_title: String,
    pub planet: String,
    pub path: String,
    pub account: String,
    pub password: String,
}

impl Field {
    /// In characters.
    pub fn longest(self) -> usize {
        match self {
            Field::Name(_) | Field::Account => Settler::LONGEST_NAME,
            Field::Password => LONGEST_PASSWORD,
            Field::Link | Field::Server | Field::Planet | Field::Path => LONGEST_ADDRESS,
            Field::Chat => Chat::LONGEST,
            Field::SaveTitle => SaveInfo::LONGEST_TITLE,
        }
    }
}

impl Fields {
    pub fn text(&mut self, field: Field) -> &mut String {
        match field {
            Field::Name(person) => &mut self.names[usize::from(person) % 4],
            Field::Link => &mut self.link,
            Field::Server => &mut self.server,
            Field::Chat => &mut self.chat,
            Field::SaveTitle => &mut self.save_title,
            Field::Planet => &mut self.planet,
            Field::Path => &mut self.path,
            Field::Account => &mut self.account,
            Field::Password => &mut self.password,
        }
    }

    /// Keeps what is printable and fits.
    pub fn set(&mut self, field: Field, text: &str) {
        // A line break parts words, such as a link and what follows it.
        let spaced = text.chars().map(|character| if "\r\n\t".contains(character) { ' ' } else { character });
        let printable = spaced.filter(|&character| Settler::is_printable(character));
        *self.text(field) = printable.take(field.longest()).collect();
    }
}

pub fn edit(
    mut commands: MessageReader<Command>,
    canvas: Res<Canvas>,
    mut fields: ResMut<Fields>,
    mut clipboard: NonSendMut<Clipboard>,
) {
    for &command in commands.read() {
        let (Command::Menu(menu), Some(field)) = (command, canvas.typing_in()) else {
            continue;
        };
        let mut text = fields.text(field).clone();
        match menu {
            Menu::Type(character) => text.push(character),
            // An address is pasted whole.
            Menu::Paste if field.longest() == LONGEST_ADDRESS => text = clipboard.paste().trim().into(),
            Menu::Paste => text += clipboard.paste().trim_matches(['\r', '\n']),
            Menu::Erase => drop(text.pop()),
            _ => continue,
        }
        fields.set(field, &text);
    }
}
