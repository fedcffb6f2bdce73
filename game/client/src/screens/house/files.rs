//! The sheet for rule files.

use bevy::prelude::*;

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split};
use crate::controls::{Field, Fields, Menu};
use crate::house::{Draft, Shelf};
use crate::platform::IS_BROWSER;

pub fn paint(c: &mut Canvas, mut area: Rect, draft: &Draft, shelf: &Shelf, fields: &Fields) {
    let (gap, mut row) = (c.gap(), area.cut_top(c.row(), c.pick(18.0, 10.0)));
    c.item(row.cut_right(220.0, gap), Button::new(t!("save-rules"), Menu::SaveRules));
    if !draft.is_own {
        return;
    }
    if IS_BROWSER {
        c.item(row.cut_left(260.0, gap), Button::new(t!("pick-file"), Menu::PickFile));
    } else {
        c.item(row.cut_right(130.0, gap), Button::new(t!("open-rules"), Menu::OpenRules));
        c.field(row, Field::Path, &fields.path, t!("field-path"), Menu::OpenRules);
    }
    c.panel(area, PLUM);
    let mut room = area.inflate(c.pick(-18.0, -8.0));
    if shelf.0.is_empty() {
        c.blurb(&t!("no-rule-files"), room.inflate(-20.0), c.pick(20.0, 16.0), DUNE, true);
    }
    let rows = (0..Shelf::ROOM / 2).flat_map(|_| room.cut_top(c.row(), gap + 4.0).columns(2, gap));
    for (index, (name, cell)) in shelf.0.iter().zip(rows.collect::<Vec<_>>()).enumerate() {
        c.item(cell, Button::new(name.replace(char::is_control, " "), Menu::LoadRules(index)));
    }
}
