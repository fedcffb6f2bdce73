//! Moves through a menu by direction, so that no menu has to list its order.

use bevy::prelude::*;

use super::{Command, Field, Hotspot, Menu};
use crate::canvas::Canvas;

fn items(canvas: &Canvas) -> impl Iterator<Item = &Hotspot> {
    canvas.hotspots.iter().filter(|hotspot| hotspot.takes_focus)
}

pub fn focused(canvas: &Canvas) -> Option<Hotspot> {
    items(canvas).find(|item| Some(item.command) == canvas.focus).copied()
}

/// To the nearest item that way, if there is one.
pub fn shift(canvas: &mut Canvas, direction: IVec2) {
    let (Some(from), way) = (focused(canvas), direction.as_vec2()) else { return };
    let remoteness = |item: &Hotspot| {
        let (offset, reach) =
            (item.area.center() - from.area.center(), item.area.half_size() + from.area.half_size());
        let gap = (offset.abs() - reach).max(Vec2::ZERO);
        let is_beyond = offset.dot(way) >= reach.dot(way.abs());
        is_beyond.then(|| {
            // Whatever is in line comes first, however far.
            let aside = gap.dot(way.perp().abs());
            (
                gap.dot(way.abs())
                    + if aside > 0.0 { 2000.0 + 2.0 * aside } else { 0.0 }
                    + offset.length() / 100.0,
                item.command,
            )
        })
    };
    if let Some((_, command)) = items(canvas).filter_map(remoteness).min_by(|a, b| a.0.total_cmp(&b.0)) {
        canvas.focus = Some(command);
    }
}

/// Whatever has been painted since, the focus stays with a field that is being typed in.
pub fn return_to_field(mut canvas: ResMut<Canvas>) {
    let field = canvas.typing.map(|(field, _)| Command::from(Menu::Field(field)));
    if items(&canvas).any(|item| Some(item.command) == field) {
        canvas.focus = field;
    }
}

impl Canvas {
    /// Call after painting a menu: puts the focus here unless it is on one of the menu's items.
    pub fn focus_first_on(&mut self, command: impl Into<Command>) {
        if self.keypad.is_none() && focused(self).is_none() {
            self.focus = Some(command.into());
        }
    }

    /// Where a letter would go.
    pub fn typing_in(&self) -> Option<Field> {
        match (self.typing, self.focus) {
            (Some((field, _)), _) | (_, Some(Command::Menu(Menu::Field(field)))) => Some(field),
            _ => self.keypad,
        }
    }
}
