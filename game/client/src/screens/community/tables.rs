//! A community server's lists of tables, and the classes to open one under.

use bevy::prelude::*;
use faracre_rules::{Seat, Species};
use faracre_transport::Code;
use faracre_transport::community::{Listed, Lobby};

use super::{pager, password};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split, around};
use crate::community::{Club, plain};
use crate::controls::{Command, Errand, Fields, Listing};
use crate::scene::figures::{self, Figure};
use crate::screens::page::option;

pub fn nothing(c: &mut Canvas, area: Rect, text: String, is_walking: bool) {
    c.panel(area, PLUM);
    let (scale, mut room) = (c.pick(1.3, 0.8), area.inflate(c.pick(-40.0, -12.0)));
    c.blurb(&text, room.cut_bottom(c.pick(70.0, 48.0), 0.0), c.pick(24.0, 18.0), DUNE, true);
    let at = room.center() + vec2(74.0, 60.0) * scale;
    let settler = Figure { is_walking, ..Figure::new(Seat::ALL[0], at, scale) };
    let mule = Figure { at: at - vec2(125.0 * scale, 0.0), scale: 0.9 * scale, ..settler };
    figures::led_mule(c, mule, None, settler);
    figures::settler(c, settler, Species::Sloam);
    c.announce(text);
}

/// Gives the room that is left on its right.
fn card(c: &mut Canvas, area: Rect, [title, detail]: [&str; 2], errand: Errand, aside: f32) -> Rect {
    let (face, ink, soft) = option(c, area, &format!("{title}. {detail}"), errand, false);
    let mut room = around(face.center(), face.width() - 32.0, (face.height() - 8.0).min(56.0));
    let (aside, lines) = (room.cut_right(aside, 8.0), room.rows(2, 0.0));
    c.text(title, lines[0].left(), c.pick(22.0, 17.0), ink).fit(room.width());
    c.text(detail, lines[1].left(), c.pick(16.0, 13.0), soft).fit(room.width());
    aside
}

fn verb(c: &mut Canvas, room: &mut Rect, text: String) {
    let area =
        around(room.cut_right(c.pick(130.0, 96.0), 12.0).center(), c.pick(130.0, 96.0), c.pick(38.0, 32.0));
    c.panel(area, GOLD).round();
    c.text(text, area.center(), c.pick(19.0, 16.0), INK).centre().fit(area.width() - 14.0);
}

fn table(c: &mut Canvas, mut area: Rect, club: &Club, table: &Listed, code: Code) {
    if club.listing == Listing::ToWatch && club.take_latecomers.contains(&table.code) {
        let button = area.cut_right(c.pick(220.0, 150.0), c.gap());
        c.item(
            around(button.center(), button.width(), c.row()),
            Button::new(t!("relieve-bot"), Errand::Relieve(code)),
        );
    }
    let facts = [
        Some(table.class.clone().unwrap_or_else(|| t!("house-rules"))),
        Some(match table.round {
            Some(round) => t!("table-round", round = round.max(1), rounds = table.rounds),
            None if table.is_over && table.open_seats == 0 => t!("table-over"),
            None => t!("table-seats", count = table.open_seats),
        }),
        table.is_rated.then(|| t!("table-rated")),
    ];
    // A phone has no room for names beside a title.
    let people = (!table.people.is_empty() && !c.is_compact()).then(|| table.people.join(", "));
    let facts: Vec<_> =
        facts.into_iter().flatten().chain(table.conditions.iter().cloned()).chain(people).collect();
    let (title, detail) = (plain(&table.title, 80), plain(&facts.join(" · "), 240));
    let mut room = card(c, area, [&title, &detail], Errand::Enter(code), c.pick(290.0, 200.0));
    verb(c, &mut room, t!(format!("listing-{:?}-verb", club.listing)));
    // People, bots, and then the open seats.
    let (radius, taken) = (c.pick(10.0, 7.0), 4 - usize::from(table.open_seats.min(4)));
    for (index, place) in room.cut_right(10.0 * radius, 4.0).columns(4, 0.0).into_iter().enumerate() {
        let fill = if index < table.people.len() {
            CREAM
        } else if index < taken {
            HEATHER
        } else {
            INK
        };
        c.panel(around(place.center(), 2.0 * radius, 2.0 * radius), fill).round();
    }
    if table.has_password {
        c.art("icon/lock", room.center()).tint(DUNE);
    }
}

pub fn list(c: &mut Canvas, area: Rect, foot: &mut Rect, club: &Club, lobby: &Lobby) {
    let tables = match club.listing {
        Listing::Mine => &lobby.mine,
        Listing::ToWatch => &lobby.to_watch,
        _ => &lobby.open,
    };
    let tables: Vec<_> = tables.iter().filter_map(|table| Some((table, table.code.parse().ok()?))).collect();
    if tables.is_empty() {
        return nothing(c, area, t!(format!("listing-{:?}-empty", club.listing)), false);
    }
    let room = c.pick(5, 3);
    let shown = pager(c, foot, club.page, tables.len().div_ceil(room));
    for (&(listed, code), row) in tables.iter().skip(shown * room).zip(area.rows(room, c.gap())) {
        table(c, row, club, listed, code);
    }
}

pub fn new(c: &mut Canvas, mut area: Rect, foot: &mut Rect, club: &Club, lobby: &Lobby, fields: &Fields) {
    let (gap, mut options) = (c.gap(), area.cut_top(c.row(), c.gap() + 2.0));
    if club.profile().is_some() {
        let halves = options.columns(2, gap);
        let label = if club.opens_privately() { t!("table-private") } else { t!("table-listed") };
        c.item(halves[0], Button::new(label, Errand::TogglePrivate));
        password(c, halves[1], club, fields, t!("table-password-hint"), Command::FocusMoved);
    } else {
        c.art("icon/lock", options.cut_left(40.0, 4.0).center()).tint(DUNE);
        c.blurb(&t!("table-of-a-guest"), options, c.pick(19.0, 15.0), DUNE, false);
    }
    let classes =
        lobby.classes.iter().map(|class| (plain(&class.name, 80), plain(&class.group, 80), Some(class.id)));
    let offers: Vec<_> = classes.chain([(t!("house-rules"), t!("table-own-rules"), None)]).collect();
    let rows = area.rows(c.pick(4, 3), gap);
    let cells: Vec<_> = rows.into_iter().flat_map(|row| row.columns(3, gap)).collect();
    let shown = pager(c, foot, club.page, offers.len().div_ceil(cells.len()));
    for ((name, group, class), cell) in offers.iter().skip(shown * cells.len()).zip(cells) {
        let arrow = card(c, cell, [name, group], Errand::NewTable(*class), 20.0);
        c.art("icon/play", arrow.center()).tint(GOLD);
    }
}
