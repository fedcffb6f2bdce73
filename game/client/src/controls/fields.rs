//! The text fields' contents, and typing and pasting into the one that has the focus.

use bevy::prelude::*;
use faracre_lockstep::protocol::Chat;
use faracre_rules::Settler;

use super::{Command, Field, Menu};
use crate::Step;
use crate::canvas::Canvas;

const LONGEST_ADDRESS: usize = 300;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fields>().init_non_send::<Clipboard>();
    app.add_systems(Update, edit.after(Step::ReadDevices).before(Step::Obey));
}

#[derive(Resource, Default)]
pub struct Fields {
    pub name: String,
    pub link: String,
    pub server: String,
    pub chat: String,
}

/// Kept open once used: on X11, what was copied lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }

    /// False if there is no clipboard.
    pub fn copy(&mut self, text: String) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    pub fn paste(&mut self) -> String {
        self.open().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }
}

fn edit(
    mut commands: MessageReader<Command>,
    canvas: Res<Canvas>,
    mut fields: ResMut<Fields>,
    mut clipboard: NonSendMut<Clipboard>,
) {
    for &command in commands.read() {
        let Command::Menu(menu) = command else { continue };
        let (text, longest) = match canvas.focus {
            Some(Command::Menu(Menu::Field(Field::Name))) => (&mut fields.name, Settler::LONGEST_NAME),
            Some(Command::Menu(Menu::Field(Field::Link))) => (&mut fields.link, LONGEST_ADDRESS),
            Some(Command::Menu(Menu::Field(Field::Server))) => (&mut fields.server, LONGEST_ADDRESS),
            Some(Command::Menu(Menu::Field(Field::Chat))) => (&mut fields.chat, Chat::LONGEST),
            _ => continue,
        };
        let added = match menu {
            Menu::Type(character) => character.to_string(),
            Menu::Paste => {
                // An address is pasted whole.
                text.truncate(if longest == LONGEST_ADDRESS { 0 } else { text.len() });
                clipboard.paste()
            }
            Menu::Erase => {
                text.pop();
                continue;
            }
            _ => continue,
        };
        let room = longest.saturating_sub(text.chars().count());
        text.extend(added.chars().filter(|&character| Settler::is_printable(character)).take(room));
    }
}
