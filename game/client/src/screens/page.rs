//! What the menus share: the landscape, a page with a heading and a way back, and a question.

use bevy::prelude::*;

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::controls::{Command, Key};

pub fn landscape(c: &mut Canvas) {
    c.backdrop("title/scene");
    let (size, scale) = (c.board().size(), c.pick(1.0, 0.65));
    for (height, speed, start) in [(0.42, 7.0, 300.0), (0.53, 4.0, 1050.0)] {
        let x = (start + c.now * speed) % (size.x + 300.0) - 150.0;
        c.art("title/cloud", vec2(x, height * size.y)).scale(scale);
    }
}

impl Canvas {
    /// Between the parts of a menu.
    pub fn gap(&self) -> f32 {
        self.pick(16.0, 8.0)
    }

    /// The height of a row of buttons.
    pub fn row(&self) -> f32 {
        self.pick(54.0, 44.0)
    }
}

/// Gives the room that is left beside the heading, and the room beneath it.
pub fn page(c: &mut Canvas, title: String, back: impl Into<Command>) -> (Rect, Rect) {
    let sheet = c.board().inflate(c.pick(-16.0, 0.0));
    if !c.is_compact() {
        landscape(c);
    }
    c.panel(sheet, INK);
    let mut body = sheet.inflate(c.pick(-24.0, -10.0));
    let mut head = body.cut_top(c.row(), c.pick(22.0, 10.0));
    let back = Button::new(t!("back"), back).key(Key::Back);
    let (width, back) = if c.is_compact() { (52.0, back.icon("icon/play", 2)) } else { (170.0, back) };
    c.item(head.cut_left(width, c.pick(24.0, 12.0)), back);
    c.announce(&title);
    let (size, most) = c.pick((30.0, 400.0), (22.0, 220.0));
    let width = c.text(title, head.left(), size, CREAM).fit(most).width();
    head.cut_left(width, 20.0);
    (head, body)
}

/// One of several to choose from. Gives its face, and the colours to write on it in.
pub fn option(
    c: &mut Canvas,
    area: Rect,
    label: &str,
    command: impl Into<Command>,
    is_chosen: bool,
) -> (Rect, Srgba, Srgba) {
    let command = command.into();
    let face = c.raised(area, command, if is_chosen { CREAM } else { PLUM });
    c.hotspot(area, command).in_menu();
    if c.focus == Some(command) {
        c.announce(label);
    }
    if is_chosen { (face, INK, SOIL) } else { (face, CREAM, DUNE) }
}

/// The first button has the focus, and Esc means it unless another has a key.
pub fn ask<const N: usize>(c: &mut Canvas, dim: f32, question: String, text: &str, mut buttons: [Button; N]) {
    c.veil(dim);
    let card = around(c.board().center() + vec2(0.0, c.pick(50.0, 34.0)), 660.0, c.pick(270.0, 214.0));
    c.panel(card, PLUM);
    let mut room = card.inflate(c.pick(-26.0, -16.0));
    c.announce(format!("{question} {text}"));
    c.text(question, room.cut_top(44.0, 8.0).center(), 30.0, CREAM).centre().fit(580.0);
    let areas = room.cut_bottom(56.0, 14.0).columns(N, 20.0);
    c.blurb(text, room, 18.0, DUNE, true);
    let (first, has_key) = (buttons[0].command, buttons.iter().any(|button| button.key.is_some()));
    (buttons[0].look, buttons[0].key) = (Look::Main, (!has_key).then_some(Key::Back));
    buttons.into_iter().zip(areas).for_each(|(button, area)| c.item(area, button));
    c.focus_first_on(first);
}
