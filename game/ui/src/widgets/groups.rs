//! Provides the small groups of elements that many screens use.

use bevy::color::Srgba;
use bevy::prelude::*;

use super::buttons::Button;
use crate::action::AnyAction;
use crate::layout::{Element, column, drawing, line, paragraph, picture, row};
use crate::palette::*;

/// Puts buttons side by side, and wraps them onto more lines when they don't fit.
pub fn button_row<'a>(buttons: impl IntoIterator<Item = Button>) -> Element<'a> {
    row().wrap().stretch_children().children(buttons.into_iter().map(|button| Element::from(button).expand()))
}

/// Puts a small heading over a part of a page.
pub fn section<'a>(heading: String, content: Element<'a>) -> Element<'a> {
    column().gap(6.0).child(paragraph(heading, 14.0, DUNE).padding(4.0, 0.0)).child(content)
}

/// Shows every option of a choice side by side. Each is a label, an action, and whether it is the chosen one.
pub fn options<'a, A: Into<AnyAction>>(
    heading: String,
    options: impl IntoIterator<Item = (String, A, bool)>,
) -> Element<'a> {
    let button = |(label, action, is_chosen): (String, A, bool)| {
        let spoken = format!("{heading}: {label}");
        Button::new(label, action).highlight_if(is_chosen).spoken_as(spoken)
    };
    let buttons = button_row(options.into_iter().map(button)).gap(6.0);
    section(heading, buttons)
}

/// Returns an empty button for one of several choices, and the colours for its main and secondary text.
pub fn choice_card<'a>(action: impl Into<AnyAction>, is_chosen: bool) -> (Element<'a>, Srgba, Srgba) {
    let (fill, ink, soft) = if is_chosen { (CREAM, INK, SOIL) } else { (PLUM, CREAM, DUNE) };
    (row().fill(fill).padding(10.0, 6.0).menu_item(action, Some(is_chosen)), ink, soft)
}

/// Puts a title over a line of detail, and fills the rest of a row.
pub fn title_and_detail<'a>(
    title: impl Into<String>,
    detail: impl Into<String>,
    ink: Srgba,
    soft: Srgba,
) -> Element<'a> {
    let detail = Some(detail.into()).filter(|detail| !detail.is_empty());
    column()
        .grow()
        .gap(0.0)
        .child(paragraph(title, 17.0, ink))
        .children(detail.map(|text| paragraph(text, 13.0, soft)))
}

/// Shows a few words on a rounded background that fits them.
pub fn pill<'a>(text: impl Into<String>, size: f32, fill: Srgba, ink: Srgba) -> Element<'a> {
    line(text, size, ink).centred().fill(fill).corner_radius(size).padding((size / 2.0).round(), 1.0)
}

/// Shows a bar that is filled from the left by `share`, which runs from 0 to 1.
pub fn progress_bar<'a>(share: f32, height: f32, background: Srgba, fill: Srgba) -> Element<'a> {
    drawing(move |c, area| c.paint_progress_bar(area, share, background, fill)).height(height)
}

/// Shows what has gone wrong, and has a screen reader say it.
pub fn error_box<'a>(text: impl Into<String>) -> Element<'a> {
    let icon = picture("icon/warning", 26.0, 0.9, CREAM);
    row().fill(BERRY).padding(8.0, 5.0).announced().child(icon).child(paragraph(text, 14.0, CREAM).grow())
}

/// Shows an error if there is one, and otherwise advice.
pub fn error_or_advice<'a>(error: Option<&str>, advice: String) -> Element<'a> {
    error.map_or_else(|| paragraph(advice, 14.0, DUNE).centred().announced(), error_box)
}
