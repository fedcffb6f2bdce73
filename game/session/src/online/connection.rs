//! Runs the connection to the table in `bevy_renet`'s system sets, and acts on what the guest reports.

use bevy::prelude::*;
use bevy_renet::{RenetClient, RenetClientPlugin, RenetReceive, RenetSend};
use faracre_bots::Bot;
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::GuestEvent;
use faracre_lockstep::protocol::JoinRefusal;
use faracre_platform::Storage;
use faracre_record::{InputSource, StepObserver};
use faracre_rules::{Event, Input, Seat, View};
use faracre_sound::Effect;
use faracre_transport::{Client, ConnectionState, DialError};
use faracre_ui::{Fields, Focus, Toast};

use super::hosting::Hosting;
use super::requests;
use super::seat_tokens::SeatToken;
use super::stored_log::StoredLog;
use super::table::OnlineTable;
use crate::causes::describe_cause;
use crate::fields::CHAT_FIELD;
use crate::holdings::RecapKind;
use crate::lifecycle::EndSession;
use crate::local_seats::LocalSeats;
use crate::presentation::{Notice, NoticeTone};
use crate::sound_cue::SoundCue;
use crate::{saves, words};

pub fn plugin(app: &mut App) {
    app.add_plugins(RenetClientPlugin).insert_resource(RenetClient(Client::new_renet_client()));
    app.add_systems(PreUpdate, receive_packets.in_set(RenetReceive).after(RenetClientPlugin::update_system));
    app.add_systems(
        Update,
        advance_online_game.in_set(FrameSet::Play).run_if(resource_exists::<OnlineTable>),
    );
    app.add_systems(PostUpdate, send_packets.in_set(RenetSend));
    app.add_systems(EndSession, leave_table);
}

fn receive_packets(
    mut online: If<ResMut<OnlineTable>>,
    mut renet: ResMut<RenetClient>,
    time: Res<Time<Real>>,
) {
    online.client.receive_packets(&mut renet, time.elapsed());
}

fn send_packets(mut online: If<ResMut<OnlineTable>>, mut renet: ResMut<RenetClient>) {
    online.client.send_packets(&mut renet);
}

/// Takes the place of [`LocalSeats`] until a game has begun.
struct NoLocalSeats;

impl StepObserver for NoLocalSeats {
    fn on_step(&mut self, _: View, _: &[Event]) {}
}

impl InputSource for NoLocalSeats {
    fn inputs(&mut self, _: View) -> Vec<(Seat, Input)> {
        Vec::new()
    }
}

/// Leaves the table. During a game the seat is kept for Continue, and so is the whole table if it is hosted here.
fn leave_table(world: &mut World) {
    let Some(mut online) = world.remove_resource::<OnlineTable>() else { return };
    let can_be_rejoined = online.can_be_rejoined();
    if online.hosting.is_none() {
        online.client.leave(&mut world.resource_mut::<RenetClient>(), online.now);
    }
    if !can_be_rejoined {
        online.seat_token.take().into_iter().for_each(SeatToken::stop_offering_table);
        online.hosting.iter().for_each(Hosting::close_table);
    }
}

