//! Paints an on-screen keyboard, so that a pad, a mouse or a finger can fill in any field.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key};
use faracre_platform::IS_BROWSER;

use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::PaintedField;
use crate::layout::{SplitRect, rect_centred_on};
use crate::palette::*;
use crate::text_field::{FieldKind, TextAction};
use crate::widgets::{Button, ButtonStyle};

const KEYS_PER_ROW: usize = 12;
/// Each layer has the label of the key that switches to it, and four rows of characters.
const CHARACTER_LAYERS: [(&str, [&str; 4]); 3] = [
    ("abc 123", ["1234567890-_", "qwertyuiop/:", "asdfghjkl@'.", "zxcvbnm,!?+="]),
    ("ABC #$%", ["#$%&*()[]{}~", "QWERTYUIOP\\;", "ASDFGHJKL\"<>", "ZXCVBNM|^`€£"]),
    ("àéü ÀÉÜ", ["àáâäåæçèéêëí", "îïñóôöøœùúüß", "ÀÁÂÄÅÆÇÈÉÊËÍ", "ÎÏÑÓÔÖØŒÙÚÜû"]),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_on_screen_keyboard.in_set(FrameSet::PaintKeypad));
}

fn paint_on_screen_keyboard(
    mut actions: MessageReader<AnyAction>,
    mut canvas: Canvas,
    mut layer: Local<usize>,
) {
    let c = &mut canvas;
    for action in actions.read() {
        let open_field = c.focus.fields.iter().find(|painted| Some(painted.field) == c.focus.keypad);
        let is_sent = open_field
            .is_some_and(|painted| painted.field.kind == FieldKind::Message && painted.on_enter == *action);
        match (action.downcast(), c.focus.keypad) {
            (Some(TextAction::Keypad(field)), _) => {
                (c.focus.keypad, *layer) = (Some(field), 0);
                c.focus.set(TextAction::Type('g'));
            }
            (Some(TextAction::OtherKeys), _) => *layer = (*layer + 1) % CHARACTER_LAYERS.len(),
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
    let (card, gap) = (
        c.wide_or_compact(rect_centred_on(c.full_area().center(), 880.0, 450.0), c.full_area()),
        c.wide_or_compact(12.0, 9.0),
    );
    c.panel(card, PLUM);
    let rows = card.inflate(c.wide_or_compact(-24.0, -12.0)).split_into_rows(6, gap);
    c.panel(rows[0], CREAM).corner_radius(12.0).border(3.0, GOLD);
    c.announce_to_screen_reader(format!("{hint}: {text}"));
    c.paint_field_text(rows[0], &text, hint, true);
    for (letters, row) in CHARACTER_LAYERS[*layer].1.into_iter().zip(&rows[1..]) {
        for (letter, key) in letters.chars().zip(row.split_into_columns(KEYS_PER_ROW, gap)) {
            c.paint_menu_item(key, Button::new(letter.into(), TextAction::Type(letter)));
        }
    }
    // A message field has no button of its own that sends it.
    let (label, done) = match field.kind {
        FieldKind::Message => (t!("keypad-send"), on_enter),
        _ => (t!("done"), TextAction::CloseKeypad.into()),
    };
    let buttons = [
        Some(Button::new(
            CHARACTER_LAYERS[(*layer + 1) % CHARACTER_LAYERS.len()].0.into(),
            TextAction::OtherKeys,
        )),
        (!IS_BROWSER).then(|| Button::new(t!("keypad-paste"), TextAction::Paste)),
        Some(Button::new(t!("keypad-space"), TextAction::Type(' '))),
        Some(Button::new(t!("keypad-erase"), TextAction::Erase)),
        Some(Button::new(label, done).with_style(ButtonStyle::Main)),
    ];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    for (key, button) in rows[5].split_into_columns(buttons.len(), gap).into_iter().zip(buttons) {
        c.paint_menu_item(key, button);
    }
    c.add_shortcut(Key::Other, TextAction::Erase);
    c.add_shortcut(Key::Back, TextAction::CloseKeypad);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ascii_sign_has_one_key() {
        let letters: String = CHARACTER_LAYERS.iter().flat_map(|(_, rows)| *rows).collect();
        assert!(('!'..='~').all(|sign| letters.matches(sign).count() == 1));
        assert_eq!(letters.chars().count(), CHARACTER_LAYERS.len() * 4 * KEYS_PER_ROW);
    }
}
