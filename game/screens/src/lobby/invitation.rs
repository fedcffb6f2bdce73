//! Paints a table's invitation: its link, short code and QR code, and a host's two ways past a home router.

use std::fmt::Write;

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_platform::Clipboard;
use faracre_scene::palette::*;
use faracre_session::EndSession;
use faracre_session::online::{EmbeddedServer, LinkReach, OnlineTable, PublicAddress};
use faracre_transport::Link;
use faracre_ui::widgets::Button;
use faracre_ui::{Action, Actions, Canvas, SplitRect};
use qrcode::{Color, EcLevel, QrCode};

const QR_SIZE: f32 = 150.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownLinkIndex>().add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(EndSession, |mut shown: ResMut<ShownLinkIndex>| shown.0 = 0);
}

/// Holds the index of the table's link that is shown.
#[derive(Resource, Default)]
pub struct ShownLinkIndex(usize);

impl ShownLinkIndex {
    fn shown_link<'a>(&self, links: &'a [(LinkReach, Link)]) -> Option<&'a (LinkReach, Link)> {
        links.get(self.0).or(links.first())
    }
}

/// These are the actions of the invitation's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InvitationAction {
    ShowLink(usize),
    CopyLink,
    /// Asks the home router to forward the table's port.
    OpenPort,
    StartTunnel,
}

impl Action for InvitationAction {}

fn handle_actions(
    mut actions: Actions<InvitationAction>,
    mut online: Option<ResMut<OnlineTable>>,
    mut shown: ResMut<ShownLinkIndex>,
    mut clipboard: NonSendMut<Clipboard>,
) {
    for action in actions.read() {
        let Some(online) = online.as_deref_mut() else { continue };
        match action {
            InvitationAction::ShowLink(index) => shown.0 = index,
            InvitationAction::CopyLink => {
                let is_copied = shown
                    .shown_link(&online.invitation_links())
                    .is_some_and(|(_, link)| clipboard.copy(link.to_string()));
                online.show_status_message(if is_copied { t!("link-copied") } else { t!("link-not-copied") });
            }
            InvitationAction::OpenPort => {
                online.hosting.iter_mut().for_each(EmbeddedServer::request_port_forwarding)
            }
            InvitationAction::StartTunnel => {
                online.hosting.iter_mut().for_each(EmbeddedServer::start_cloudflare_tunnel)
            }
        }
    }
}

pub fn paint(c: &mut Canvas, area: Rect, online: &OnlineTable, shown: &ShownLinkIndex) {
    let links = online.invitation_links();
    let Some((reach, link)) = shown.shown_link(&links) else { return };
    c.panel(area, PLUM);
    let (mut space, row) = (area.inflate(-14.0), c.wide_or_compact(34.0, 44.0));
    // The remaining controls go beside the link on a phone, and under it on a wide screen.
    let rest = if c.is_compact() { space.cut_right(360.0, 20.0) } else { space.cut_bottom(108.0, 6.0) };
    if !c.is_compact() {
        c.text(t!("invite"), space.cut_top(26.0, 4.0).left_middle(), 20.0, CREAM).fit_width(space.width());
    }
    for (index, ((reach, other), tab)) in
        links.iter().zip(space.cut_top(row, 10.0).split_into_columns(links.len().max(2), 8.0)).enumerate()
    {
        c.paint_menu_item(
            tab,
            Button::new(t!(format!("reach-{reach:?}")), InvitationAction::ShowLink(index))
                .highlight_if(other == link),
        );
    }
    let (link_area, text) = (space.cut_top(42.0, 8.0), link.to_string());
    c.panel(link_area, INK).corner_radius(10.0);
    c.announce_to_screen_reader(&text);
    // A tunnel's link is long, so it is split over two lines to stay readable.
    let lines: Vec<_> =
        text.as_bytes().chunks(if text.len() > 44 { text.len().div_ceil(2) } else { text.len() }).collect();
    for (line, row) in lines.iter().zip(link_area.inflate(-4.0).split_into_rows(lines.len(), 0.0)) {
        c.text(String::from_utf8_lossy(line), row.center(), if lines.len() == 1 { 18.0 } else { 14.0 }, GOLD)
            .align_centre()
            .fit_width(row.width());
    }
    let corner = space.cut_left(QR_SIZE, 14.0).min;
    if let Some(picture) = qr_code_svg(link) {
        c.picture(picture, corner);
    }
    let (label, code) = link
        .short_code()
        .map_or_else(|| (t!("table-code"), link.code.to_string()), |code| (t!("short-code"), code));
    c.text(label, space.cut_top(26.0, 0.0).center(), 14.0, DUNE).align_centre().fit_width(space.width());
    c.text(code, space.cut_top(30.0, 0.0).center(), 22.0, CREAM).align_centre().fit_width(space.width());
    c.paint_menu_item(
        space.cut_bottom(46.0, 0.0),
        Button::new(t!("copy-link"), InvitationAction::CopyLink).copies_to_clipboard(text),
    );
    match &online.hosting {
        Some(hosting) => paint_port_and_tunnel_buttons(c, rest, hosting, *reach),
        None => drop(c.vertically_centred_paragraph(&t!("invite-blurb"), rest, 16.0, DUNE, true)),
    }
}