fn advance_online_game(
    mut commands: Commands,
    mut online: ResMut<OnlineTable>,
    mut renet: ResMut<RenetClient>,
    mut local_seats: Option<ResMut<LocalSeats>>,
    mut cues: MessageWriter<SoundCue>,
    mut toast: ResMut<Toast>,
    mut fields: ResMut<Fields>,
    storage: Res<Storage>,
    time: Res<Time<Real>>,
) {
    let online = &mut *online;
    online.now = time.elapsed();
    online.hosting.iter_mut().for_each(Hosting::update);
    match &mut local_seats {
        Some(local_seats) => online.client.update(&mut renet, online.now, &mut **local_seats),
        None => online.client.update(&mut renet, online.now, &mut NoLocalSeats),
    }

    // The seat token belongs to an account that has signed out, so the next visit must use a new one.
    let is_signed_out =
        *online.client.state() == ConnectionState::Ended(DialError::Refused(JoinRefusal::SignedOut));
    online.seat_token.take_if(|_| is_signed_out).into_iter().for_each(SeatToken::erase);
    for event in online.client.guest.take_events() {
        let has_same_seats = local_seats
            .as_ref()
            .is_some_and(|local_seats| local_seats.presentation.seats == online.client.guest.seats());
        let mut notify = |seat, text, tone| {
            local_seats.iter_mut().for_each(|local_seats| {
                local_seats.presentation.add_notice(Notice { seat, text: String::clone(&text), tone })
            })
        };
        match event {
            GuestEvent::Synced { is_new_game: false } if has_same_seats => {
                if let Some((local_seats, view)) = local_seats.as_mut().zip(online.client.guest.view()) {
                    local_seats.resync_after_jump(view);
                    local_seats
                        .presentation
                        .show_recap(std::mem::take(&mut online.last_seen).recap(view, online.now));
                }
            }
            GuestEvent::Synced { .. } => {
                online.verdict = None;
                commands.queue(set_up_local_seats);
            }
            GuestEvent::Chat(line) => {
                online.unconfirmed_chat.take_if(|sent| sent.trim().ends_with(&line.text));
                cues.write(Effect::Sample.into());
                notify(line.seat, words::format_chat_line(&line), NoticeTone::Chat);
                if let Some((local_seats, view)) = local_seats.as_mut().zip(online.client.guest.view()) {
                    let you = online.client.guest.roster().and_then(|roster| roster.member(roster.you));
                    let log = &mut local_seats.presentation.log;
                    log.add_chat(view, line.seat, words::format_chat_line(&line));
                    log.unread_chat += usize::from(you.is_none_or(|you| you.name != line.name));
                }
            }
            GuestEvent::RequestRefused(error) => {
                if let Some(line) = online.unconfirmed_chat.take_if(|_| requests::may_be_about_chat(error)) {
                    let whole = format!("{line} {}", fields.text(CHAT_FIELD));
                    fields.set_text(CHAT_FIELD, whole.trim_end());
                    online.is_chatting = true;
                }
                notify(None, requests::describe_error(error), NoticeTone::Warning);
                online.show_status_message(requests::describe_error(error));
            }
            GuestEvent::Desync(report) => drop(storage.write("desync.txt", report.as_bytes())),
            GuestEvent::Verdict(verdict) => {
                if let Ok(Err(cause)) = verdict.as_ref().map(|file| saves::write_replay(&storage, file)) {
                    toast.show_warning(t!("not-saved", cause = describe_cause(&cause)));
                }
                online.verdict = Some(verdict);
            }
        }
    }
    if let Some(view) = online.client.guest.view() {
        online.last_seen.remember(view, online.now);
    }
    if let Some(local_seats) = local_seats.as_mut().filter(|_| online.is_chatting) {
        local_seats.presentation.log.unread_chat = 0;
    }
}

/// Sets up this machine's seats for the game that the guest has just received, and shows that game.
fn set_up_local_seats(world: &mut World) {
    let is_typing_chat = world.resource::<Focus>().field_taking_keys() == Some(CHAT_FIELD)
        && !world.resource::<Fields>().text(CHAT_FIELD).is_empty();
    let storage = world.resource::<Storage>().clone();
    let Some(mut online) = world.get_resource_mut::<OnlineTable>() else { return };
    online.is_chatting = is_typing_chat;
    let guest = &online.client.guest;
    let Some((view, setup)) = guest.view().zip(guest.setup()) else { return };
    let bot = |seat: Seat| {
        // A latecomer may have taken the bot's seat.
        let roster = guest.roster().filter(|roster| roster.chairs[seat].member().is_none())?;
        roster.settings.bots[seat].parse().ok().filter(|_| setup.settlers[seat].is_bot)
    };
    let mut local_seats = LocalSeats::new(guest.seats(), setup.clone(), view.per_seat(bot), || {
        online.autoplay.then(|| Bot::Classic.pilot(0))
    });
    if let Some(stored) = guest.commitment().and_then(|game| StoredLog::read(&storage, game)) {
        local_seats.presentation.show_recap(stored.holdings.recap(view, RecapKind::Away));
        local_seats.presentation.log = stored.log;
    }
    local_seats.resync_after_jump(view);
    world.insert_resource(local_seats);
    Screen::Game.switch_to(world);
}
