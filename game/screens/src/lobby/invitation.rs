//! How to bring friends: the link, its short code and QR code, and for a host the two ways past a home router.

use std::fmt::Write;

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_platform::Clipboard;
use faracre_scene::palette::*;
use faracre_session::EndSession;
use faracre_session::online::{Hosting, OnlineTable, PublicAddress, Reach};
use faracre_transport::Link;
use faracre_ui::widgets::Button;
use faracre_ui::{Action, Actions, Canvas, Split};
use qrcode::{Color, EcLevel, QrCode};

const QR_SIZE: f32 = 150.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownLink>().add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(EndSession, |mut shown: ResMut<ShownLink>| shown.0 = 0);
}

/// Which of the table's links is shown.
#[derive(Resource, Default)]
pub struct ShownLink(usize);

impl ShownLink {
    fn among<'a>(&self, links: &'a [(Reach, Link)]) -> Option<&'a (Reach, Link)> {
        links.get(self.0).or(links.first())
    }
}

/// A button on the invitation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InvitationAction {
    ShowLink(usize),
    CopyLink,
    /// Asks the home router to pass the table's port on.
    OpenPort,
    StartTunnel,
}

impl Action for InvitationAction {}

fn handle_actions(
    mut actions: Actions<InvitationAction>,
    mut online: Option<ResMut<OnlineTable>>,
    mut shown: ResMut<ShownLink>,
    mut clipboard: NonSendMut<Clipboard>,
) {
    for action in actions.read() {
        let Some(online) = online.as_deref_mut() else { continue };
        match action {
            InvitationAction::ShowLink(index) => shown.0 = index,
            InvitationAction::CopyLink => {
                let is_copied =
                    shown.among(&online.links()).is_some_and(|(_, link)| clipboard.copy(link.to_string()));
                online.remark(if is_copied { t!("link-copied") } else { t!("link-not-copied") });
            }
            InvitationAction::OpenPort => online.hosting.iter_mut().for_each(Hosting::open_port),
            InvitationAction::StartTunnel => online.hosting.iter_mut().for_each(Hosting::start_tunnel),
        }
    }
}

pub fn paint(c: &mut Canvas, area: Rect, online: &OnlineTable, shown: &ShownLink) {
    let links = online.links();
    let Some((reach, link)) = shown.among(&links) else { return };
    c.panel(area, PLUM);
    let (mut room, row) = (area.inflate(-14.0), c.by_layout(34.0, 44.0));
    // Beside the link on a phone, and under it on a wide screen.
    let rest = if c.is_compact() { room.cut_right(360.0, 20.0) } else { room.cut_bottom(108.0, 6.0) };
    if !c.is_compact() {
        c.text(t!("invite"), room.cut_top(26.0, 4.0).left(), 20.0, CREAM).fit(room.width());
    }
    for (index, ((reach, other), tab)) in
        links.iter().zip(room.cut_top(row, 10.0).columns(links.len().max(2), 8.0)).enumerate()
    {
        c.menu_item(
            tab,
            Button::new(t!(format!("reach-{reach:?}")), InvitationAction::ShowLink(index))
                .chosen(other == link),
        );
    }
    let (illustration, text) = (room.cut_top(42.0, 8.0), link.to_string());
    c.panel(illustration, INK).corners(10.0);
    c.announce(&text);
    // A tunnel's link is long, and must still be read whole.
    let lines: Vec<_> =
        text.as_bytes().chunks(if text.len() > 44 { text.len().div_ceil(2) } else { text.len() }).collect();
    for (line, row) in lines.iter().zip(illustration.inflate(-4.0).rows(lines.len(), 0.0)) {
        c.text(String::from_utf8_lossy(line), row.center(), if lines.len() == 1 { 18.0 } else { 14.0 }, GOLD)
            .centre()
            .fit(row.width());
    }
    let corner = room.cut_left(QR_SIZE, 14.0).min;
    if let Some(picture) = qr_code(link) {
        c.picture(picture, corner);
    }
    let (label, code) = link
        .short_code()
        .map_or_else(|| (t!("table-code"), link.code.to_string()), |code| (t!("short-code"), code));
    c.text(label, room.cut_top(26.0, 0.0).center(), 14.0, DUNE).centre().fit(room.width());
    c.text(code, room.cut_top(30.0, 0.0).center(), 22.0, CREAM).centre().fit(room.width());
    c.menu_item(
        room.cut_bottom(46.0, 0.0),
        Button::new(t!("copy-link"), InvitationAction::CopyLink).copies(text),
    );
    match &online.hosting {
        Some(hosting) => ways_in(c, rest, hosting, *reach),
        None => drop(c.centred_paragraph(&t!("invite-blurb"), rest, 16.0, DUNE, true)),
    }
}

fn ways_in(c: &mut Canvas, mut room: Rect, hosting: &Hosting, reach: Reach) {
    let ways = [
        (hosting.port_state(), InvitationAction::OpenPort, "port"),
        (hosting.tunnel_state(), InvitationAction::StartTunnel, "tunnel"),
    ];
    for ((public_address, menu, way), area) in
        ways.into_iter().zip(room.cut_bottom(c.by_layout(38.0, 48.0), 4.0).columns(2, 8.0))
    {
        let state = match public_address.map(|public_address: &PublicAddress| public_address.get()) {
            None | Some(Some(Err(_))) => "open",
            Some(None) => "opening",
            Some(Some(Ok(_))) => "opened",
        };
        c.menu_item(area, Button::new(t!(format!("{way}-{state}")), menu));
    }
    let outcomes = || {
        ways.iter()
            .filter_map(|(public_address, ..)| public_address.and_then(|public_address| public_address.get()))
    };
    let failure =
        outcomes().rev().find_map(Result::err).filter(|_| !outcomes().any(|outcome| outcome.is_ok()));
    let (text, colour) = match failure {
        Some(why) => (t!(why.key, why = why.detail), ROSE),
        None if !hosting.serves_browsers() => (t!("hosting-no-browsers"), AMBER),
        None if reach == Reach::Internet => (t!("hosting-internet"), DUNE),
        None => (t!("hosting-advice"), DUNE),
    };
    c.centred_paragraph(&text, room, c.by_layout(14.0, 16.0), colour, true);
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
