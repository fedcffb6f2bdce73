//! The table screen: who sits where, the rules, the invitation and the chat.

mod invitation;
mod seats;

use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_rules::{Rules, Seat};
use faracre_transport::Standing;

use super::Screen;
use super::backdrop::landscape;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Ask, Field, Fields, Key, Menu};
use crate::online::Online;
use crate::scene::figures::{self, Figure};
use crate::{Step, words};

const REMARK_LASTS: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Lobby)));
    app.add_systems(Update, invite_mid_game.in_set(Step::PaintMenus).run_if(in_state(Screen::Inviting)));
}

/// For a spectator, and for friends who need a new way in to a table that has been reopened.
fn invite_mid_game(online: If<Res<Online>>, time: Res<Time<Real>>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    c.veil(0.92);
    invitation::paint(c, &online);
    if let Some(remark) = fresh_remark(&online, &time) {
        c.paragraph(&remark, rect(860.0, 524.0, 396.0, 60.0), 16.0, CREAM, true);
    }
    c.button(
        rect(860.0, 452.0, 396.0, 54.0),
        Button::new(t!("back"), Menu::Resume.into()).look(Look::Main).key(Key::Back),
    )
    .in_menu();
    c.focus_first_on(Menu::Resume);
}

fn fresh_remark(online: &Online, time: &Time<Real>) -> Option<String> {
    online
        .remark
        .as_ref()
        .filter(|(made, _)| time.elapsed() < *made + REMARK_LASTS)
        .map(|(_, text)| text.clone())
}

fn paint(online: If<Res<Online>>, fields: Res<Fields>, time: Res<Time<Real>>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    landscape(c);
    let roster = match (online.client.standing(), online.client.guest.roster()) {
        (Standing::Ended(why), _) => {
            return away_from_table(c, t!("not-at-table"), &words::sentence(&why.to_string()), false);
        }
        (Standing::Connected, Some(roster)) => roster,
        (Standing::Redialling, _) => {
            return away_from_table(c, t!("reconnecting"), &t!("reconnecting-blurb"), true);
        }
        _ => return away_from_table(c, t!("connecting"), "", true),
    };
    c.panel(rect(8.0, 8.0, 1264.0, 704.0), INK);
    c.panel(rect(24.0, 22.0, 820.0, 40.0), CREAM).round();
    let remark = fresh_remark(&online, &time);
    let trouble = online
        .hosting
        .as_ref()
        .and_then(|hosting| hosting.server.trouble())
        .map(|cause| words::sentence(&cause));
    c.text(remark.or(trouble).unwrap_or_else(|| what_now(roster)), vec2(44.0, 42.0), 18.0, INK).fit(780.0);

    seats::paint(c, roster);
    rules(c, roster);
    spectators(c, roster);
    invitation::paint(c, &online);
    chat(c, &online, &fields.chat);

    let leave = match online.hosting {
        Some(_) if roster.members.len() > 1 => {
            online.guarded(t!("close-table"), Menu::Title.into(), roster.you.0)
        }
        Some(_) => Button::new(t!("close-table"), Menu::Title.into()),
        None => Button::new(t!("leave-table"), Menu::Title.into()),
    };
    c.button(rect(24.0, 638.0, 210.0, 54.0), leave).in_menu();
    if roster.you_lead() && roster.chairs.0.contains(&Chair::Open) {
        c.button(
            rect(314.0, 638.0, 236.0, 54.0),
            Button::new(t!("fill-with-bots"), Ask::FillWithBots.into()),
        )
        .in_menu();
    }
    if !roster.your_seats().is_empty() {
        let (label, look) =
            if roster.you_are_ready() { (t!("unready"), Look::Plain) } else { (t!("ready"), Look::Main) };
        c.button(rect(564.0, 638.0, 280.0, 54.0), Button::new(label, Ask::ToggleReady.into()).look(look))
            .in_menu();
        c.focus_first_on(Ask::ToggleReady);
    }
    c.focus_first_on(Menu::Field(Field::Chat));
}

fn away_from_table(c: &mut Canvas, headline: String, text: &str, is_trying: bool) {
    c.panel(around(vec2(640.0, 360.0), 640.0, 380.0), INK);
    figures::mule(
        c,
        Figure { is_walking: is_trying, ..Figure::new(Seat::ALL[0], vec2(632.0, 300.0), 1.0) },
        None,
    );
    c.text(headline, vec2(640.0, 342.0), 28.0, CREAM).centre().fit(600.0);
    c.paragraph(text, rect(350.0, 372.0, 580.0, 76.0), 18.0, DUNE, true);
    let back =
        Button::new(if is_trying { t!("give-up") } else { t!("back") }, Menu::Title.into()).key(Key::Back);
    c.button(around(vec2(640.0, 496.0), 240.0, 54.0), back).in_menu();
    c.focus_first_on(Menu::Title);
}

