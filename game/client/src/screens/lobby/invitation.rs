//! How to bring friends: the link, its short code and QR code, and for a host the two ways past a home router.

use std::fmt::Write;

use bevy::prelude::*;
use faracre_transport::Link;
use qrcode::{Color, EcLevel, QrCode};

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, rect};
use crate::controls::Menu;
use crate::online::{Hosting, Online, Opener, Reach};

const PANEL: Rect = rect(860.0, 22.0, 396.0, 414.0);
const QR_SIZE: f32 = 150.0;

pub fn paint(c: &mut Canvas, online: &Online) {
    let links = online.links();
    let Some((reach, link)) = links.get(online.shown_link).or(links.first()) else { return };
    c.panel(PANEL, PLUM);
    c.text(t!("invite"), PANEL.min + vec2(16.0, 26.0), 20.0, CREAM);
    let pitch = 372.0 / links.len().max(2) as f32;
    for (index, (reach, other)) in links.iter().enumerate() {
        let label = match reach {
            Reach::ThisComputer => t!("reach-this-computer"),
            Reach::ThisNetwork => t!("reach-this-network"),
            Reach::Internet => t!("reach-internet"),
        };
        let tab = Button::new(label, Menu::ShowLink(index).into()).look(if other == link {
            Look::Chosen
        } else {
            Look::Plain
        });
        c.button(rect(876.0 + pitch * index as f32, 70.0, pitch - 8.0, 32.0), tab).in_menu();
    }
    c.panel(rect(876.0, 116.0, 364.0, 42.0), INK).corners(10.0);
    let text = link.to_string();
    // A tunnel's link is long, and must still be read whole.
    let lines: Vec<_> = if text.len() > 46 {
        text.as_bytes().chunks(text.len().div_ceil(2)).collect()
    } else {
        vec![text.as_bytes()]
    };
    for (index, line) in lines.iter().enumerate() {
        let (y, size) = if lines.len() == 1 { (137.0, 18.0) } else { (128.0 + 17.0 * index as f32, 14.0) };
        c.text(String::from_utf8_lossy(line), vec2(1058.0, y), size, GOLD).centre().fit(348.0);
    }
    if let Some(picture) = qr_code(link) {
        c.art(picture, vec2(876.0, 170.0));
    }
    let (label, code) = link
        .short_code()
        .map_or_else(|| (t!("table-code"), link.code.to_string()), |code| (t!("short-code"), code));
    c.text(label, vec2(1140.0, 184.0), 14.0, DUNE).centre();
    c.text(code, vec2(1140.0, 210.0), 22.0, CREAM).centre().fit(200.0);
    c.button(rect(1040.0, 270.0, 200.0, 46.0), Button::new(t!("copy-link"), Menu::CopyLink.into())).in_menu();
    match &online.hosting {
        Some(hosting) => ways_in(c, hosting, *reach),
        None => c.paragraph(&t!("invite-blurb"), rect(876.0, 346.0, 364.0, 76.0), 15.0, DUNE, true),
    }
}

fn ways_in(c: &mut Canvas, hosting: &Hosting, reach: Reach) {
    let ways = [
        (hosting.port_state(), Menu::OpenPort, "port"),
        (hosting.tunnel_state(), Menu::StartTunnel, "tunnel"),
    ];
    for (index, (opener, menu, way)) in ways.into_iter().enumerate() {
        let state = match opener.map(|opener: &Opener| opener.get()) {
            None | Some(Some(Err(_))) => "open",
            Some(None) => "opening",
            Some(Some(Ok(_))) => "opened",
        };
        c.button(
            rect(876.0 + 186.0 * index as f32, 384.0, 178.0, 38.0),
            Button::new(t!(format!("{way}-{state}")), menu.into()),
        )
        .in_menu();
    }
    let has_a_way =
        ways.iter().any(|(opener, ..)| opener.and_then(|opener| opener.get()).is_some_and(Result::is_ok));
    let failure = ways
        .iter()
        .rev()
        .find_map(|(opener, ..)| opener.and_then(|opener| opener.get()?.clone().err()))
        .filter(|_| !has_a_way);
    let advice = if reach == Reach::Internet { t!("hosting-internet") } else { t!("hosting-advice") };
    let colour = if failure.is_some() { ROSE } else { DUNE };
    c.paragraph(&failure.unwrap_or(advice), rect(876.0, 328.0, 364.0, 52.0), 14.0, colour, true);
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