/// Paints a host's buttons for opening a port or a tunnel, and a note on how that went.
fn paint_port_and_tunnel_buttons(
    c: &mut Canvas,
    mut space: Rect,
    hosting: &EmbeddedServer,
    reach: LinkReach,
) {
    let ways = [
        (hosting.forwarded_port_address(), InvitationAction::OpenPort, "port"),
        (hosting.tunnel_address(), InvitationAction::StartTunnel, "tunnel"),
    ];
    for ((public_address, action, way), area) in
        ways.into_iter().zip(space.cut_bottom(c.wide_or_compact(38.0, 48.0), 4.0).split_into_columns(2, 8.0))
    {
        let state = match public_address.map(|public_address: &PublicAddress| public_address.outcome()) {
            None | Some(Some(Err(_))) => "open",
            Some(None) => "opening",
            Some(Some(Ok(_))) => "opened",
        };
        c.paint_menu_item(area, Button::new(t!(format!("{way}-{state}")), action));
    }
    let outcomes = || {
        ways.iter().filter_map(|(public_address, ..)| {
            public_address.and_then(|public_address| public_address.outcome())
        })
    };
    let failure =
        outcomes().rev().find_map(Result::err).filter(|_| !outcomes().any(|outcome| outcome.is_ok()));
    let (text, colour) = match failure {
        Some(why) => (t!(why.key, why = why.detail), ROSE),
        None if !hosting.serves_browsers() => (t!("hosting-no-browsers"), AMBER),
        None if reach == LinkReach::Internet => (t!("hosting-internet"), DUNE),
        None => (t!("hosting-advice"), DUNE),
    };
    c.vertically_centred_paragraph(&text, space, c.wide_or_compact(14.0, 16.0), colour, true);
}

/// Returns the link's QR code as an SVG picture, whose anchor is its top left corner.
fn qr_code_svg(link: &Link) -> Option<String> {
    const QR_QUIET_ZONE_MODULES: usize = 3;
    let code = QrCode::with_error_correction_level(link.to_string(), EcLevel::L).ok()?;
    let mut path = String::new();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        write!(
            path,
            "M{} {}h1v1h-1z",
            QR_QUIET_ZONE_MODULES + index % code.width(),
            QR_QUIET_ZONE_MODULES + index / code.width()
        )
        .ok()?;
    }
    let (scale, cream, ink) =
        (QR_SIZE / (code.width() + 2 * QR_QUIET_ZONE_MODULES) as f32, CREAM.to_hex(), INK.to_hex());
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {QR_SIZE} {QR_SIZE}\">\
         <rect width=\"{QR_SIZE}\" height=\"{QR_SIZE}\" rx=\"10\" fill=\"{cream}\"/>\
         <path transform=\"scale({scale})\" fill=\"{ink}\" d=\"{path}\"/></svg>"
    ))
}
