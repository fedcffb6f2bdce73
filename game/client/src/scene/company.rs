//! What playing online adds to a scene: who is away, pauses, a lost connection, and the chat.

use bevy::prelude::*;
use faracre_lockstep::protocol::{Pause, Roster};
use faracre_rules::{Phase, Seat};
use faracre_transport::Standing;

use super::Scene;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Ask, Command, Field, Key, Menu};

impl<'a> Scene<'a> {
    fn roster(self) -> Option<&'a Roster> {
        self.online?.client.guest.roster()
    }

    pub(super) fn has_stand_in(self, seat: Seat) -> bool {
        self.roster().is_some_and(|roster| roster.stand_ins[seat])
    }
}

/// A word on a player's card, if there is anything to say.
pub fn mark(c: &mut Canvas, scene: Scene, seat: Seat, at: Vec2) {
    let member = scene.roster().and_then(|roster| roster.member(roster.chairs[seat].member()?));
    let zone = scene.people.iter().position(|hands| hands.seat == seat).filter(|_| scene.people.len() > 1);
    if scene.has_stand_in(seat) {
        c.pill(t!("mark-stand-in"), at, 13.0, AMBER, INK);
    } else if member.is_some_and(|member| member.is_away) {
        c.pill(t!("mark-away"), at, 13.0, BERRY, CREAM);
    } else if let Some(zone) = zone {
        c.pill(t!("zone-name", zone = zone), at, 13.0, INK, CREAM);
    }
}

pub fn paint(c: &mut Canvas, scene: Scene, draft: &str) {
    let (Some(online), Some(roster)) = (scene.online, scene.roster()) else { return };
    match roster.pause {
        _ if *online.client.standing() == Standing::Redialling && online.verdict.is_none() => {
            banner(c, t!("reconnecting"), t!("reconnecting-blurb"));
        }
        Some(pause) => paused(c, roster, pause),
        None => {
            let asking = roster.members.iter().filter(|member| member.wants_pause == Some(true));
            let names: Vec<_> = asking.map(|member| member.name.as_str()).collect();
            if !names.is_empty() {
                c.pill(t!("pause-wanted", names = names.join(", ")), vec2(484.0, 560.0), 16.0, AMBER, INK);
            }
        }
    }
    if online.is_chatting {
        c.field(rect(308.0, 6.0, 646.0, 44.0), Field::Chat, draft, t!("chat-hint"), Ask::Say);
        c.hotspot(Rect::EMPTY, Menu::CloseChat.into()).key = Some(Key::Back);
        c.focus = Some(Menu::Field(Field::Chat).into());
    } else {
        c.art("icon/chat", vec2(932.0, 28.0)).tint(DUSK).alpha(f32::from(scene.view.phase() != Phase::Ended));
        c.hotspot(rect(910.0, 6.0, 44.0, 44.0), Menu::Chat.into()).key = Some(Key::Chat);
    }
}

fn banner(c: &mut Canvas, headline: String, text: String) {
    c.hotspots.retain(|hotspot| !matches!(hotspot.command, Command::Table(_)));
    c.panel(rect(0.0, 54.0, 1280.0, 666.0), INK.with_alpha(0.75)).corners(0.0);
    c.panel(around(vec2(640.0, 350.0), 620.0, 230.0), PLUM).border(3.0, DUSK);
    c.text(headline, vec2(640.0, 280.0), 28.0, CREAM).centre().fit(580.0);
    c.paragraph(&text, rect(360.0, 310.0, 560.0, 66.0), 17.0, DUNE, true);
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
        Pause::Deserted => (t!("paused"), t!("deserted")),
    };
    banner(c, headline, text);
    if !roster.your_seats().is_empty() {
        let resume = Button::new(t!("vote-go-on", votes = votes(false)), Ask::Resume.into()).look(Look::Main);
        c.button(around(vec2(500.0, 416.0), 256.0, 52.0), resume).in_menu();
        c.button(
            around(vec2(780.0, 416.0), 256.0, 52.0),
            Button::new(t!("vote-stay", votes = votes(true)), Ask::Pause.into()),
        )
        .in_menu();
    }
    // The focus starts here, since a player who is tapping through screens mustn't vote by accident.
    c.button(around(vec2(640.0, 500.0), 200.0, 44.0), Button::new(t!("menu"), Menu::Pause.into())).in_menu();
    c.focus_first_on(Menu::Pause);
}
