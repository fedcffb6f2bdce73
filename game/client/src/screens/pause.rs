//! The menu over the game, with the standings and the controls; and naming a save.

use bevy::prelude::*;
use faracre_lockstep::protocol::Roster;
use faracre_rules::{Seat, View};

use super::Screen;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::controls::{Ask, Field, Fields, Key, Menu};
use crate::table::Table;
use crate::table::saves::Scribe;
use crate::table::show::Show;
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (paint.run_if(in_state(Screen::Paused)), name_save.run_if(in_state(Screen::Saving)))
            .in_set(Step::PaintMenus),
    );
}

fn paint(table: Table, scribe: Res<Scribe>, mut canvas: ResMut<Canvas>) {
    let (c, roster) = (&mut *canvas, table.online.as_ref().and_then(|online| online.client.guest.roster()));
    let (Some(view), Some(seated)) = (table.view(), &table.seated) else { return };
    c.veil(0.9);
    let card = c.pick(around(c.board().center(), 1020.0, 560.0), c.board().inflate(-4.0));
    c.panel(card, PLUM);
    let mut room = card.inflate(c.pick(-24.0, -10.0));
    let mut menu = room.cut_left(c.pick(340.0, 280.0), c.pick(24.0, 12.0));
    let title =
        if roster.is_some_and(|roster| roster.pause.is_none()) { t!("game-goes-on") } else { t!("paused") };
    c.announce(&title);
    c.text(title, menu.cut_top(c.pick(56.0, 34.0), c.gap()).center(), c.pick(34.0, 22.0), CREAM)
        .centre()
        .fit(menu.width());
    let is_at_stake = table.local.as_ref().is_some_and(|game| game.is_at_stake());
    let buttons = [
        Some(
            Button::new(if roster.is_some() { t!("back") } else { t!("resume") }, Menu::Resume)
                .look(Look::Main)
                .key(Key::Back),
        ),
        is_at_stake.then(|| Button::new(t!("save-as"), Screen::Saving)),
        roster.filter(|roster| !roster.your_seats().is_empty()).map(table_pause),
        roster.map(|_| Button::new(t!("invite"), Screen::Inviting)),
        (seated.people.len() > 1).then(|| Button::new(t!("keys"), Screen::Handing)),
        Some(Button::new(t!("book"), Screen::Book)),
        Some(Button::new(t!("settings"), Screen::Settings)),
    ];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    let gap = ((menu.height() - c.row()) / buttons.len() as f32 - c.row()).min(20.0);
    buttons.into_iter().for_each(|button| c.item(menu.cut_top(c.row(), gap), button));
    // Nothing is lost by leaving a local game, so long as it is being saved.
    match (roster, is_at_stake && scribe.is_failing) {
        (Some(_), _) => c.item(menu.cut_top(c.row(), 0.0), Button::new(t!("leave"), Menu::AskToLeave)),
        (_, true) => {
            c.guarded(menu.cut_top(c.row(), 0.0), Button::new(t!("leave-unsaved"), Menu::Title), u32::MAX)
        }
        _ => c.item(menu.cut_top(c.row(), 0.0), Button::new(t!("leave"), Menu::Title)),
    }
    if !c.is_compact() {
        controls(c, room.cut_bottom(236.0, 16.0), roster.is_some());
    }
    standings(c, room, view, &seated.show, roster);
    c.focus_first_on(Menu::Resume);
}

fn controls(c: &mut Canvas, area: Rect, is_online: bool) {
    c.panel(area, INK);
    let rows = area.inflate(-16.0).rows(6, 0.0);
    c.text(t!("pause-controls"), rows[0].left(), 16.0, DUNE);
    let device = if c.device.points() { crate::controls::Device::Keyboard } else { c.device };
    let name = |key| {
        c.keymap
            .name_for(0, key)
            .filter(|_| c.keymap.is_shared())
            .or(c.keymap.name(key, device))
            .unwrap_or_default()
    };
    let controls = [
        ([Key::Up, Key::Down, Key::Left, Key::Right].map(name).join(" "), t!("control-move")),
        (name(Key::Act), t!("control-act")),
        ([Key::Left, Key::Right].map(name).join(" "), t!("control-units")),
        (name(Key::Talk), if is_online { t!("control-chat") } else { t!("control-hint") }),
        (t!("pointer"), t!("control-point")),
    ];
    for ((keys, does), mut row) in controls.into_iter().zip(rows[1..].iter().copied()) {
        c.text(keys, row.cut_left(190.0, 12.0).left(), 16.0, GOLD).fit(190.0);
        c.blurb(&does, row, 16.0, CREAM, false);
    }
}

