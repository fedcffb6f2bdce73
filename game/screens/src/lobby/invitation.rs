//! Shows a table's invitation: its link, short code and QR code, and a host's two ways past a home router.

use std::fmt::{Debug, Write};

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_platform::Clipboard;
use faracre_scene::palette::*;
use faracre_session::EndSession;
use faracre_session::online::{EmbeddedServer, LinkReach, OnlineTable, PublicAddress};
use faracre_transport::Link;
use faracre_ui::layout::{Element, column, drawing, equal_columns, paragraph, row};
use faracre_ui::widgets::{Button, button_row};
use faracre_ui::{Action, Actions};
use qrcode::{Color, EcLevel, QrCode};

const QR_SIZE: f32 = 120.0;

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

pub fn invitation<'a>(online: &OnlineTable, shown: &ShownLinkIndex) -> Element<'a> {
    let links = online.invitation_links();
    let Some((reach, link)) = shown.shown_link(&links) else { return column() };
    let tab = |(index, (reach, other)): (usize, &(LinkReach, Link))| {
        Button::new(t!(format!("reach-{reach:?}")), InvitationAction::ShowLink(index))
            .highlight_if(other == link)
    };
    let (label, code) = link
        .short_code()
        .map_or_else(|| (t!("table-code"), link.code.to_string()), |code| (t!("short-code"), code));
    let qr_code = qr_code_svg(link)
        .map(|picture| drawing(|c, area| _ = c.picture(picture, area.min)).size(QR_SIZE, QR_SIZE));
    let copy = Button::new(t!("copy-link"), InvitationAction::CopyLink).copies_to_clipboard(link.to_string());
    let beside = column()
        .grow()
        .gap(4.0)
        .child(paragraph(label, 13.0, DUNE).centred())
        .child(paragraph(code, 17.0, CREAM).centred())
        .child(copy);
    let advice = match &online.hosting {
        Some(hosting) => port_and_tunnel_buttons(hosting, *reach),
        None => paragraph(t!("invite-blurb"), 13.0, DUNE).centred(),
    };
    column()
        .gap(7.0)
        .fill(PLUM)
        .padding(10.0, 10.0)
        .child(paragraph(t!("invite"), 17.0, CREAM))
        .children((links.len() > 1).then(|| button_row(links.iter().enumerate().map(tab)).gap(5.0)))
        .child(row().children(qr_code).child(beside))
        .child(paragraph(link.to_string(), 14.0, GOLD).centred().fill(INK).padding(6.0, 6.0).announced())
        .child(advice)
}

/// Builds a host's buttons for opening a port or a tunnel, and a note on how that went.
fn port_and_tunnel_buttons<'a>(hosting: &EmbeddedServer, reach: LinkReach) -> Element<'a> {
    let ways = [
        (hosting.forwarded_port_address(), InvitationAction::OpenPort, "port"),
        (hosting.tunnel_address(), InvitationAction::StartTunnel, "tunnel"),
    ];
    let buttons = ways.map(|(public_address, action, way)| {
        let state = match public_address.map(|public_address: &PublicAddress| public_address.outcome()) {
            None | Some(Some(Err(_))) => "open",
            Some(None) => "opening",
            Some(Some(Ok(_))) => "opened",
        };
        Button::new(t!(format!("{way}-{state}")), action)
    });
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
    column()
        .gap(6.0)
        .child(paragraph(text, 13.0, colour).centred())
        .child(equal_columns(2).gap(6.0).children(buttons))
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
