//! Keys on the screen, so that a pad, a mouse or a finger can fill in any field.

use bevy::prelude::*;

use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::controls::{Ask, Command, Field, Key, Menu};
use crate::platform::IS_BROWSER;

const COLUMNS: usize = 12;
/// Each with the name of the key that leads to it.
const LAYERS: [(&str, [&str; 4]); 3] = [
    ("abc 123", ["1234567890-_", "qwertyuiop/:", "asdfghjkl@'.", "zxcvbnm,!?+="]),
    ("ABC #$%", ["#$%&*()[]{}~", "QWERTYUIOP\\;", "ASDFGHJKL\"<>", "ZXCVBNM|^`€£"]),
    ("àéü ÀÉÜ", ["àáâäåæçèéêëí", "îïñóôöøœùúüß", "ÀÁÂÄÅÆÇÈÉÊËÍ", "ÎÏÑÓÔÖØŒÙÚÜû"]),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.after(Step::PaintQuestions).before(Step::PaintNews));
}

fn paint(mut commands: MessageReader<Command>, mut canvas: ResMut<Canvas>, mut layer: Local<usize>) {
    let c = &mut *canvas;
    for &command in commands.read() {
        match (command, c.keypad) {
            (Command::Menu(Menu::Keypad(field)), _) => {
                (c.keypad, c.focus, *layer) = (Some(field), Some(Menu::Type('g').into()), 0)
            }
            (Command::Menu(Menu::OtherKeys), _) => *layer = (*layer + 1) % LAYERS.len(),
            (Command::Menu(Menu::CloseKeypad) | Command::Ask(Ask::Say), Some(field)) => {
                (c.keypad, c.focus) = (None, Some(Menu::Field(field).into()))
            }
            _ => {}
        }
    }
    // A field may go by itself, as when the table's game begins.
    let Some(spot) = c.fields.iter().find(|spot| Some(spot.field) == c.keypad) else {
        c.keypad = None;
        return;
    };
    let (field, text, hint) = (spot.field, spot.text.clone(), spot.hint.clone());
    c.veil(0.85);
    let (card, gap) = (c.pick(around(c.board().center(), 880.0, 450.0), c.board()), c.pick(12.0, 9.0));
    c.panel(card, PLUM);
    let rows = card.inflate(c.pick(-24.0, -12.0)).rows(6, gap);
    c.panel(rows[0], CREAM).corners(12.0).border(3.0, GOLD);
    c.announce(format!("{hint}: {text}"));
    c.typed(rows[0], &text, hint, true);
    for (letters, row) in LAYERS[*layer].1.into_iter().zip(&rows[1..]) {
        for (letter, key) in letters.chars().zip(row.columns(COLUMNS, gap)) {
            c.item(key, Button::new(letter.into(), Menu::Type(letter)));
        }
    }
    // Chat has no button of its own to send it.
    let (label, done) = match field {
        Field::Chat => (t!("keypad-send"), Command::from(Ask::Say)),
        _ => (t!("done"), Menu::CloseKeypad.into()),
    };
    let buttons = [
        Some(Button::new(LAYERS[(*layer + 1) % LAYERS.len()].0.into(), Menu::OtherKeys)),
        (!IS_BROWSER).then(|| Button::new(t!("keypad-paste"), Menu::Paste)),
        Some(Button::new(t!("keypad-space"), Menu::Type(' '))),
        Some(Button::new(t!("keypad-erase"), Menu::Erase)),
        Some(Button::new(label, done).look(Look::Main)),
    ];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    for (key, button) in rows[5].columns(buttons.len(), gap).into_iter().zip(buttons) {
        c.item(key, button);
    }
    c.shortcut(Key::Other, Menu::Erase);
    c.shortcut(Key::Back, Menu::CloseKeypad);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ascii_sign_has_one_key() {
        let letters: String = LAYERS.iter().flat_map(|(_, rows)| *rows).collect();
        assert!(('!'..='~').all(|sign| letters.matches(sign).count() == 1));
        assert_eq!(letters.chars().count(), LAYERS.len() * 4 * COLUMNS);
    }
}
