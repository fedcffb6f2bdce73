//! Shows a table's invitation: one link that works from anywhere, and behind it a host's other ways.

use faracre_session::online::describe_relay;
use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::FrameSet;
use faracre_platform::{Backend, Clipboard, Platform};
use faracre_scene::palette::*;
use faracre_session::EndSession;
use faracre_session::online::{Hosting, LinkReach, OnlineTable, RelayStatus, TableAction};
use faracre_transport::Link;
use faracre_ui::layout::{Element, column, paragraph, row};
use faracre_ui::widgets::{Button, button_row};
use faracre_ui::{Action, Actions, Canvas};

use super::qr_code::qr_code;

/// A longer link is shown with its end cut off, because nobody reads a key out.
const MAX_SHOWN_LINK_CHARS: usize = 56;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownLink>().add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(EndSession, |mut shown: ResMut<ShownLink>| *shown = default());
}

/// Says which of the table's links is shown.
#[derive(Resource, Default)]
pub struct ShownLink {
    shows_other_ways: bool,
    direct_link_index: usize,
}

impl ShownLink {
    fn direct_link<'a>(&self, links: &'a [(LinkReach, Link)]) -> Option<&'a (LinkReach, Link)> {
        links.get(self.direct_link_index).or(links.first())
    }

    fn text(&self, online: &OnlineTable) -> Option<String> {
        let direct = || self.direct_link(&online.direct_links()).map(|(_, link)| link.to_string());
        online.relay_link().filter(|_| !self.shows_other_ways).or_else(direct)
    }
}

/// These are the actions of the invitation's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InvitationAction {
    ShowLink(usize),
    CopyLink,
    ToggleOtherWays,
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
            InvitationAction::ShowLink(index) => shown.direct_link_index = index,
            InvitationAction::CopyLink => {
                let is_copied = shown.text(online).is_some_and(|link| clipboard.copy(link));
                online.show_status_message(if is_copied { t!("link-copied") } else { t!("link-not-copied") });
            }
            InvitationAction::ToggleOtherWays => shown.shows_other_ways ^= true,
            InvitationAction::StartTunnel => online.hosting.iter_mut().for_each(Hosting::start_tunnel),
        }
    }
}

pub fn invitation<'a>(c: &Canvas, online: &OnlineTable, shown: &ShownLink) -> Element<'a> {
    let (relay, card) = (online.relay_status(), column().gap(7.0).fill(PLUM).padding(10.0, 10.0));
    let heading = |key: &str| paragraph(t!(key), 17.0, CREAM);
    let toggle = |key: &str| Button::new(t!(key), InvitationAction::ToggleOtherWays);
    match &relay {
        Some(relay) if !shown.shows_other_ways => card.child(heading("invite")).child(relay_invitation(
            c,
            online,
            relay,
            online.hosting.is_some().then(|| toggle("other-ways")),
        )),
        _ => card
            .child(heading(if relay.is_some() { "other-ways" } else { "invite" }))
            .children(direct_invitation(online, shown))
            .children(big_screen_offer(online))
            .children(relay.map(|_| toggle("back-to-link"))),
    }
}

/// A window that knows of no published page has only a key to give, which no browser or camera opens.
fn is_bare_key(invitation: &str) -> bool {
    !invitation.contains("://")
}

fn send_button(link: String) -> Button {
    let label = match () {
        _ if Platform::has_share_sheet() => "share-link",
        _ if is_bare_key(&link) => "copy-key",
        _ => "copy-link",
    };
    Button::new(t!(label), InvitationAction::CopyLink).shares_link(link)
}

fn link_box<'a>(link: &str) -> Element<'a> {
    let shown = link.get(..MAX_SHOWN_LINK_CHARS).map_or_else(|| link.into(), |start| format!("{start}…"));
    paragraph(shown, 13.0, GOLD).centred().fill(INK).padding(6.0, 6.0)
}

