//! Shows the menu over the game, with the standings and the controls.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_lockstep::protocol::Roster;
use faracre_rules::{Seat, View};
use faracre_scene::PaintBadges;
use faracre_scene::palette::*;
use faracre_session::online::TableAction;
use faracre_session::presentation::Presentation;
use faracre_session::{Autosaver, Navigation, Session, words};
use faracre_ui::widgets::{Button, ButtonStyle};
use faracre_ui::{Canvas, DeviceKind, SplitRect, rect_centred_on};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::PaintMenus).run_if(in_state(Screen::Paused)));
}

fn paint(session: Session, autosaver: Res<Autosaver>, mut canvas: Canvas) {
    let (c, roster) = (&mut canvas, session.online.as_ref().and_then(|online| online.client.guest.roster()));
    let (Some(view), Some(local_seats)) = (session.view(), &session.local_seats) else { return };
    c.dim_background(0.9);
    let card = c
        .wide_or_compact(rect_centred_on(c.full_area().center(), 1020.0, 560.0), c.full_area().inflate(-4.0));
    c.panel(card, PLUM);
    let mut space = card.inflate(c.wide_or_compact(-24.0, -10.0));
    let mut menu = space.cut_left(c.wide_or_compact(340.0, 280.0), c.wide_or_compact(24.0, 12.0));
    let title =
        if roster.is_some_and(|roster| roster.pause.is_none()) { t!("game-goes-on") } else { t!("paused") };
    c.announce_to_screen_reader(&title);
    c.text(
        title,
        menu.cut_top(c.wide_or_compact(56.0, 34.0), c.menu_gap()).center(),
        c.wide_or_compact(34.0, 22.0),
        CREAM,
    )
    .align_centre()
    .fit_width(menu.width());
    let is_unfinished_and_saved = session.local.as_ref().is_some_and(|game| game.is_unfinished_and_saved());
    let buttons = [
        Some(
            Button::new(if roster.is_some() { t!("back") } else { t!("resume") }, Navigation::Resume)
                .with_style(ButtonStyle::Main)
                .with_shortcut(Key::Back),
        ),
        is_unfinished_and_saved.then(|| Button::new(t!("save-as"), Screen::Saving)),
        roster.filter(|roster| !roster.your_seats().is_empty()).map(table_pause_button),
        roster.map(|_| Button::new(t!("invite"), Screen::Inviting)),
        (local_seats.people.len() > 1).then(|| Button::new(t!("keys"), Screen::AssignDevices)),
        Some(Button::new(t!("book"), Screen::Book)),
        Some(Button::new(t!("settings"), Screen::Settings)),
    ];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    let gap = ((menu.height() - c.row_height()) / buttons.len() as f32 - c.row_height()).min(20.0);
    buttons.into_iter().for_each(|button| c.paint_menu_item(menu.cut_top(c.row_height(), gap), button));
    // Nothing is lost by leaving a local game, so long as it is being saved.
    match (roster, is_unfinished_and_saved && autosaver.is_failing) {
        (Some(_), _) => {
            c.paint_menu_item(menu.cut_top(c.row_height(), 0.0), Button::new(t!("leave"), Screen::Leaving))
        }
        (_, true) => c.paint_item_with_confirmation(
            menu.cut_top(c.row_height(), 0.0),
            Button::new(t!("leave-unsaved"), Navigation::Title),
            u32::MAX,
        ),
        _ => {
            c.paint_menu_item(menu.cut_top(c.row_height(), 0.0), Button::new(t!("leave"), Navigation::Title))
        }
    }
    if !c.is_compact() {
        paint_controls_help(c, space.cut_bottom(236.0, 16.0), roster.is_some());
    }
    paint_standings(c, space, view, &local_seats.presentation, roster);
    c.set_default_focus(Navigation::Resume);
}

