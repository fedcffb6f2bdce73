//! Shows the menu over the game, with the standings and the controls.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_lockstep::protocol::Roster;
use faracre_rules::{Seat, View};
use faracre_scene::goals::goals_panel;
use faracre_scene::palette::*;
use faracre_scene::{GameSource, Scene, portrait};
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_session::online::TableAction;
use faracre_session::presentation::Presentation;
use faracre_session::{Autosaver, LeaveEarly, LocalSeats, Navigation, Session, WatchBots, words};
use faracre_ui::layout::{Element, column, grid, line, paragraph, row};
use faracre_ui::widgets::{Button, heading_and_text, section, show_card};
use faracre_ui::{Canvas, DeviceKind, Fields};

use crate::table_talk::spectator_name_field;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::PaintMenus).run_if(in_state(Screen::Paused)));
}

fn paint(session: Session, autosaver: Res<Autosaver>, fields: Res<Fields>, mut canvas: Canvas) {
    let (c, roster) = (&mut canvas, session.online.as_ref().and_then(|online| online.client.guest.roster()));
    let (Some(view), Some(local_seats)) = (session.view(), &session.local_seats) else { return };
    let title =
        if roster.is_some_and(|roster| roster.pause.is_none()) { t!("game-goes-on") } else { t!("paused") };
    let is_unfinished_and_saved = session.local.as_ref().is_some_and(|game| game.is_unfinished_and_saved());
    let buttons = [
        is_unfinished_and_saved.then(|| Button::new(t!("save-as"), Screen::Saving)),
        roster.filter(|roster| !roster.your_seats().is_empty()).map(table_pause_button),
        roster.map(|_| Button::new(t!("invite"), Screen::Inviting)),
        (local_seats.people.len() > 1).then(|| Button::new(t!("keys"), Screen::AssignDevices)),
        local_seats.skips_bots.then(|| Button::new(t!("watch-bots"), WatchBots)),
        Some(Button::new(t!("log"), OpenLog(LogFilter::Everything))),
        session.replay.as_ref().map(|_| Button::new(t!("review"), Screen::Review)),
        Some(Button::new(t!("book"), Screen::Book)),
        Some(Button::new(t!("settings"), Screen::Settings)),
    ];
    // Nothing is lost by leaving a local game, so long as it is being saved.
    let leave = match (roster, is_unfinished_and_saved && autosaver.is_failing) {
        (Some(_), _) => Button::new(t!("leave"), Screen::Leaving),
        (_, true) => Button::new(t!("leave-unsaved"), Navigation::Title).with_confirmation(u32::MAX),
        _ => Button::new(t!("leave"), Navigation::Title),
    };
    let early = leaving_early_buttons(view, local_seats, roster).filter(|_| session.replay.is_none());
    let menu = grid(130.0).children(buttons.into_iter().flatten()).children(early).child(leave);
    let help = (c.devices.device != DeviceKind::Finger).then(|| controls_help(c, roster.is_some()));
    let goals = session
        .local
        .as_ref()
        .and_then(|_| goals_panel(Scene::new(c, view, local_seats, GameSource::Local, false)));
    let goals = goals.map(|goals| goals.padding(0.0, 4.0));
    let parts = grid(270.0).gap(12.0).child(column().gap(12.0).child(menu).children(help)).child(
        standings(view, &local_seats.presentation, roster)
            .children(roster.and_then(|roster| spectators(roster, &fields)))
            .children(goals),
    );
    let resume = Button::new(if roster.is_some() { t!("back") } else { t!("resume") }, Navigation::Resume);
    show_card(
        c,
        0.9,
        860.0,
        column().child(heading_and_text(title, "")).child(parts),
        [resume.main().with_shortcut(Key::Back)],
    );
    c.set_default_focus(Navigation::Resume);
}

