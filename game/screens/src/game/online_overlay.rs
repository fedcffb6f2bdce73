//! Paints what online play adds on top of the game: pauses, a lost connection, and the chat.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_lockstep::protocol::{Pause, Roster};
use faracre_rules::Seat;
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_scene::top_bar;
use faracre_session::online::{OnlineTable, TableAction};
use faracre_session::presentation::{NoticeTone, Presentation};
use faracre_session::{CHAT_FIELD, Navigation, PlayerIntent};
use faracre_transport::ConnectionState;
use faracre_ui::widgets::{Button, ButtonStyle};
use faracre_ui::{Canvas, SplitRect, TextAction, rect, rect_centred_on};

const QUICK_CHAT_KEYS: [&str; 6] = ["luck", "food", "energy", "thanks", "sorry", "played"];

pub fn paint(c: &mut Canvas, online: &OnlineTable, presentation: &Presentation, me: Seat, draft: &str) {
    let Some(roster) = online.client.guest.roster() else { return };
    match roster.pause {
        _ if *online.client.state() == ConnectionState::Redialling && online.verdict.is_none() => {
            let space = paint_message_card(c, t!("reconnecting"), t!("reconnecting-blurb"));
            // Something must move, or the game seems to have hung.
            let mule = FigurePose::new(me, vec2(space.center().x, space.max.y + 6.0), 0.65);
            figures::paint_mule(c, FigurePose { is_walking: true, ..mule }, None);
        }
        Some(pause) => {
            paint_pause_card(c, roster, pause);
            paint_latest_notice(c, presentation);
            // The focus starts on the Menu button, since a player who is tapping through screens mustn't vote by accident.
            if !online.is_chatting {
                c.set_default_focus(Navigation::Pause);
            }
        }
        None => {
            let asking = roster.members.iter().filter(|member| member.wants_pause == Some(true));
            let names: Vec<_> = asking.map(|member| member.name.as_str()).collect();
            let news = match () {
                _ if roster.cannot_save => Some(t!("table-cannot-save")),
                _ => (!names.is_empty()).then(|| t!("pause-wanted", names = names.join(", "))),
            };
            if let Some(news) = news {
                c.announce_to_screen_reader(&news);
                c.paint_text_pill(
                    news,
                    c.wide_or_compact(vec2(484.0, 560.0), vec2(422.0, 292.0)),
                    c.wide_or_compact(16.0, 13.0),
                    AMBER,
                    INK,
                );
            }
        }
    }
    if online.is_chatting {
        let mut area = top_bar::prompt_area(c).inflate(2.0);
        c.panel(area, INK).corner_radius(0.0);
        c.paint_button(
            area.cut_right(44.0, 4.0),
            Button::new(t!("back"), TableAction::CloseChat)
                .with_icon("icon/cross", 0)
                .with_shortcut(Key::Back),
        );
        c.paint_text_field(area, CHAT_FIELD, draft, t!("chat-hint"), TableAction::Say);
        let middle = top_bar::prompt_area(c);
        let row = rect(middle.min.x, middle.max.y + 10.0, c.wide_or_compact(middle.width(), 740.0), 44.0);
        c.panel(row.inflate(6.0), INK);
        for (phrase, area) in
            QUICK_CHAT_KEYS.into_iter().zip(row.split_into_columns(QUICK_CHAT_KEYS.len(), 6.0))
        {
            c.paint_menu_item(area, Button::new(t!(format!("phrase-{phrase}")), TableAction::Phrase(phrase)));
        }
        c.set_default_focus(TextAction::Field(CHAT_FIELD));
    }
}

/// The pause's card covers the game's notices, so the latest line of chat or warning goes beneath it.
fn paint_latest_notice(c: &mut Canvas, presentation: &Presentation) {
    let mut notices = presentation.notices.iter().rev().map(|(_, notice)| notice);
    let Some(notice) = notices.find(|notice| matches!(notice.tone, NoticeTone::Chat | NoticeTone::Warning))
    else {
        return;
    };
    let area =
        rect_centred_on(c.full_area().center() + vec2(0.0, c.wide_or_compact(176.0, 165.0)), 700.0, 48.0);
    c.panel(area, if matches!(notice.tone, NoticeTone::Chat) { DUSK } else { BERRY }).corner_radius(12.0);
    c.vertically_centred_paragraph(&notice.text, area.inflate(-6.0), 16.0, CREAM, true);
}

/// Covers the game with a card that holds a message, and returns the card's space for buttons.
fn paint_message_card(c: &mut Canvas, headline: String, text: String) -> Rect {
    c.focus.hotspots.retain(|hotspot| hotspot.action.downcast::<PlayerIntent>().is_none());
    let mut below = c.full_area();
    below.cut_top(c.wide_or_compact(54.0, 44.0), 0.0);
    c.panel(below, INK.with_alpha(0.75)).corner_radius(0.0);
    let card = rect_centred_on(below.center(), 700.0, 230.0);
    c.panel(card, PLUM).border(3.0, DUSK);
    let mut space = card.inflate(-22.0);
    c.announce_to_screen_reader(&headline);
    c.text(headline, space.cut_top(40.0, 4.0).center(), 28.0, CREAM).align_centre().fit_width(space.width());
    let buttons = space.cut_bottom(52.0, 10.0);
    c.vertically_centred_paragraph(&text, space, 17.0, DUNE, true);
    buttons
}

fn paint_pause_card(c: &mut Canvas, roster: &Roster, pause: Pause) {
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
    let areas = paint_message_card(c, headline, text).split_into_columns(3, 14.0);
    if !roster.your_seats().is_empty() && pause != Pause::Held {
        c.paint_menu_item(
            areas[0],
            Button::new(t!("vote-go-on", votes = votes(false)), TableAction::VoteToResume)
                .with_style(ButtonStyle::Main),
        );
        c.paint_menu_item(
            areas[2],
            Button::new(t!("vote-stay", votes = votes(true)), TableAction::CallPause),
        );
    }
    c.paint_menu_item(areas[1], Button::new(t!("menu"), Navigation::Pause));
}