fn paint_controls_help(c: &mut Canvas, area: Rect, is_online: bool) {
    c.panel(area, INK);
    let rows = area.inflate(-16.0).split_into_rows(6, 0.0);
    c.text(t!("pause-controls"), rows[0].left_middle(), 16.0, DUNE);
    let device = if c.devices.device.is_pointer() { DeviceKind::Keyboard } else { c.devices.device };
    let name = |key| {
        c.devices
            .keymap
            .key_label_for_person(0, key)
            .filter(|_| c.devices.keymap.has_several_people())
            .or(c.devices.keymap.key_label(key, device))
            .unwrap_or_default()
    };
    let controls = [
        ([Key::Up, Key::Down, Key::Left, Key::Right].map(name).join(" "), t!("control-move")),
        (name(Key::Act), t!("control-act")),
        ([Key::Left, Key::Right].map(name).join(" "), t!("control-units")),
        (name(Key::Talk), if is_online { t!("control-chat") } else { t!("control-hint") }),
        (t!("pointer"), t!("control-point")),
    ];
    for ((keys, description), mut row) in controls.into_iter().zip(rows[1..].iter().copied()) {
        c.text(keys, row.cut_left(190.0, 12.0).left_middle(), 16.0, GOLD).fit_width(190.0);
        c.vertically_centred_paragraph(&description, row, 16.0, CREAM, false);
    }
}

fn table_pause_button(roster: &Roster) -> Button {
    match (roster.pause, roster.member(roster.you).map_or(0, |you| you.pauses_left)) {
        (Some(_), _) => Button::new(t!("table-resume"), TableAction::VoteToResume),
        (None, 0) => Button::new(t!("table-vote-pause"), TableAction::CallPause),
        (None, left) => Button::new(t!("table-pause", left = left), TableAction::CallPause),
    }
}

/// Returns the leader's button for a seat. A lost seat can be given to a spectator, who may be its own player without
/// their token. Any other guest can be kicked.
fn seat_management_button(roster: &Roster, seat: Seat) -> Option<Button> {
    match roster.spectators().filter(|member| !member.is_away && roster.is_seat_away_or_kicked(seat)).last() {
        Some(spectator) => Some(Button::new(
            t!("give-seat", name = spectator.name.as_str()),
            TableAction::GiveSeat(seat, spectator.id),
        )),
        None => {
            let member =
                roster.member(roster.chairs[seat].member()?).filter(|member| member.id != roster.you)?;
            Some(Button::new(t!("kick"), TableAction::Kick(member.id)))
        }
    }
}

fn paint_standings(
    c: &mut Canvas,
    area: Rect,
    view: View,
    presentation: &Presentation,
    roster: Option<&Roster>,
) {
    c.panel(area, INK);
    let mut space = area.inflate(c.wide_or_compact(-16.0, -12.0));
    c.text(t!("pause-scores"), space.cut_top(26.0, 4.0).left_middle(), 16.0, DUNE).fit_width(space.width());
    let rows = space.split_into_rows(view.rules().seats.get(), 4.0);
    for seat in view.seats() {
        let player = view.player(seat);
        let mut row = rows[usize::from(player.rank).clamp(1, rows.len()) - 1];
        c.text(t!("rank", rank = view.place(seat)), row.cut_left(40.0, 0.0).left_middle(), 18.0, DUNE);
        c.paint_portrait(seat, player.species, row.cut_left(44.0, 8.0).center(), 20.0);
        c.text(
            words::format_money(player.score.total()),
            row.cut_right(96.0, 8.0).right_middle(),
            20.0,
            CREAM,
        )
        .align_right()
        .fit_width(96.0);
        let member = roster.and_then(|roster| roster.member(roster.chairs[seat].member()?));
        if let Some(button) = roster
            .filter(|roster| roster.you_lead() && !roster.is_public)
            .and_then(|roster| seat_management_button(roster, seat))
        {
            let area = rect_centred_on(row.cut_right(140.0, 8.0).center(), 140.0, 44.0);
            c.paint_item_with_confirmation(area, button, seat.index() as u32);
        }
        let detail = member.map(words::format_ping).or(presentation.bots[seat].map(words::bot_name));
        c.text(
            presentation.player_name(seat),
            row.left_middle() - vec2(0.0, if detail.is_some() { 8.0 } else { 0.0 }),
            19.0,
            CREAM,
        )
        .fit_width(row.width());
        c.text(detail.unwrap_or_default(), row.left_middle() + vec2(0.0, 12.0), 13.0, DUNE)
            .fit_width(row.width());
    }
}
