//! Paints an on-screen keyboard, so that a pad, a mouse or a finger can fill in any field.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key};
use faracre_platform::IS_BROWSER;

use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::PaintedField;
use crate::layout::{Split, around};
use crate::palette::*;
use crate::text_field::{FieldKind, TextAction};
use crate::widgets::{Button, ButtonStyle};

const COLUMNS: usize = 12;
/// Each layer has the label of the key that switches to it, and four rows of characters.
const LAYERS: [(&str, [&str; 4]); 3] = [
    ("abc 123", ["1234567890-_", "qwertyuiop/:", "asdfghjkl@'.", "zxcvbnm,!?+="]),
    ("ABC #$%", ["#$%&*()[]{}~", "QWERTYUIOP\\;", "ASDFGHJKL\"<>", "ZXCVBNM|^`€£"]),
    ("àéü ÀÉÜ", ["àáâäåæçèéêëí", "îïñóôöøœùúüß", "ÀÁÂÄÅÆÇÈÉÊËÍ", "ÎÏÑÓÔÖØŒÙÚÜû"]),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::PaintKeypad));
}

fn paint(mut actions: MessageReader<AnyAction>, mut canvas: Canvas, mut layer: Local<usize>) {
    let c = &mut canvas;
    for action in actions.read() {
        let open_field = c.focus.fields.iter().find(|painted| Some(painted.field) == c.focus.keypad);
        let is_sent = open_field
            .is_some_and(|painted| painted.field.kind == FieldKind::Message && painted.on_enter == *action);
        match (action.get(), c.focus.keypad) {
            (Some(TextAction::Keypad(field)), _) => {
                (c.focus.keypad, *layer) = (Some(field), 0);
                c.focus.set(TextAction::Type('g'));
            }
            (Some(TextAction::OtherKeys), _) => *layer = (*layer + 1) % LAYERS.len(),
            (text_action, Some(field)) if is_sent || text_action == Some(TextAction::CloseKeypad) => {
                c.focus.keypad = None;
                c.focus.set(TextAction::Field(field));
            }
            _ => {}
        }
    }
    // A field may disappear by itself, as when the table's game begins.
    let Some(painted) = c.focus.fields.iter().find(|painted| Some(painted.field) == c.focus.keypad) else {
        c.focus.keypad = None;
        return;
    };
    let PaintedField { field, text, hint, on_enter, .. } = painted.clone();
    c.dim_background(0.85);
    let (card, gap) =
        (c.by_layout(around(c.board().center(), 880.0, 450.0), c.board()), c.by_layout(12.0, 9.0));
    c.panel(card, PLUM);
    let rows = card.inflate(c.by_layout(-24.0, -12.0)).rows(6, gap);
    c.panel(rows[0], CREAM).corners(12.0).border(3.0, GOLD);
    c.announce(format!("{hint}: {text}"));
    c.field_text(rows[0], &text, hint, true);
    for (letters, row) in LAYERS[*layer].1.into_iter().zip(&rows[1..]) {
        for (letter, key) in letters.chars().zip(row.columns(COLUMNS, gap)) {
            c.menu_item(key, Button::new(letter.into(), TextAction::Type(letter)));
        }
    }
    // A message field has no button of its own that sends it.
    let (label, done) = match field.kind {
        FieldKind::Message => (t!("keypad-send"), on_enter),
        _ => (t!("done"), TextAction::CloseKeypad.into()),
    };
    let buttons = [
        Some(Button::new(LAYERS[(*layer + 1) % LAYERS.len()].0.into(), TextAction::OtherKeys)),
        (!IS_BROWSER).then(|| Button::new(t!("keypad-paste"), TextAction::Paste)),
        Some(Button::new(t!("keypad-space"), TextAction::Type(' '))),
        Some(Button::new(t!("keypad-erase"), TextAction::Erase)),
        Some(Button::new(label, done).style(ButtonStyle::Main)),
    ];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    for (key, button) in rows[5].columns(buttons.len(), gap).into_iter().zip(buttons) {
        c.menu_item(key, button);
    }
    c.shortcut(Key::Other, TextAction::Erase);
    c.shortcut(Key::Back, TextAction::CloseKeypad);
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
