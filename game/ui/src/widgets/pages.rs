//! Provides what the menus share: the landscape, a page with a heading and a way back, and a dialog.

use bevy::prelude::*;
use faracre_core::Key;

use super::buttons::{Button, ButtonStyle};
use super::groups::button_row;
use crate::action::AnyAction;
use crate::draw::Canvas;
use crate::hotspot::MIN_TARGET_SIZE;
use crate::layout::{Element, column, paragraph, row, scrolling};
use crate::palette::*;

/// A page is no wider than this, so that its lines stay short enough to read.
const MAX_PAGE_WIDTH: f32 = 1010.0;

pub fn paint_menu_backdrop(c: &mut Canvas) {
    let size = c.viewport().size;
    c.backdrop(if c.viewport().is_upright() { "title/scene-upright" } else { "title/scene" });
    for (height, speed, start) in [(0.42, 7.0, 300.0), (0.53, 4.0, 1050.0)] {
        let x = (start + c.animation_seconds() * speed) % (size.x + 300.0) - 150.0;
        c.picture("title/cloud", vec2(x, height * size.y)).raster_scale(0.75);
    }
}

/// Describes a whole screen of a menu.
#[must_use]
pub struct Page<'a> {
    title: String,
    back: Element<'a>,
    tabs: Option<Element<'a>>,
    note: Option<Element<'a>>,
    buttons: Vec<Element<'a>>,
}

impl<'a> Page<'a> {
    pub fn new(title: String, back: impl Into<AnyAction>) -> Self {
        Self::with_back_button(
            title,
            Button::new(t!("back"), back).with_icon("icon/play", 2).with_shortcut(Key::Back),
        )
    }

    pub fn with_back_button(title: String, back: Button) -> Self {
        Self { title, back: Element::from(back).rigid(), tabs: None, note: None, buttons: Vec::new() }
    }

    /// Adds a row of tabs, which stays above the page as it scrolls.
    pub fn tabs(self, tabs: impl IntoIterator<Item = Button>) -> Self {
        Self { tabs: Some(button_row(tabs).gap(5.0)), ..self }
    }

    /// Adds a line of advice or an error, which stays in view beneath the page.
    pub fn note(self, note: Option<Element<'a>>) -> Self {
        Self { note, ..self }
    }

    /// Adds the page's own buttons, with the main one last. They go at its foot, under a thumb.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons.into_iter().map(Element::from));
        self
    }

    /// Paints the page with a body that scrolls. Another key starts at the top again.
    pub fn show_scrolling(self, c: &mut Canvas, key: &'static str, body: Element<'a>) {
        self.show(c, scrolling(key, body));
    }

    /// Paints the page. The body gets all the room that is left.
    pub fn show(self, c: &mut Canvas, body: Element<'a>) {
        let (viewport, area) = (c.viewport(), c.full_area());
        let is_framed = viewport.size.min_element() >= 590.0;
        if is_framed || area.width() > MAX_PAGE_WIDTH {
            paint_menu_backdrop(c);
        }
        let mut head = row()
            .rigid()
            .child(self.back)
            .child(paragraph(self.title, 22.0, CREAM).announced().grow_from(90.0).height(MIN_TARGET_SIZE));
        let mut foot = None;
        if viewport.is_short() {
            head = head.children(self.buttons);
        } else if !self.buttons.is_empty() {
            let widen = |button: Element<'a>| button.min_height(50.0).expand();
            let buttons = row().wrap().children(self.buttons.into_iter().map(widen));
            foot = Some(
                buttons.centred_up_to(if viewport.is_narrow() { MAX_PAGE_WIDTH } else { 640.0 }).rigid(),
            );
        }
        let margin = if is_framed { 16.0 } else { 8.0 };
        let page = column()
            .fill(INK)
            .padding(margin, margin)
            .gap(10.0)
            .child(head)
            .children(self.tabs.map(Element::rigid));
        let page = page.child(body.grow()).children(self.note.map(Element::rigid)).children(foot);
        let frame = if is_framed { 10.0 } else { 0.0 };
        c.show(area, column().padding(frame, frame).child(page.centred_up_to(MAX_PAGE_WIDTH).grow()));
    }
}

/// Dims the screen, and paints a card in its middle. The body scrolls if it must, and the buttons stay in view.
pub fn show_card<'a>(
    c: &mut Canvas,
    dim: f32,
    max_width: f32,
    body: Element<'a>,
    buttons: impl IntoIterator<Item = Button>,
) {
    c.dim_background(dim);
    let card =
        column().fill(PLUM).border(2.0, DUSK).padding(14.0, 14.0).gap(12.0).child(scrolling("card", body));
    let card = card.child(button_row(buttons).rigid()).min_height(0.0).centred_up_to(max_width);
    c.show(c.full_area(), column().centred().padding(8.0, 8.0).child(card));
}

/// Returns a dialog's heading and text.
pub fn heading_and_text<'a>(heading: String, text: &str) -> Element<'a> {
    let text = (!text.is_empty()).then(|| paragraph(text, 16.0, DUNE).centred());
    column().announced().child(paragraph(heading, 24.0, CREAM).centred()).children(text)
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
    let (first, has_key) = (buttons[0].action.clone(), buttons.iter().any(|button| button.key.is_some()));
    (buttons[0].style, buttons[0].key) = (ButtonStyle::Main, (!has_key).then_some(Key::Back));
    show_card(c, dim, 560.0, heading_and_text(question, text), buttons);
    c.set_default_focus(first);
}
