//! Paints what the menus share: the landscape, a page with a heading and a way back, a choice, and a dialog.

use bevy::prelude::*;
use faracre_core::Key;

use super::buttons::{Button, ButtonStyle};
use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::layout::{SplitRect, rect_centred_on};
use crate::palette::*;

pub fn paint_menu_backdrop(c: &mut Canvas) {
    c.backdrop("title/scene");
    let (size, scale) = (c.full_area().size(), c.wide_or_compact(1.0, 0.65));
    for (height, speed, start) in [(0.42, 7.0, 300.0), (0.53, 4.0, 1050.0)] {
        let x = (start + c.animation_seconds() * speed) % (size.x + 300.0) - 150.0;
        c.picture("title/cloud", vec2(x, height * size.y)).raster_scale(scale);
    }
}

impl Canvas<'_> {
    /// Returns the gap between the parts of a menu.
    pub fn menu_gap(&self) -> f32 {
        self.wide_or_compact(16.0, 8.0)
    }

    /// Returns the height of a row of buttons.
    pub fn row_height(&self) -> f32 {
        self.wide_or_compact(54.0, 44.0)
    }
}

/// Paints a page with a heading and a Back button. Returns the room beside the heading, and the room beneath it.
pub fn paint_page_frame(c: &mut Canvas, title: String, back: impl Into<AnyAction>) -> (Rect, Rect) {
    let panel_area = c.full_area().inflate(c.wide_or_compact(-16.0, 0.0));
    if !c.is_compact() {
        paint_menu_backdrop(c);
    }
    c.panel(panel_area, INK);
    let mut body = panel_area.inflate(c.wide_or_compact(-24.0, -10.0));
    let mut head = body.cut_top(c.row_height(), c.wide_or_compact(22.0, 10.0));
    let back = Button::new(t!("back"), back).with_shortcut(Key::Back);
    let (width, back) = if c.is_compact() { (52.0, back.with_icon("icon/play", 2)) } else { (170.0, back) };
    c.paint_menu_item(head.cut_left(width, c.wide_or_compact(24.0, 12.0)), back);
    c.announce_to_screen_reader(&title);
    let (size, max_width) = c.wide_or_compact((30.0, 400.0), (22.0, 220.0));
    let width = c.text(title, head.left_middle(), size, CREAM).fit_width(max_width).width();
    head.cut_left(width, 20.0);
    (head, body)
}

/// Paints a blank button for one of several choices. Returns its face, and the colours for its main and secondary text.
pub fn paint_choice_button(
    c: &mut Canvas,
    area: Rect,
    label: &str,
    action: impl Into<AnyAction>,
    is_chosen: bool,
) -> (Rect, Srgba, Srgba) {
    let action = action.into();
    let face = c.paint_button_background(area, &action, if is_chosen { CREAM } else { PLUM });
    if c.focus.is_on(&action) {
        c.announce_to_screen_reader(label);
    }
    c.add_hotspot(area, action).make_menu_item();
    if is_chosen { (face, INK, SOIL) } else { (face, CREAM, DUNE) }
}

/// Paints a question over a dimmed screen. The first button has the focus, and Esc presses it unless another button has
/// a key.
pub fn paint_dialog<const N: usize>(
    c: &mut Canvas,
    dim: f32,
    question: String,
    text: &str,
    mut buttons: [Button; N],
) {
    c.dim_background(dim);
    let card = rect_centred_on(
        c.full_area().center() + vec2(0.0, c.wide_or_compact(50.0, 34.0)),
        660.0,
        c.wide_or_compact(270.0, 214.0),
    );
    c.panel(card, PLUM);
    let mut room = card.inflate(c.wide_or_compact(-26.0, -16.0));
    c.announce_to_screen_reader(format!("{question} {text}"));
    c.text(question, room.cut_top(44.0, 8.0).center(), 30.0, CREAM).align_centre().fit_width(580.0);
    let areas = room.cut_bottom(56.0, 14.0).split_into_columns(N, 20.0);
    c.vertically_centred_paragraph(text, room, 18.0, DUNE, true);
    let (first, has_key) = (buttons[0].action.clone(), buttons.iter().any(|button| button.key.is_some()));
    (buttons[0].style, buttons[0].key) = (ButtonStyle::Main, (!has_key).then_some(Key::Back));
    buttons.into_iter().zip(areas).for_each(|(button, area)| c.paint_menu_item(area, button));
    c.set_default_focus(first);
}
