//! The menu over the game, with the standings and the controls.

use bevy::prelude::*;
use faracre_lockstep::protocol::Roster;
use faracre_rules::{Seat, View};

use super::Screen;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Ask, Command, Key, Menu};
use crate::online::Online;
use crate::sound::Speaker;
use crate::table::Table;
use crate::table::show::Show;
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.run_if(in_state(Screen::Paused)).in_set(Step::PaintMenus));
}

fn paint(table: Table, speaker: Res<Speaker>, mut canvas: ResMut<Canvas>) {
    let (c, roster) = (&mut *canvas, table.online.as_ref().and_then(|online| online.client.guest.roster()));
    let (Some(view), Some(seated)) = (table.view(), &table.seated) else { return };
    c.veil(0.9);
    c.panel(rect(170.0, 110.0, 940.0, 500.0), PLUM);
    let is_running = roster.is_some_and(|roster| roster.pause.is_none());
    c.text(if is_running { t!("game-goes-on") } else { t!("paused") }, vec2(370.0, 160.0), 34.0, CREAM)
        .centre()
        .fit(340.0);
    let clock = match (&table.local, roster) {
        (Some(game), _) => Some(Button::new(
            if game.fast_forwards { t!("bots-fast") } else { t!("bots-slow") },
            Menu::ToggleFastForward.into(),
        )),
        (_, Some(roster)) if !roster.your_seats().is_empty() => Some(table_pause(roster)),
        _ => None,
    };
    let buttons = [
        Some(
            Button::new(if roster.is_some() { t!("back") } else { t!("resume") }, Menu::Resume.into())
                .look(Look::Main)
                .key(Key::Back),
        ),
        clock,
        roster.map(|_| Button::new(t!("invite"), Menu::Invite.into())),
        Some(Button::new(
            if speaker.is_muted { t!("sound-off") } else { t!("sound-on") },
            Menu::ToggleSound.into(),
        )),
        Some(Button::new(t!("full-screen"), Command::ToggleFullScreen)),
        Some(Button::new(t!("leave"), Menu::AskToLeave.into())),
    ];
    let pitch = if roster.is_some() { 66.0 } else { 80.0 };
    for (index, button) in buttons.into_iter().flatten().enumerate() {
        c.button(around(vec2(370.0, 224.0 + pitch * index as f32), 320.0, 52.0), button).in_menu();
    }
    standings(c, view, &seated.show, table.online.as_deref());
    c.focus_first_on(Menu::Resume);

    c.panel(rect(570.0, 364.0, 516.0, 222.0), INK);
    c.text(t!("pause-controls"), vec2(590.0, 388.0), 16.0, DUNE);
    for (index, control) in ["move", "act", "point", "units", if roster.is_some() { "chat" } else { "pause" }]
        .into_iter()
        .enumerate()
    {
        let y = 422.0 + 34.0 * index as f32;
        c.text(t!(format!("control-{control}")), vec2(590.0, y), 16.0, GOLD).fit(160.0);
        c.text(t!(format!("control-{control}-does")), vec2(760.0, y), 16.0, CREAM).fit(310.0);
    }
}

fn table_pause(roster: &Roster) -> Button {
    match (roster.pause, roster.member(roster.you).map_or(0, |you| you.pauses_left)) {
        (Some(_), _) => Button::new(t!("table-resume"), Ask::Resume.into()),
        (None, 0) => Button::new(t!("table-vote-pause"), Ask::Pause.into()),
        (None, left) => Button::new(t!("table-pause", left = left), Ask::Pause.into()),
    }
}

fn standings(c: &mut Canvas, view: View, show: &Show, online: Option<&Online>) {
    let roster = online.and_then(|online| online.client.guest.roster());
    c.panel(rect(570.0, 134.0, 516.0, 214.0), INK);
    c.text(t!("pause-scores"), vec2(590.0, 158.0), 16.0, DUNE);
    for seat in Seat::ALL {
        let player = view.player(seat);
        let y = 156.0 + 41.0 * f32::from(player.rank);
        c.text(t!("rank", rank = player.rank), vec2(590.0, y), 18.0, DUNE);
        c.portrait(seat, player.species, vec2(650.0, y - 1.0), 17.0);
        c.text(show.name(seat), vec2(680.0, y), 20.0, CREAM).fit(140.0);
        c.text(words::money(player.score.total()), vec2(1070.0, y), 20.0, CREAM).right().fit(92.0);
        let Some((roster, member)) =
            roster.and_then(|roster| Some((roster, roster.member(roster.chairs[seat].member()?)?)))
        else {
            continue;
        };
        c.text(words::ping(member), vec2(828.0, y), 14.0, DUNE).fit(62.0);
        if let Some(online) = online.filter(|_| roster.you_lead() && member.id != roster.you) {
            c.button(
                rect(896.0, y - 17.0, 74.0, 31.0),
                online.guarded(t!("kick"), Ask::Kick(member.id).into(), member.id.0),
            )
            .in_menu();
        }
    }
}
