//! Shows the table screen: who sits where, the rules, the invitation and the chat. A phone shows one tab at a time.

mod chat;
mod invitation;
mod leader;
mod options;
mod seats;

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_features::rule_editor::RulesReview;
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_rules::Seat;
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_session::online::{OnlineTable, TableAction, may_change_settings};
use faracre_session::{CHAT_FIELD, Navigation, words};
use faracre_transport::ConnectionState;
use faracre_ui::widgets::{Button, ButtonStyle, paint_menu_backdrop};
use faracre_ui::{
    Action, Actions, Arm, Canvas, DeviceState, Fields, SplitRect, TextAction, rect, rect_centred_on,
};

use invitation::ShownLinkIndex;
use leader::{absent_leader, leader_change_confirmation_id};

const STATUS_MESSAGE_DURATION: Duration = Duration::from_secs(5);
const TAB_TEXT_KEYS: [&str; 4] = ["seats", "rules", "invite", "chat"];

pub fn plugin(app: &mut App) {
    app.add_plugins(invitation::plugin);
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

/// Shows the tab with this index, on a phone's table screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenTab(pub usize);

impl Action for OpenTab {}

/// Paints the invitation during a game, for spectators and for friends who need a new link to a reopened table.
fn paint_mid_game_invitation(
    online: If<Res<OnlineTable>>,
    shown_link: Res<ShownLinkIndex>,
    time: Res<Time<Real>>,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    c.dim_background(0.92);
    let mut space = c
        .wide_or_compact(rect_centred_on(c.full_area().center(), 440.0, 540.0), c.full_area().inflate(-10.0));
    c.paint_menu_item(
        space.cut_bottom(c.row_height(), 4.0),
        Button::new(t!("back"), Navigation::Resume).with_style(ButtonStyle::Main).with_shortcut(Key::Back),
    );
    let remark = recent_status_message(&online, &time).unwrap_or_default();
    c.vertically_centred_paragraph(
        &remark,
        space.cut_bottom(c.wide_or_compact(48.0, 24.0), 4.0),
        16.0,
        CREAM,
        true,
    );
    invitation::paint(c, space, &online, &shown_link);
    c.set_default_focus(Navigation::Resume);
}

/// Gives each person who has a seat here a set of keys.
fn assign_keys_to_local_players(online: If<Res<OnlineTable>>, mut devices: ResMut<DeviceState>) {
    if let Some(roster) = online.client.guest.roster() {
        devices.keymap.set_person_count(roster.your_seats().len().max(1));
    }
}

fn recent_status_message(online: &OnlineTable, time: &Time<Real>) -> Option<String> {
    online
        .remark
        .as_ref()
        .filter(|(made, _)| time.elapsed() < *made + STATUS_MESSAGE_DURATION)
        .map(|(_, text)| text.clone())
}

fn paint(
    mut actions: Actions<OpenTab>,
    mut tab: Local<usize>,
    mut was_at_table: Local<bool>,
    mut canvas: Canvas,
    online: If<Res<OnlineTable>>,
    fields: Res<Fields>,
    review: Res<RulesReview>,
    shown_link: Res<ShownLinkIndex>,
    time: Res<Time<Real>>,
) {
    *tab = actions.read().last().map_or(*tab, |OpenTab(chosen)| chosen);
    let c = &mut canvas;
    // The focus is cleared on arrival, because the action of the Give Up button would now leave the table.
    let is_at_table =
        *online.client.state() == ConnectionState::Connected && online.client.guest.roster().is_some();
    if std::mem::replace(&mut *was_at_table, is_at_table) != is_at_table {
        c.focus.clear();
    }
    let roster = match (online.client.state(), online.client.guest.roster()) {
        (ConnectionState::Ended(why), _) => {
            return paint_connection_state(c, t!("not-at-table"), &words::describe_dial_error(why), false);
        }
        (ConnectionState::Connected, Some(roster)) => roster,
        (ConnectionState::Redialling, _) => {
            return paint_connection_state(c, t!("reconnecting"), &t!("reconnecting-blurb"), true);
        }
        _ => return paint_connection_state(c, t!("connecting"), "", true),
    };

    let error = online
        .hosting
        .as_ref()
        .and_then(|hosting| hosting.storage_error())
        .map(|cause| words::as_sentence(&cause));
    let question = confirmation_question(c, roster);
    let status = question
        .or(recent_status_message(&online, &time))
        .or(error)
        .unwrap_or_else(|| next_step_text(roster));
    c.announce_to_screen_reader(&status);
    let line = c.wide_or_compact(rect(24.0, 22.0, 820.0, 40.0), rect(8.0, 58.0, 828.0, 24.0));
    c.panel(line, CREAM).fully_rounded();
    c.text(status, line.left_middle() + vec2(20.0, 0.0), c.wide_or_compact(18.0, 14.0), INK)
        .fit_width(line.width() - 40.0);

    let [leave, fill, ready] = if c.is_compact() {
        let (mut head, body) = (rect(8.0, 6.0, 828.0, 44.0), rect(8.0, 90.0, 828.0, 292.0));
        let buttons = [head.cut_left(110.0, 12.0), Rect::EMPTY, head.cut_right(150.0, 12.0)];
        for (index, area) in head.split_into_columns(TAB_TEXT_KEYS.len(), 5.0).into_iter().enumerate() {
            c.paint_menu_item(
                area,
                Button::new(t!(format!("tab-{}", TAB_TEXT_KEYS[index])), OpenTab(index))
                    .highlight_if(index == *tab),
            );
        }
        match TAB_TEXT_KEYS[*tab % TAB_TEXT_KEYS.len()] {
            "seats" => seats::paint(c, body, roster, &fields),
            "rules" => options::paint(c, body, roster, &review),
            "invite" => invitation::paint(c, body, &online, &shown_link),
            _ => chat::paint(c, body, &online, fields.text(CHAT_FIELD)),
        }
        buttons
    } else {
        seats::paint(c, rect(24.0, 76.0, 820.0, 330.0), roster, &fields);
        options::paint(c, rect(24.0, 416.0, 820.0, 212.0), roster, &review);
        invitation::paint(c, rect(860.0, 22.0, 396.0, 414.0), &online, &shown_link);
        chat::paint(c, rect(860.0, 448.0, 396.0, 246.0), &online, fields.text(CHAT_FIELD));
        [rect(24.0, 638.0, 240.0, 54.0), rect(314.0, 638.0, 236.0, 54.0), rect(564.0, 638.0, 280.0, 54.0)]
    };

    let label = if online.hosting.is_some() { t!("close-table") } else { t!("leave-table") };
    // Esc and a browser's Back are pressed by habit, so they always ask first.
    c.add_shortcut(Key::Back, Arm(roster.you.0));
    match c.awaits_confirmation(roster.you.0) {
        true => c.paint_item_with_confirmation(
            leave,
            Button::new(label, Navigation::Title).with_shortcut(Key::Back),
            roster.you.0,
        ),
        false if online.hosting.is_some() && roster.members.len() > 1 => {
            c.paint_item_with_confirmation(leave, Button::new(label, Navigation::Title), roster.you.0)
        }
        false => c.paint_menu_item(leave, Button::new(label, Navigation::Title)),
    }
    if may_change_settings(roster) && roster.chairs.contains(&Chair::Open) && !fill.is_empty() {
        c.paint_menu_item(fill, Button::new(t!("fill-with-bots"), TableAction::FillWithBots));
    }
    if !roster.your_seats().is_empty() {
        let (label, style) = if roster.you_are_ready() {
            (t!("unready"), ButtonStyle::Plain)
        } else {
            (t!("ready"), ButtonStyle::Main)
        };
        c.paint_menu_item(ready, Button::new(label, TableAction::ToggleReady).with_style(style));
        c.set_default_focus(TableAction::ToggleReady);
    }
    c.set_default_focus(TextAction::Field(CHAT_FIELD));
    c.set_default_focus(OpenTab(*tab));
}

fn paint_connection_state(c: &mut Canvas, headline: String, text: &str, is_trying: bool) {
    paint_menu_backdrop(c);
    let card = rect_centred_on(c.full_area().center(), 640.0, 370.0);
    c.panel(card, INK);
    let mut space = card.inflate(-22.0);
    let feet = space.cut_top(116.0, 4.0).center() + vec2(-8.0, 56.0);
    figures::paint_mule(
        c,
        FigurePose { is_walking: is_trying, ..FigurePose::new(Seat::FIRST, feet, 1.0) },
        None,
    );
    c.announce_to_screen_reader(format!("{headline} {text}"));
    c.text(headline, space.cut_top(44.0, 0.0).center(), 28.0, CREAM).align_centre().fit_width(space.width());
    let back = Button::new(if is_trying { t!("give-up") } else { t!("back") }, Navigation::Title)
        .with_shortcut(Key::Back);
    c.paint_menu_item(rect_centred_on(space.cut_bottom(54.0, 8.0).center(), 260.0, 54.0), back);
    c.vertically_centred_paragraph(text, space, 18.0, DUNE, true);
    c.set_default_focus(Navigation::Title);
}

/// Returns the question to ask while a button is waiting for its confirming second press.
fn confirmation_question(c: &Canvas, roster: &Roster) -> Option<String> {
    let about_lead = roster
        .members
        .iter()
        .find(|member| c.awaits_confirmation(leader_change_confirmation_id(member.id)))
        .map(|member| {
            let key = if roster.you_lead() { "lobby-give-lead-question" } else { "lobby-unseat-question" };
            t!(key, name = member.name.as_str())
        });
    about_lead.or_else(|| c.awaits_confirmation(roster.you.0).then(|| t!("lobby-leave-question")))
}

/// Returns the status line that says what the table is waiting for.
fn next_step_text(roster: &Roster) -> String {
    if let Some(leader) = absent_leader(roster) {
        return t!("lobby-leader-away", name = leader.name.as_str());
    }
    let unready = roster.chairs.iter().filter_map(|chair| match chair {
        Chair::Person { name, is_ready: false, .. } => Some(name.as_str()),
        Chair::Person { name, member, .. } if roster.member(*member).is_some_and(|member| member.is_away) => {
            Some(name.as_str())
        }
        _ => None,
    });
    let (has_open, names) = (roster.chairs.contains(&Chair::Open), unready.collect::<Vec<_>>().join(", "));
    match () {
        _ if roster.cannot_save => t!("table-cannot-save"),
        _ if roster.your_seats().is_empty() => t!("lobby-watching"),
        _ if roster.starts_by_itself => t!("lobby-quick"),
        _ if has_open && may_change_settings(roster) => t!("lobby-invite"),
        _ if !roster.you_are_ready() => t!("lobby-get-ready"),
        _ if has_open => t!("lobby-open-seats"),
        _ if names.is_empty() => t!("lobby-starting"),
        _ => t!("prompt-waiting", names = names),
    }
}