fn relay_invitation<'a>(
    c: &Canvas,
    online: &OnlineTable,
    relay: &RelayStatus,
    other_ways: Option<Button>,
) -> Element<'a> {
    let note =
        paragraph(describe_relay(relay), 13.0, if relay.is_reachable { DUNE } else { AMBER }).centred();
    let Some(link) = online.relay_link() else {
        return column().child(note.announced()).children(other_ways);
    };
    let has_own_page = online.hosting.as_ref().is_some_and(Hosting::serves_browsers);
    let advice = [Some("invite-key-blurb"), has_own_page.then_some("invite-own-page")]
        .into_iter()
        .flatten()
        .filter(|_| is_bare_key(&link))
        .map(|key| paragraph(t!(key), 13.0, DUNE).centred());
    let details = column()
        .gap(7.0)
        .child(send_button(link.clone()).main())
        .child(link_box(&link))
        .children(advice)
        .child(note)
        .children(other_ways);
    let (viewport, picture) = (c.viewport(), qr_code(&link, 156.0).filter(|_| !is_bare_key(&link)));
    match viewport.is_short() && !viewport.is_upright() {
        true => row().gap(10.0).children(picture).child(details.grow()),
        false => column().gap(7.0).child(row().centred().children(picture)).child(details),
    }
}

/// Shows a server's link, or the links to a hosting window that need no relay.
fn direct_invitation<'a>(online: &OnlineTable, shown: &ShownLink) -> Option<Element<'a>> {
    let links = online.direct_links();
    let (reach, link) = shown.direct_link(&links)?;
    let tab = |(index, (reach, other)): (usize, &(LinkReach, Link))| {
        Button::new(t!(format!("reach-{reach:?}")), InvitationAction::ShowLink(index))
            .highlight_if(other == link)
    };
    let (label, code) = link
        .short_code()
        .map_or_else(|| (t!("table-code"), link.code.to_string()), |code| (t!("short-code"), code));
    let beside = column()
        .grow()
        .gap(4.0)
        .child(paragraph(label, 13.0, DUNE).centred())
        .child(paragraph(code, 17.0, CREAM).centred())
        .child(send_button(link.to_string()));
    let advice = match &online.hosting {
        Some(hosting) => tunnel_offer(hosting, *reach),
        None if online.client.guest.roster().is_some_and(|roster| roster.settings.refuses_spectators) => {
            paragraph(t!("invite-blurb-players"), 13.0, DUNE).centred()
        }
        None => paragraph(t!("invite-blurb"), 13.0, DUNE).centred(),
    };
    Some(
        column()
            .gap(7.0)
            .children((links.len() > 1).then(|| button_row(links.iter().enumerate().map(tab)).gap(5.0)))
            .child(row().children(qr_code(&link.to_string(), 120.0)).child(beside))
            .child(paragraph(link.to_string(), 14.0, GOLD).centred().fill(INK).padding(6.0, 6.0).announced())
            .child(advice),
    )
}

/// Builds a host's button for starting a tunnel, and a note on how that went.
fn tunnel_offer<'a>(hosting: &Hosting, reach: LinkReach) -> Element<'a> {
    let outcome = hosting.tunnel_address().map(|address| address.outcome());
    let label = match outcome {
        None | Some(Some(Err(_))) => t!("tunnel-open"),
        Some(None) => t!("tunnel-opening"),
        Some(Some(Ok(_))) => t!("tunnel-opened"),
    };
    let (text, colour) = match outcome.flatten() {
        Some(Err(why)) => (t!(why.key, why = why.detail), ROSE),
        _ if !hosting.serves_browsers() => (t!("hosting-no-browsers"), AMBER),
        _ if reach == LinkReach::Internet => (t!("hosting-internet"), DUNE),
        _ => (t!("hosting-advice"), DUNE),
    };
    column()
        .gap(6.0)
        .child(paragraph(text, 13.0, colour).centred())
        .child(Button::new(label, InvitationAction::StartTunnel))
}

fn big_screen_offer<'a>(online: &OnlineTable) -> Option<Element<'a>> {
    (online.hosting.is_some() && !online.is_mid_game()).then(|| {
        column()
            .gap(6.0)
            .child(paragraph(t!("big-screen-blurb"), 13.0, DUNE).centred())
            .child(Button::new(t!("big-screen"), TableAction::BigScreen(true)))
    })
}
