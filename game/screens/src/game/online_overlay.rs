//! Paints what online play adds on top of the game: pauses, a lost connection, and the chat.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_lockstep::protocol::{Pause, Roster};
use faracre_rules::Seat;
use faracre_scene::figures;
use faracre_scene::figures::FigurePose;
use faracre_scene::palette::*;
use faracre_session::online::{OnlineTable, TableAction};
use faracre_session::online::{describe_relay_trouble, describe_wait_for_table};
use faracre_session::presentation::{NoticeTone, Presentation};
use faracre_session::{CHAT_FIELD, Navigation};
use faracre_transport::ConnectionState;
use faracre_ui::layout::{Element, column, drawing, paragraph, row, scrolling};
use faracre_ui::widgets::{Button, button_row, error_box, heading_and_text, show_card, text_field};
use faracre_ui::{Canvas, TextAction};

use crate::table_talk::{audience_choice, chat_lines};

const QUICK_CHAT_KEYS: [&str; 6] = ["luck", "food", "energy", "thanks", "sorry", "played"];

/// Returns what the table has to tell its players while the game goes on.
pub fn table_news(online: &OnlineTable) -> Option<String> {
    let roster = online.client.guest.roster().filter(|roster| roster.pause.is_none())?;
    let asking = roster.members.iter().filter(|member| member.wants_pause == Some(true));
    let names: Vec<_> = asking.map(|member| member.name.as_str()).collect();
    let ending: Vec<_> = roster
        .members
        .iter()
        .filter(|member| member.wants_to_end)
        .map(|member| member.name.as_str())
        .collect();
    match roster.cannot_save {
        true => Some(t!("table-cannot-save")),
        false if !names.is_empty() => Some(t!("pause-wanted", names = names.join(", "))),
        false if !ending.is_empty() => {
            Some(t!("end-wanted", names = ending.join(", "), count = ending.len()))
        }
        false => describe_relay_trouble(online),
    }
}

pub fn paint(c: &mut Canvas, online: &OnlineTable, presentation: &Presentation, me: Seat, draft: &str) {
    let Some(roster) = online.client.guest.roster() else { return };
    let menu = || Button::new(t!("menu"), Navigation::Pause).with_shortcut(Key::Back);
    match roster.pause {
        _ if *online.client.state() == ConnectionState::Redialling && online.verdict.is_none() => {
            // Something must move, or the game seems to have hung.
            let mule = drawing(move |c, area| {
                let pose = FigurePose::new(me, vec2(area.center().x, area.max.y - 4.0), 0.5);
                figures::paint_mule(c, FigurePose { is_walking: true, ..pose }, None);
            });
            let (headline, text) = describe_wait_for_table(online);
            let body = heading_and_text(headline, &text).child(mule.height(62.0));
            show_card(c, 0.75, 560.0, body, [menu().without_focus()]);
        }
        Some(pause) => {
            let chat = Button::new(t!("tab-chat"), TableAction::OpenChat)
                .with_icon("icon/chat", 0)
                .with_shortcut(Key::Talk);
            let (body, votes) = pause_card(roster, pause);
            show_card(
                c,
                0.75,
                600.0,
                column()
                    .child(body)
                    .children(describe_relay_trouble(online).map(error_box))
                    .children(latest_chat(presentation)),
                [chat, menu()].into_iter().chain(votes),
            );
            // The focus starts on the Menu button, since a player who is tapping through screens mustn't vote by accident.
            if !online.is_chatting {
                c.set_default_focus(Navigation::Pause);
            }
        }
        None => {}
    }
    if online.is_chatting {
        paint_chat_box(c, online, draft);
    }
}

/// The box is at the top of the screen, which a phone's keyboard doesn't cover.
fn paint_chat_box(c: &mut Canvas, online: &OnlineTable, draft: &str) {
    let close =
        Button::new(t!("back"), TableAction::CloseChat).with_icon("icon/cross", 0).with_shortcut(Key::Back);
    let field = row()
        .stretch_children()
        .child(text_field(CHAT_FIELD, draft, t!("chat-hint"), TableAction::Say).grow())
        .child(close);
    let phrases = QUICK_CHAT_KEYS
        .map(|phrase| Button::new(t!(format!("phrase-{phrase}")), TableAction::Phrase(phrase)));
    let (chat, screen) = (
        column()
            .fill(INK)
            .border(2.0, DUSK)
            .padding(8.0, 8.0)
            .child(field.rigid())
            .children(audience_choice(online))
            .child(scrolling("chat", column().child(chat_lines(online)).child(button_row(phrases).gap(6.0))))
            .style(|node| node.max_height = px(0.7 * c.full_area().height())),
        c.full_area(),
    );
    // What lies under the box can't be pressed, and the arrows work only the box.
    c.focus.hotspots.retain(|hotspot| !hotspot.takes_focus);
    let first = c.focus.hotspots.len();
    let area =
        c.show_floating(screen.width().min(820.0), chat, |size| vec2(screen.center().x - size.x / 2.0, 0.0));
    let own = c.focus.hotspots.split_off(first);
    c.focus.hotspots.retain(|hotspot| !area.contains(hotspot.area.center()));
    c.focus.hotspots.extend(own);
    c.set_default_focus(TextAction::Field(CHAT_FIELD));
}

/// The pause's card covers the game's notices, so the latest line of chat or warning goes on it.
fn latest_chat<'a>(presentation: &Presentation) -> Option<Element<'a>> {
    let mut notices = presentation.notices.iter().rev().map(|(_, notice)| notice);
    let notice = notices.find(|notice| matches!(notice.tone, NoticeTone::Chat | NoticeTone::Warning))?;
    Some(
        paragraph(&notice.text, 14.0, CREAM)
            .centred()
            .panel(if notice.tone == NoticeTone::Chat { DUSK } else { BERRY })
            .announced(),
    )
}

/// Returns what a pause's card says, and the buttons to vote with.
fn pause_card<'a>(roster: &Roster, pause: Pause) -> (Element<'a>, Vec<Button>) {
    let players = || {
        roster
            .members
            .iter()
            .filter(|member| roster.chairs.iter().any(|chair| chair.member() == Some(member.id)))
    };
    let votes = |wants_pause| {
        players().filter(|member| !member.is_away && member.wants_pause == Some(wants_pause)).count()
    };
    let needed = players().filter(|member| !member.is_away).count() / 2 + 1;
    let (headline, text) = match pause {
        Pause::Called { by, seconds_left } => {
            let name = roster.member(by).map_or("", |member| &member.name);
            (t!("paused-by", name = name), t!("paused-for", seconds = seconds_left, needed = needed))
        }
        Pause::Voted => (t!("paused"), t!("paused-by-vote")),
        Pause::Recovering => (t!("recovering"), t!("recovering-blurb", needed = needed)),
        Pause::Held => (t!("paused"), t!("paused-by-server")),
        Pause::Deserted => (t!("paused"), t!("deserted")),
    };
    let buttons = vec![
        Button::new(t!("vote-stay", votes = votes(true)), TableAction::CallPause),
        Button::new(t!("vote-go-on", votes = votes(false)), TableAction::VoteToResume).main(),
    ];
    // The text may count down, which a screen reader shouldn't say every second.
    let body = column().child(heading_and_text(headline, "")).child(paragraph(text, 16.0, DUNE).centred());
    (body, if !roster.your_seats().is_empty() && pause != Pause::Held { buttons } else { Vec::new() })
}
