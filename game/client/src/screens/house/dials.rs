//! The sheets of dials. Each gives the dial that the pointer is on.

use bevy::prelude::*;
use faracre_rules::Seat;
use faracre_rules::planet::PlanetCode;

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split, around};
use crate::controls::{Command, Field, Fields, Menu};
use crate::house::{Dial, Draft};
use crate::{platform, words};

fn control(c: &mut Canvas, area: Rect, draft: &Draft, dial: Dial) {
    let mut area = around(area.center() - vec2(0.0, 1.0), area.width(), 44.0);
    let (reading, turn) = (dial.reading(&draft.rules), |way| Menu::Turn(dial, way));
    if matches!(c.focus, Some(Command::Menu(Menu::Turn(focused, _))) if focused == dial) {
        c.announce(t!("dial-is", dial = dial.name(), value = reading.as_str()));
    }
    if draft.is_own && dial.is_switch() {
        return c.item(area, Button::new(reading, turn(1)).chosen(dial.value(&draft.rules) == 1));
    }
    if draft.is_own {
        c.item(area.cut_left(44.0, 2.0), Button::new("−".into(), turn(-1)));
        c.item(area.cut_right(44.0, 2.0), Button::new("+".into(), turn(1)));
    }
    c.text(reading, area.center(), c.pick(20.0, 18.0), CREAM).centre().fit(area.width());
}

pub fn grid(c: &mut Canvas, area: Rect, draft: &Draft, dials: &[Dial], columns: usize) -> Option<Dial> {
    let (gap, mut pointed_at) = (c.pick(12.0, 4.0), None);
    let cells =
        area.rows(dials.len().div_ceil(columns), gap).into_iter().flat_map(|row| row.columns(columns, gap));
    for (&dial, cell) in dials.iter().zip(cells) {
        c.panel(cell, PLUM).corners(12.0);
        pointed_at = pointed_at.or(c.is_hovered(cell).then_some(dial));
        let mut room = around(cell.center(), cell.width() - c.pick(28.0, 12.0), cell.height() - 6.0);
        let width = if columns > 2 { 124.0 } else { 164.0 };
        control(c, room.cut_right(width, 6.0), draft, dial);
        c.blurb(&dial.name(), room, c.pick(19.0, 15.0), CREAM, false);
    }
    pointed_at
}

pub fn planet(c: &mut Canvas, mut area: Rect, draft: &Draft, fields: &Fields) -> Option<Dial> {
    let (gap, mut row) = (c.gap(), area.cut_top(c.row(), c.pick(18.0, 7.0)));
    if draft.is_own {
        let code = PlanetCode::of(&draft.rules);
        let is_daily = code == Some(PlanetCode::daily(platform::today()));
        let fix = if draft.rules.planet.seed == 0 { t!("planet-fix") } else { t!("planet-unfix") };
        c.item(
            row.cut_right(210.0, gap),
            Button::new(t!("daily-planet"), Menu::DailyPlanet).chosen(is_daily),
        );
        c.item(row.cut_right(190.0, gap), Button::new(fix, Menu::NewPlanet));
        c.field(row, Field::Planet, &fields.planet, t!("field-planet"), Command::FocusMoved);
    } else {
        let code = fields.planet.as_str();
        let text = if code.is_empty() { t!("planet-unfixed") } else { t!("planet-code", code = code) };
        c.text(text, row.left(), 20.0, CREAM).fit(row.width());
    }
    grid(c, area, draft, &Dial::PLANET, c.pick(2, 3))
}

pub fn seats(c: &mut Canvas, mut area: Rect, draft: &Draft) -> Option<Dial> {
    let (gap, mut pointed_at) = (c.pick(8.0, 4.0), None);
    let mut names = area.cut_left(c.pick(124.0, 130.0), gap);
    let heading = c.pick(52.0, 24.0);
    names.cut_top(heading, 0.0);
    for (dial, row) in Dial::SEATS.into_iter().zip(names.rows(Dial::SEATS.len(), 0.0)) {
        c.blurb(&dial(Seat::ALL[0]).name(), row, c.pick(18.0, 15.0), CREAM, false);
    }
    for (seat, mut column) in Seat::ALL.into_iter().zip(area.columns(4, gap)) {
        c.panel(column, PLUM).corners(12.0);
        let mut head = column.cut_top(heading, 0.0);
        c.badge(seat, head.cut_left(c.pick(52.0, 40.0), 0.0).center(), c.pick(14.0, 9.0));
        c.text(words::seat(seat), head.left(), c.pick(20.0, 14.0), CREAM).fit(head.width());
        for (dial, cell) in Dial::SEATS.into_iter().zip(column.rows(Dial::SEATS.len(), 0.0)) {
            pointed_at = pointed_at.or(c.is_hovered(cell).then_some(dial(seat)));
            control(c, cell.inflate(-4.0), draft, dial(seat));
        }
    }
    pointed_at
}