fn leaving_early_buttons(
    view: View,
    local_seats: &LocalSeats,
    roster: Option<&Roster>,
) -> impl Iterator<Item = Button> + use<> {
    const CONCEDE_CONFIRMATION: u32 = u32::MAX - 1;
    const END_CONFIRMATION: u32 = u32::MAX - 2;
    let person = local_seats.active_controller(view);
    let is_playing =
        !local_seats.people.is_empty() && !person.has_conceded && view.history().outcome.is_none();
    let label = match local_seats.people.len() {
        1 => t!("concede"),
        _ => t!("concede-for", name = local_seats.presentation.player_name(person.seat)),
    };
    let concede =
        Button::new(label, LeaveEarly::Concede(person.seat)).with_confirmation(CONCEDE_CONFIRMATION);
    let end = match roster.and_then(|roster| roster.member(roster.you)) {
        Some(you) if you.wants_to_end => Button::new(t!("end-vote-back"), LeaveEarly::EndAfterRound(false)),
        Some(_) => {
            Button::new(t!("end-vote"), LeaveEarly::EndAfterRound(true)).with_confirmation(END_CONFIRMATION)
        }
        None => Button::new(t!("end-after-round"), LeaveEarly::EndAfterRound(true))
            .with_confirmation(END_CONFIRMATION),
    };
    [(is_playing && !view.is_last_round()).then_some(end), is_playing.then_some(concede)]
        .into_iter()
        .flatten()
}

fn controls_help<'a>(c: &Canvas, is_online: bool) -> Element<'a> {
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
        (t!("key-tab"), t!("control-tab")),
        (t!("pointer"), t!("control-point")),
    ];
    let entry = |(keys, does): (String, String)| {
        row().child(paragraph(keys, 13.0, GOLD).width(112.0)).child(paragraph(does, 13.0, CREAM).grow())
    };
    column()
        .gap(4.0)
        .panel(INK)
        .child(paragraph(t!("pause-controls"), 14.0, DUNE))
        .children(controls.map(entry))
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
            let member = roster
                .member(roster.chairs[seat].member()?)
                .filter(|member| member.id != roster.you && Some(member.id) != roster.host)?;
            Some(Button::new(t!("kick"), TableAction::Kick(member.id)))
        }
    }
}

fn standings<'a>(view: View, presentation: &Presentation, roster: Option<&Roster>) -> Element<'a> {
    let entry = |seat: Seat| {
        let (player, member) =
            (view.player(seat), roster.and_then(|roster| roster.member(roster.chairs[seat].member()?)));
        let detail = member.map(words::format_ping).or(presentation.bots[seat].map(words::bot_name));
        let talent = view.rules().talents[seat].then(|| words::describe_talent(view.rules(), player.species));
        let details: Vec<String> =
            [words::team_name(view.rules(), seat), detail, talent].into_iter().flatten().collect();
        let detail = (!details.is_empty()).then(|| details.join(" · "));
        let name = column()
            .grow()
            .gap(0.0)
            .child(paragraph(presentation.player_name(seat), 16.0, CREAM))
            .children(detail.map(|text| paragraph(text, 12.0, DUNE)));
        let score = line(words::format_money(player.score.total()), 16.0, CREAM).rigid();
        let rank = line(t!("rank", rank = view.place(seat)), 14.0, DUNE).width(26.0);
        let button = roster
            .filter(|roster| roster.you_lead() && !roster.is_public)
            .and_then(|roster| seat_management_button(roster, seat));
        let standing = row()
            .gap(5.0)
            .min_height(36.0)
            .child(rank)
            .child(portrait(seat, player.species, 30.0))
            .child(name)
            .child(score);
        column()
            .gap(4.0)
            .child(standing)
            .children(button.map(|button| button.with_confirmation(seat.index() as u32)))
    };
    let mut in_order: Vec<_> = view.seats().collect();
    in_order.sort_by_key(|&seat| (view.place(seat), view.player(seat).rank));
    column()
        .gap(4.0)
        .fill(INK)
        .padding(8.0, 8.0)
        .child(paragraph(t!("pause-scores"), 14.0, DUNE))
        .children(in_order.into_iter().map(entry))
}

fn spectators<'a>(roster: &Roster, fields: &Fields) -> Option<Element<'a>> {
    let names: Vec<_> =
        roster.spectators().filter(|member| !member.is_away).map(|member| member.name.as_str()).collect();
    let list = column()
        .gap(4.0)
        .child(paragraph(names.join(", "), 15.0, CREAM).padding(4.0, 0.0))
        .children(spectator_name_field(roster, fields));
    (!names.is_empty()).then(|| section(t!("spectators", count = names.len()), list))
}