fn table_pause(roster: &Roster) -> Button {
    match (roster.pause, roster.member(roster.you).map_or(0, |you| you.pauses_left)) {
        (Some(_), _) => Button::new(t!("table-resume"), Ask::Resume),
        (None, 0) => Button::new(t!("table-vote-pause"), Ask::Pause),
        (None, left) => Button::new(t!("table-pause", left = left), Ask::Pause),
    }
}

/// A lost seat can go to a spectator, who may be its own player without their token; any other guest can be kicked.
fn leaders_choice(roster: &Roster, seat: Seat) -> Option<Button> {
    match roster.spectators().filter(|member| !member.is_away && roster.is_lost(seat)).last() {
        Some(heir) => {
            Some(Button::new(t!("give-seat", name = heir.name.as_str()), Ask::GiveSeat(seat, heir.id)))
        }
        None => {
            let member =
                roster.member(roster.chairs[seat].member()?).filter(|member| member.id != roster.you)?;
            Some(Button::new(t!("kick"), Ask::Kick(member.id)))
        }
    }
}

fn standings(c: &mut Canvas, area: Rect, view: View, show: &Show, roster: Option<&Roster>) {
    c.panel(area, INK);
    let mut room = area.inflate(c.pick(-16.0, -12.0));
    c.text(t!("pause-scores"), room.cut_top(26.0, 4.0).left(), 16.0, DUNE).fit(room.width());
    let rows = room.rows(4, 4.0);
    for seat in Seat::ALL {
        let player = view.player(seat);
        let mut row = rows[usize::from(player.rank.clamp(1, 4)) - 1];
        c.text(t!("rank", rank = view.place(seat)), row.cut_left(40.0, 0.0).left(), 18.0, DUNE);
        c.portrait(seat, player.species, row.cut_left(44.0, 8.0).center(), 20.0);
        c.text(words::money(player.score.total()), row.cut_right(96.0, 8.0).right(), 20.0, CREAM)
            .right()
            .fit(96.0);
        let member = roster.and_then(|roster| roster.member(roster.chairs[seat].member()?));
        if let Some(button) = roster
            .filter(|roster| roster.you_lead() && !roster.is_public)
            .and_then(|roster| leaders_choice(roster, seat))
        {
            let area = around(row.cut_right(140.0, 8.0).center(), 140.0, 44.0);
            c.guarded(area, button, seat.index() as u32);
        }
        let detail = member.map(words::ping).or(show.bots[seat].map(words::bot));
        c.text(
            show.name(seat),
            row.left() - vec2(0.0, if detail.is_some() { 8.0 } else { 0.0 }),
            19.0,
            CREAM,
        )
        .fit(row.width());
        c.text(detail.unwrap_or_default(), row.left() + vec2(0.0, 12.0), 13.0, DUNE).fit(row.width());
    }
}

fn name_save(fields: Res<Fields>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    c.veil(0.9);
    // High on a phone, above its keyboard.
    let card = around(vec2(c.board().center().x, c.pick(340.0, 130.0)), 620.0, 240.0);
    c.panel(card, PLUM);
    let rows = card.inflate(-24.0).rows(3, 14.0);
    c.text(t!("save-as"), rows[0].center(), 28.0, CREAM).centre().fit(rows[0].width());
    c.field(rows[1], Field::SaveTitle, &fields.save_title, t!("save-untitled"), Menu::Save);
    let buttons = rows[2].columns(2, 20.0);
    c.item(buttons[0], Button::new(t!("back"), Menu::Pause).key(Key::Back));
    c.item(buttons[1], Button::new(t!("save"), Menu::Save).look(Look::Main));
    c.focus_first_on(Menu::Field(Field::SaveTitle));
}
