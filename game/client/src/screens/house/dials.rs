//! The sheets of dials. Each gives the dial that the pointer is on.

use bevy::prelude::*;
use faracre_rules::Seat;

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split, around};
use crate::controls::{Command, Menu};
use crate::house::{Dial, Draft};
use crate::words;

fn control(c: &mut Canvas, area: Rect, draft: &Draft, dial: Dial) {
    let mut area = around(area.center() - vec2(0.0, 1.0), area.width(), 44.0);
    let (reading, turn) = (draft.reading(dial), |way| Menu::Turn(dial, way));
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

fn icon(c: &mut Canvas, dial: Dial, at: Vec2) {
    use Dial::*;
    let (picture, scale, drop) = match dial {
        Rounds => ("ship", 0.2, 0.0),
        Living => ("life/herd", 0.66, 13.0),
        Crystite | Deposits => ("good/crystite", 0.8, 0.0),
        Auctions => ("icon/gavel", 1.2, 0.0),
        Corral | Mules(_) => ("mule/bare", 0.3, 17.0),
        Fortunes => ("fortune/good", 0.34, 0.0),
        Luck => ("icon/dice", 1.2, 0.0),
        BotCash | Cash(_) => ("icon/coin", 1.2, 0.0),
        Fair => ("icon/scales", 1.2, 0.0),
        Known => ("icon/eye", 1.2, 0.0),
        Mirrored => ("icon/mirror", 1.2, 0.0),
        Wrap => ("icon/wrap", 1.2, 0.0),
        Lakes => ("map/lake", 0.38, 0.0),
        Tunnels => ("map/tunnel", 0.66, 0.0),
        Storms => ("actor/storm", 0.4, 0.0),
        Estates | Plots(_) => ("icon/plot", 1.2, 0.0),
        Peaks => ("map/peak", 0.52, 0.0),
        Food(_) => ("good/food", 0.8, 0.0),
        Pace(_) => ("icon/stopwatch", 1.2, 0.0),
    };
    let zoom = c.pick(1.15, 0.9);
    c.art(picture, at + vec2(0.0, drop * zoom)).scale(scale * zoom).tint(GOLD);
}

pub fn grid(c: &mut Canvas, area: Rect, draft: &Draft, dials: &[Dial]) -> Option<Dial> {
    let (gap, mut pointed_at) = (c.pick(12.0, 4.0), None);
    let cells = area.rows(dials.len().div_ceil(2), gap).into_iter().flat_map(|row| row.columns(2, gap));
    for (&dial, cell) in dials.iter().zip(cells) {
        c.panel(cell, PLUM).corners(12.0);
        pointed_at = pointed_at.or(c.is_hovered(cell).then_some(dial));
        let mut room = around(cell.center(), cell.width() - c.pick(24.0, 12.0), cell.height() - 6.0);
        control(c, room.cut_right(164.0, 6.0), draft, dial);
        icon(c, dial, room.cut_left(c.pick(48.0, 40.0), 10.0).center());
        c.blurb(&dial.name(), room, c.pick(19.0, 16.0), CREAM, false);
    }
    pointed_at
}

pub fn seats(c: &mut Canvas, mut area: Rect, draft: &Draft) -> Option<Dial> {
    let (gap, mut pointed_at) = (c.pick(8.0, 4.0), None);
    let mut names = area.cut_left(c.pick(124.0, 160.0), gap);
    let heading = c.pick(52.0, 24.0);
    names.cut_top(heading, 0.0);
    for (dial, mut row) in Dial::SEATS.into_iter().zip(names.rows(Dial::SEATS.len(), 0.0)) {
        let corner = if c.is_compact() { row.cut_left(40.0, 6.0) } else { row.cut_top(48.0, 0.0) };
        icon(c, dial(Seat::ALL[0]), corner.center() + vec2(0.0, c.pick(4.0, 0.0)));
        c.blurb(&dial(Seat::ALL[0]).name(), row, c.pick(16.0, 15.0), CREAM, !c.is_compact());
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