fn what_now(roster: &Roster) -> String {
    let unready = roster.chairs.0.iter().filter_map(|chair| match chair {
        Chair::Person { name, is_ready: false, .. } => Some(name.as_str()),
        Chair::Person { name, member, .. } if roster.member(*member).is_some_and(|member| member.is_away) => {
            Some(name.as_str())
        }
        _ => None,
    });
    let (has_open, names) = (roster.chairs.0.contains(&Chair::Open), unready.collect::<Vec<_>>().join(", "));
    match () {
        _ if roster.your_seats().is_empty() => t!("lobby-watching"),
        _ if has_open && roster.you_lead() => t!("lobby-invite"),
        _ if !roster.you_are_ready() => t!("lobby-get-ready"),
        _ if has_open => t!("lobby-open-seats"),
        _ if names.is_empty() => t!("lobby-starting"),
        _ => t!("prompt-waiting", names = names),
    }
}

/// Buttons for the leader, and the same as plain facts for the others.
fn rules(c: &mut Canvas, roster: &Roster) {
    let settings = &roster.settings;
    let mut choice = |area: Rect, label: String, ask: Ask, is_chosen: bool| match roster.you_lead() {
        true => drop(
            c.button(
                area,
                Button::new(label, ask.into()).look(if is_chosen { Look::Chosen } else { Look::Plain }),
            )
            .in_menu(),
        ),
        false => {
            c.panel(area, if is_chosen { CREAM } else { PLUM });
            c.text(label, area.center(), 17.0, if is_chosen { INK } else { DUNE })
                .centre()
                .fit(area.width() - 16.0);
        }
    };
    for (index, name) in Rules::PRESETS.into_iter().enumerate() {
        let is_chosen = settings.preset.as_deref() == Some(name);
        choice(
            rect(24.0 + 208.0 * index as f32, 456.0, 196.0, 44.0),
            t!(format!("level-{name}")),
            Ask::Preset(name),
            is_chosen,
        );
    }
    let pace = if settings.fast_forwards { t!("bots-fast") } else { t!("bots-slow") };
    choice(rect(24.0, 516.0, 404.0, 44.0), pace, Ask::ToggleFastForward, false);
    choice(
        rect(440.0, 516.0, 404.0, 44.0),
        t!("stand-in-wait", seconds = settings.stand_in_wait),
        Ask::NextStandInWait,
        false,
    );

    let known = settings.preset.as_deref().filter(|name| Rules::PRESETS.contains(name));
    let blurb = known.map_or_else(|| t!("custom-rules"), |name| t!(format!("level-{name}-blurb")));
    let summary = t!("lobby-rules", rounds = settings.rounds, blurb = blurb);
    let speed = if settings.speed == 1.0 { String::new() } else { t!("lobby-speed", speed = settings.speed) };
    c.text(format!("{summary} {speed}"), vec2(26.0, 434.0), 16.0, DUNE).fit(816.0);
}

fn spectators(c: &mut Canvas, roster: &Roster) {
    const SHOWN: usize = 4;
    let watchers: Vec<_> = roster.spectators().collect();
    c.art("icon/eye", vec2(38.0, 598.0)).tint(DUNE);
    c.text(t!("spectators", count = watchers.len()), vec2(58.0, 598.0), 15.0, DUNE).fit(130.0);
    for (index, member) in watchers.into_iter().take(SHOWN).enumerate() {
        let area = rect(196.0 + 164.0 * index as f32, 580.0, 156.0, 36.0);
        if roster.you_lead() && member.id != roster.you {
            c.button(
                area,
                Button::new(t!("kick-named", name = member.name.as_str()), Ask::Kick(member.id).into()),
            )
            .in_menu();
        } else {
            c.text(&member.name, area.center(), 16.0, CREAM).centre().fit(area.width());
        }
    }
}

fn chat(c: &mut Canvas, online: &Online, draft: &str) {
    let area = rect(860.0, 448.0, 396.0, 190.0);
    c.panel(area, PLUM);
    let mut bottom = area.max.y - 8.0;
    for line in online.client.guest.chat().iter().rev() {
        let text = t!("chat-line", name = line.name.as_str(), text = line.text.as_str());
        let height = Canvas::paragraph_height(&text, 15.0, 346.0);
        bottom -= height + 2.0;
        if bottom < area.min.y + 4.0 {
            break;
        }
        match line.seat {
            Some(seat) => c.badge(seat, vec2(880.0, bottom + 10.0), 8.0),
            None => drop(c.art("icon/eye", vec2(880.0, bottom + 10.0)).scale(0.65)),
        }
        c.paragraph(&text, rect(896.0, bottom, 346.0, height), 15.0, CREAM, false);
    }
    c.field(rect(860.0, 648.0, 396.0, 46.0), Field::Chat, draft, t!("chat-hint"), Ask::Say);
}
