//! What playing online adds to a scene: who is away, pauses, a lost connection, and the chat.

use bevy::prelude::*;
use faracre_lockstep::protocol::{Pause, Roster};
use faracre_rules::Seat;
use faracre_transport::Standing;

use super::Scene;
use super::figures::{self, Figure};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around, rect};
use crate::controls::{Ask, Command, Field, Key, Menu};

use crate::table::show::Tone;

const PHRASES: [&str; 6] = ["luck", "food", "energy", "thanks", "sorry", "played"];

impl<'a> Scene<'a> {
    fn roster(self) -> Option<&'a Roster> {
        self.online?.client.guest.roster()
    }

    pub(super) fn has_stand_in(self, seat: Seat) -> bool {
        self.roster().is_some_and(|roster| roster.stand_ins[seat])
    }
}

/// A word on a player's card. Gives whether there was anything to say.
pub fn mark(c: &mut Canvas, scene: Scene, seat: Seat, at: Vec2) -> bool {
    let member = scene.roster().and_then(|roster| roster.member(roster.chairs[seat].member()?));
    let (word, fill, ink) =
        match scene.for_one_of_several(seat).and_then(|(person, _)| c.keymap.device_of(person)) {
            _ if scene.has_stand_in(seat) => (t!("mark-stand-in"), AMBER, INK),
            _ if member.is_some_and(|member| member.is_away) => (t!("mark-away"), BERRY, CREAM),
            Some(device) => (device, INK, CREAM),
            None => return false,
        };
    c.pill(word, at, c.pick(13.0, 12.0), fill, ink);
    true
}

pub fn paint(c: &mut Canvas, scene: Scene, draft: &str) {
    let (Some(online), Some(roster)) = (scene.online, scene.roster()) else { return };
    match roster.pause {
        _ if *online.client.standing() == Standing::Redialling && online.verdict.is_none() => {
            let room = banner(c, t!("reconnecting"), t!("reconnecting-blurb"));
            // Something must move, or the game seems to have hung.
            let trying = Figure::new(scene.me, vec2(room.center().x, room.max.y + 6.0), 0.65);
            figures::mule(c, Figure { is_walking: true, ..trying }, None);
        }
        Some(pause) => {
            paused(c, roster, pause);
            latest_word(c, scene);
            // The focus starts here, since a player who is tapping through screens mustn't vote by accident.
            if !online.is_chatting {
                c.focus_first_on(Menu::Pause);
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
                c.announce(&news);
                c.pill(news, c.pick(vec2(484.0, 560.0), vec2(422.0, 292.0)), c.pick(16.0, 13.0), AMBER, INK);
            }
        }
    }
    if online.is_chatting {
        let mut area = super::top_bar::middle(c).inflate(2.0);
        c.panel(area, INK).corners(0.0);
        c.button(
            area.cut_right(44.0, 4.0),
            Button::new(t!("back"), Menu::CloseChat).icon("icon/cross", 0).key(Key::Back),
        );
        c.field(area, Field::Chat, draft, t!("chat-hint"), Ask::Say);
        let middle = super::top_bar::middle(c);
        let row = rect(middle.min.x, middle.max.y + 10.0, c.pick(middle.width(), 740.0), 44.0);
        c.panel(row.inflate(6.0), INK);
        for (phrase, area) in PHRASES.into_iter().zip(row.columns(PHRASES.len(), 6.0)) {
            c.item(area, Button::new(t!(format!("phrase-{phrase}")), Ask::Phrase(phrase)));
        }
        c.focus_first_on(Menu::Field(Field::Chat));
    }
}

/// The pause's card covers the game's notices, so the latest line of chat or warning goes beneath it.
fn latest_word(c: &mut Canvas, scene: Scene) {
    let mut notices = scene.show.notices.iter().rev().map(|(_, notice)| notice);
    let Some(notice) = notices.find(|notice| matches!(notice.tone, Tone::Chat | Tone::Warning)) else {
        return;
    };
    let area = around(c.board().center() + vec2(0.0, c.pick(176.0, 165.0)), 700.0, 48.0);
    c.panel(area, if matches!(notice.tone, Tone::Chat) { DUSK } else { BERRY }).corners(12.0);
    c.blurb(&notice.text, area.inflate(-6.0), 16.0, CREAM, true);
}

/// Gives the room for buttons.
fn banner(c: &mut Canvas, headline: String, text: String) -> Rect {
    c.hotspots.retain(|hotspot| !matches!(hotspot.command, Command::Table(_)));
    let mut below = c.board();
    below.cut_top(c.pick(54.0, 44.0), 0.0);
    c.panel(below, INK.with_alpha(0.75)).corners(0.0);
    let card = around(below.center(), 700.0, 230.0);
    c.panel(card, PLUM).border(3.0, DUSK);
    let mut room = card.inflate(-22.0);
    c.announce(&headline);
    c.text(headline, room.cut_top(40.0, 4.0).center(), 28.0, CREAM).centre().fit(room.width());
    let buttons = room.cut_bottom(52.0, 10.0);
    c.blurb(&text, room, 17.0, DUNE, true);
    buttons
}

fn paused(c: &mut Canvas, roster: &Roster, pause: Pause) {
    let players = || {
        roster
            .members
            .iter()
            .filter(|member| roster.chairs.0.iter().any(|chair| chair.member() == Some(member.id)))
    };
    let votes = |wish| players().filter(|member| !member.is_away && member.wants_pause == Some(wish)).count();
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
    let areas = banner(c, headline, text).columns(3, 14.0);
    if !roster.your_seats().is_empty() && pause != Pause::Held {
        c.item(areas[0], Button::new(t!("vote-go-on", votes = votes(false)), Ask::Resume).look(Look::Main));
        c.item(areas[2], Button::new(t!("vote-stay", votes = votes(true)), Ask::Pause));
    }
    c.item(areas[1], Button::new(t!("menu"), Menu::Pause));
}
