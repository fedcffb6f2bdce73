//! Paints what the menus share: the landscape, a page with a heading and a way back, a choice, and a dialog.

use bevy::prelude::*;
use faracre_core::Key;

use super::buttons::{Button, ButtonStyle};
use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::layout::{Split, around};
use crate::palette::*;

pub fn menu_backdrop(c: &mut Canvas) {
    c.backdrop("title/scene");
    let (size, scale) = (c.board().size(), c.by_layout(1.0, 0.65));
    for (height, speed, start) in [(0.42, 7.0, 300.0), (0.53, 4.0, 1050.0)] {
        let x = (start + c.now() * speed) % (size.x + 300.0) - 150.0;
        c.picture("title/cloud", vec2(x, height * size.y)).scale(scale);
    }
}

impl Canvas<'_> {
    /// Returns the gap between the parts of a menu.
    pub fn gap(&self) -> f32 {
        self.by_layout(16.0, 8.0)
    }

    /// Returns the height of a row of buttons.
    pub fn row(&self) -> f32 {
        self.by_layout(54.0, 44.0)
    }
}

/// Paints a page with a heading and a Back button. Returns the room beside the heading, and the room beneath it.
pub fn page(c: &mut Canvas, title: String, back: impl Into<AnyAction>) -> (Rect, Rect) {
    let panel_area = c.board().inflate(c.by_layout(-16.0, 0.0));
    if !c.is_compact() {
        menu_backdrop(c);
    }
    c.panel(panel_area, INK);
    let mut body = panel_area.inflate(c.by_layout(-24.0, -10.0));
    let mut head = body.cut_top(c.row(), c.by_layout(22.0, 10.0));
    let back = Button::new(t!("back"), back).key(Key::Back);
    let (width, back) = if c.is_compact() { (52.0, back.icon("icon/play", 2)) } else { (170.0, back) };
    c.menu_item(head.cut_left(width, c.by_layout(24.0, 12.0)), back);
    c.announce(&title);
    let (size, max_width) = c.by_layout((30.0, 400.0), (22.0, 220.0));
    let width = c.text(title, head.left(), size, CREAM).fit(max_width).width();
    head.cut_left(width, 20.0);
    (head, body)
}

/// Paints a blank button for one of several choices. Returns its face, and the colours for its main and secondary text.
pub fn choice(
    c: &mut Canvas,
    area: Rect,
    label: &str,
    action: impl Into<AnyAction>,
    is_chosen: bool,
) -> (Rect, Srgba, Srgba) {
    let action = action.into();
    let face = c.button_background(area, &action, if is_chosen { CREAM } else { PLUM });
    if c.focus.is_on(&action) {
        c.announce(label);
    }
    c.hotspot(area, action).in_menu();
    if is_chosen { (face, INK, SOIL) } else { (face, CREAM, DUNE) }
}

/// Paints a question over a dimmed screen. The first button has the focus, and Esc presses it unless another button has
/// a key.
pub fn dialog<const N: usize>(
    c: &mut Canvas,
    dim: f32,
    question: String,
    text: &str,
    mut buttons: [Button; N],
) {
    c.dim_background(dim);
    let card =
        around(c.board().center() + vec2(0.0, c.by_layout(50.0, 34.0)), 660.0, c.by_layout(270.0, 214.0));
    c.panel(card, PLUM);
    let mut room = card.inflate(c.by_layout(-26.0, -16.0));
    c.announce(format!("{question} {text}"));
    c.text(question, room.cut_top(44.0, 8.0).center(), 30.0, CREAM).centre().fit(580.0);
    let areas = room.cut_bottom(56.0, 14.0).columns(N, 20.0);
    c.centred_paragraph(text, room, 18.0, DUNE, true);
    let (first, has_key) = (buttons[0].action.clone(), buttons.iter().any(|button| button.key.is_some()));
    (buttons[0].style, buttons[0].key) = (ButtonStyle::Main, (!has_key).then_some(Key::Back));
    buttons.into_iter().zip(areas).for_each(|(button, area)| c.menu_item(area, button));
    c.focus_first_on(first);
}
