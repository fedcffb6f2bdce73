//! Paints an on-screen keyboard, so that a pad, a mouse or a finger can fill in any field.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key};
use faracre_platform::IS_BROWSER;

use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::focus::PaintedField;
use crate::layout::{Element, column, drawing, equal_columns, scrolling};
use crate::palette::*;
use crate::text_field::{FieldKind, TextAction};
use crate::widgets::{Button, ButtonStyle, button_row};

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
    c.dim_background(0.95);
    let shown = drawing(move |c, area| {
        c.panel(area, CREAM).corner_radius(12.0).border(3.0, GOLD);
        c.announce_to_screen_reader(format!("{hint}: {text}"));
        if text.is_empty() {
            c.paint_hint(area, &hint, true);
        }
        c.paint_field_text(area, field, &text, true);
    });
    // A narrow screen has half as many keys to a row, so that each stays as large as a finger.
    let per_row = if c.full_area().width() < 560.0 { KEYS_PER_ROW / 2 } else { KEYS_PER_ROW };
    let key =
        |letter: char| Element::from(Button::new(letter.into(), TextAction::Type(letter))).padding(0.0, 0.0);
    let keys = equal_columns(per_row).gap(2.0).children(CHARACTER_LAYERS[*layer].1.concat().chars().map(key));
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
    let card = column()
        .child(shown.height(46.0))
        .child(scrolling("keypad", keys))
        .child(button_row(buttons.into_iter().flatten()).gap(4.0).rigid());
    c.show(
        c.full_area(),
        column().centred().padding(6.0, 6.0).child(card.min_height(0.0).centred_up_to(760.0)),
    );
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
