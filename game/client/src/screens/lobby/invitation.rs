//! How to bring friends: the link, its short code and QR code, and for a host the two ways past a home router.

use std::fmt::Write;

use bevy::prelude::*;
use faracre_transport::Link;
use qrcode::{Color, EcLevel, QrCode};

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split};
use crate::controls::Menu;
use crate::online::{Hosting, Online, Opener, Reach};

const QR_SIZE: f32 = 150.0;

pub fn paint(c: &mut Canvas, area: Rect, online: &Online) {
    let links = online.links();
    let Some((reach, link)) = links.get(online.shown_link).or(links.first()) else { return };
    c.panel(area, PLUM);
    let (mut room, row) = (area.inflate(-14.0), c.pick(34.0, 44.0));
    // Beside the link on a phone, and under it on a wide screen.
    let rest = if c.is_compact() { room.cut_right(360.0, 20.0) } else { room.cut_bottom(108.0, 6.0) };
    if !c.is_compact() {
        c.text(t!("invite"), room.cut_top(26.0, 4.0).left(), 20.0, CREAM).fit(room.width());
    }
    for (index, ((reach, other), tab)) in
        links.iter().zip(room.cut_top(row, 10.0).columns(links.len().max(2), 8.0)).enumerate()
    {
        c.item(tab, Button::new(t!(format!("reach-{reach:?}")), Menu::ShowLink(index)).chosen(other == link));
    }
    let (plate, text) = (room.cut_top(42.0, 8.0), link.to_string());
    c.panel(plate, INK).corners(10.0);
    c.announce(&text);
    // A tunnel's link is long, and must still be read whole.
    let lines: Vec<_> =
        text.as_bytes().chunks(if text.len() > 44 { text.len().div_ceil(2) } else { text.len() }).collect();
    for (line, row) in lines.iter().zip(plate.inflate(-4.0).rows(lines.len(), 0.0)) {
        c.text(String::from_utf8_lossy(line), row.center(), if lines.len() == 1 { 18.0 } else { 14.0 }, GOLD)
            .centre()
            .fit(row.width());
    }
    let corner = room.cut_left(QR_SIZE, 14.0).min;
    if let Some(picture) = qr_code(link) {
        c.art(picture, corner);
    }
    let (label, code) = link
        .short_code()
        .map_or_else(|| (t!("table-code"), link.code.to_string()), |code| (t!("short-code"), code));
    c.text(label, room.cut_top(26.0, 0.0).center(), 14.0, DUNE).centre().fit(room.width());
    c.text(code, room.cut_top(30.0, 0.0).center(), 22.0, CREAM).centre().fit(room.width());
    c.item(room.cut_bottom(46.0, 0.0), Button::new(t!("copy-link"), Menu::CopyLink));
    match &online.hosting {
        Some(hosting) => ways_in(c, rest, hosting, *reach),
        None => drop(c.blurb(&t!("invite-blurb"), rest, 16.0, DUNE, true)),
    }
}

fn ways_in(c: &mut Canvas, mut room: Rect, hosting: &Hosting, reach: Reach) {
    let ways = [
        (hosting.port_state(), Menu::OpenPort, "port"),
        (hosting.tunnel_state(), Menu::StartTunnel, "tunnel"),
    ];
    for ((opener, menu, way), area) in
        ways.into_iter().zip(room.cut_bottom(c.pick(38.0, 48.0), 4.0).columns(2, 8.0))
    {
        let state = match opener.map(|opener: &Opener| opener.get()) {
            None | Some(Some(Err(_))) => "open",
            Some(None) => "opening",
            Some(Some(Ok(_))) => "opened",
        };
        c.item(area, Button::new(t!(format!("{way}-{state}")), menu));
    }
    let outcomes = || ways.iter().filter_map(|(opener, ..)| opener.and_then(|opener| opener.get()));
    let failure =
        outcomes().rev().find_map(Result::err).filter(|_| !outcomes().any(|outcome| outcome.is_ok()));
    let (text, colour) = match failure {
        Some(why) => (t!(why.key, why = why.detail), ROSE),
        None if !hosting.serves_browsers() => (t!("hosting-no-browsers"), AMBER),
        None if reach == Reach::Internet => (t!("hosting-internet"), DUNE),
        None => (t!("hosting-advice"), DUNE),
    };
    c.blurb(&text, room, c.pick(14.0, 16.0), colour, true);
}

/// As an SVG, with its top left corner at the anchor.
fn qr_code(link: &Link) -> Option<String> {
    const QUIET: usize = 3;
    let code = QrCode::with_error_correction_level(link.to_string(), EcLevel::L).ok()?;
    let mut path = String::new();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        write!(path, "M{} {}h1v1h-1z", QUIET + index % code.width(), QUIET + index / code.width()).ok()?;
    }
    let (scale, cream, ink) = (QR_SIZE / (code.width() + 2 * QUIET) as f32, CREAM.to_hex(), INK.to_hex());
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {QR_SIZE} {QR_SIZE}\">\
         <rect width=\"{QR_SIZE}\" height=\"{QR_SIZE}\" rx=\"10\" fill=\"{cream}\"/>\
         <path transform=\"scale({scale})\" fill=\"{ink}\" d=\"{path}\"/></svg>"
    ))
}
