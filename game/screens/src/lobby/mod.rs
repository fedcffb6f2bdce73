//! Shows the table screen: who sits where, the game, the invitation and the chat. A phone shows one tab at a time.

mod big_screen;
mod chat;
mod connecting;
mod invitation;
mod leader;
mod opened;
mod options;
mod qr_code;
mod seats;
mod status;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_features::rule_editor::RulesReview;
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_platform::{Backend, Platform};
use faracre_scene::palette::*;
use faracre_session::online::{OnlineTable, TableAction, may_change_settings};
use faracre_session::{CHAT_FIELD, Navigation};
use faracre_transport::ConnectionState;
use faracre_ui::layout::{column, paragraph, row, scrolling};
use faracre_ui::widgets::{Button, Page, show_card};
use faracre_ui::{Arm, Canvas, DeviceState, Fields, Keymap, SystemAction, TextAction};

use invitation::ShownLink;
use opened::OpenedParts;

pub use invitation::InvitationAction;
pub use opened::{LobbyAction, LobbyTab};

pub fn plugin(app: &mut App) {
    app.add_plugins((connecting::plugin, invitation::plugin, opened::plugin));
    app.add_systems(
        Update,
        (assign_keys_to_local_players.in_set(FrameSet::HandleActions), paint.in_set(FrameSet::Paint))
            .run_if(in_state(Screen::Lobby)),
    );
    app.add_systems(
        Update,
        paint_mid_game_invitation.in_set(FrameSet::PaintMenus).run_if(in_state(Screen::Inviting)),
    );
}

/// Paints the invitation during a game, for spectators and for friends who need a new link to a reopened table.
fn paint_mid_game_invitation(
    online: If<Res<OnlineTable>>,
    shown_link: Res<ShownLink>,
    time: Res<Time<Real>>,
    mut canvas: Canvas,
) {
    let remark = status::recent_status_message(&online, &time)
        .map(|text| paragraph(text, 14.0, CREAM).centred().announced());
    let back = Button::new(t!("back"), Navigation::Resume).main().with_shortcut(Key::Back);
    let body = column()
        .children(remark)
        .child(invitation::invitation(&canvas, &online, &shown_link).padding(0.0, 0.0));
    show_card(&mut canvas, 0.92, 480.0, body, [back]);
    canvas.set_default_focus(Navigation::Resume);
}

/// Gives each person who has a seat here a set of keys.
fn assign_keys_to_local_players(online: If<Res<OnlineTable>>, mut devices: ResMut<DeviceState>) {
    if let Some(roster) = online.client.guest.roster() {
        devices.keymap.set_person_count(roster.your_seats().len().clamp(1, Keymap::MAX_PEOPLE));
    }
}

fn paint(
    mut was_at_table: Local<bool>,
    mut canvas: Canvas,
    opened: Res<OpenedParts>,
    online: If<Res<OnlineTable>>,
    fields: Res<Fields>,
    review: Res<RulesReview>,
    shown_link: Res<ShownLink>,
    time: Res<Time<Real>>,
) {
    let c = &mut canvas;
    // The focus is cleared on arrival, because the action of the Give Up button would now leave the table.
    let is_at_table =
        *online.client.state() == ConnectionState::Connected && online.client.guest.roster().is_some();
    if std::mem::replace(&mut *was_at_table, is_at_table) != is_at_table {
        c.focus.clear();
    }
    let Some(roster) = online.client.guest.roster().filter(|_| is_at_table) else {
        return connecting::paint_connection_state(c, &online);
    };
    if online.is_big_screen() {
        return big_screen::paint(c, &online, roster, leave_button(c, &online, roster));
    }
    // A host comes here to send the link.
    let open_tab = opened.tab.unwrap_or(match online.hosting.is_some() && roster.members.len() == 1 {
        true => LobbyTab::Invite,
        false => LobbyTab::Seats,
    });
    let notify = || {
        Platform::can_ask_for_notifications()
            .then(|| Button::new(t!("notify-me"), SystemAction::AllowNotifications))
    };
    let part = |c: &mut Canvas, tab| match tab {
        LobbyTab::Seats => {
            scrolling("seats", seats::seats(c, roster, &review, &fields, opened.seat).children(notify()))
        }
        LobbyTab::Game => scrolling("game", options::game_options(c, roster, &review, opened.more)),
        LobbyTab::Invite => scrolling("invite", invitation::invitation(c, &online, &shown_link)),
        LobbyTab::Chat => chat::chat(&online, fields.text(CHAT_FIELD)).grow(),
    };
    let status = paragraph(status::status_line(c, &online, roster, &time), 14.0, INK)
        .centred()
        .fill(CREAM)
        .padding(10.0, 4.0)
        .announced();
    let ready = match roster.you_are_ready() {
        true => Button::new(t!("unready"), TableAction::ToggleReady),
        false => Button::new(t!("ready"), TableAction::ToggleReady).main(),
    };
    let can_fill = may_change_settings(roster) && roster.chairs.contains(&Chair::Open);
    let buttons = [
        can_fill.then(|| Button::new(t!("fill-with-bots"), TableAction::FillWithBots)),
        (!roster.your_seats().is_empty()).then_some(ready),
    ];
    let page = Page::with_back_button(t!("table"), leave_button(c, &online, roster))
        .note(Some(status))
        .buttons(buttons.into_iter().flatten());
    if c.viewport().is_roomy() {
        let chat = part(c, LobbyTab::Chat).min_height(if online.has_teammates() { 185.0 } else { 130.0 });
        let [seats, game, invite] =
            [LobbyTab::Seats, LobbyTab::Game, LobbyTab::Invite].map(|tab| part(c, tab));
        // Many seats need their whole column.
        let columns = match roster.chairs.len() > 4 || online.has_teammates() {
            true => [seats.grow(), column().grow().child(game).child(chat), invite.grow()],
            false => [column().grow().child(seats).child(chat), game.grow(), invite.grow()],
        };
        page.show(c, row().gap(12.0).stretch_children().children(columns));
    } else {
        let tab = |tab| {
            Button::new(t!(format!("tab-{tab:?}").to_lowercase()), LobbyAction::OpenTab(tab))
                .highlight_if(tab == open_tab)
        };
        let body = part(c, open_tab);
        page.tabs(LobbyTab::ALL.map(tab)).show(c, body);
    }
    if !c.awaits_confirmation(roster.you.0) {
        // Esc and a browser's Back are pressed by habit, so they always ask first.
        c.add_shortcut(Key::Back, Arm(roster.you.0));
    }
    c.set_default_focus(TableAction::ToggleReady);
    c.set_default_focus(TextAction::Field(CHAT_FIELD));
    c.set_default_focus(LobbyAction::OpenTab(open_tab));
}

fn leave_button(c: &Canvas, online: &OnlineTable, roster: &Roster) -> Button {
    let label = if online.hosting.is_some() { t!("close-table") } else { t!("leave-table") };
    let button = Button::new(label, Navigation::Title);
    match c.awaits_confirmation(roster.you.0) {
        true => button.with_shortcut(Key::Back).with_confirmation(roster.you.0),
        false if online.hosting.is_some() && roster.members.len() > 1 => {
            button.with_icon("icon/play", 2).with_confirmation(roster.you.0)
        }
        false => button.with_icon("icon/play", 2),
    }
}
