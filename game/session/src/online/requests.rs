//! Turns the table screen's actions into requests to the table.

use std::fmt::Debug;
use std::time::Duration;

use bevy::prelude::*;
use faracre_bots::{Bot, Difficulty};
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::protocol::{Chair, MemberId, Request, RequestError, Roster};
use faracre_rules::{Clocks, Seat, Settler, Species};
use faracre_transport::ConnectionState;
use faracre_ui::{Action, Actions, Fields, Focus, Keymap, TextAction};

use super::table::OnlineTable;
use crate::fields::{CHAT_FIELD, name_field, typed_names};
use crate::plan::preset_rules;
use crate::table_options::{TableOption, level_with_same_options};

/// The leader can choose among these waits before a bot stands in for an absent player.
pub const STAND_IN_WAIT_SECONDS: [u16; 5] = [0, 10, 30, 60, 180];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (reorder_name_fields, send_changed_names, send_table_requests)
            .chain()
            .in_set(FrameSet::HandleActions),
    );
}

/// Asks something of an online table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    SitAt(Seat),
    /// Seats another person who plays at this machine.
    AddPlayer(Seat),
    Stand(Seat),
    Species(Seat, Species),
    ToggleBot(Seat),
    FillWithBots,
    Kick(MemberId),
    GiveLead(MemberId),
    /// Votes to go on without a leader who is away, or takes that vote back.
    ToggleNewLeader,
    GiveSeat(Seat, MemberId),
    Preset(&'static str),
    Option(TableOption),
    AllowSpectators(bool),
    FastForward(bool),
    StandInWait(u16),
    Clocks(Clocks),
    Simultaneous(bool),
    Rival(Seat, Bot),
    /// Picks the bot for every seat, also for those that a bot may take later.
    Difficulty(Difficulty),
    ToggleReady,
    Rematch,
    /// Sends the text in the chat field.
    Say,
    /// Says one of the ready-made chat phrases.
    Phrase(&'static str),
    CallPause,
    VoteToResume,
    /// Opens the chat field over the game.
    OpenChat,
    CloseChat,
    ChatToTeam(bool),
    /// Gives up this host's seats to show the game to phones, or takes a seat again.
    BigScreen(bool),
}

impl Action for TableAction {}

fn send_table_requests(
    mut actions: Actions<TableAction>,
    mut online: Option<ResMut<OnlineTable>>,
    mut fields: ResMut<Fields>,
    mut focus: ResMut<Focus>,
    mut next: ResMut<NextState<Screen>>,
) {
    for action in actions.read() {
        let Some(online) = online.as_deref_mut() else { continue };
        match action {
            // Choosing the level again would wipe the house rules.
            TableAction::Preset(name)
                if online.next_game_rules().is_some_and(|rules| rules.differences().preset == name) =>
            {
                continue;
            }
            TableAction::Preset(name) => {
                let rules = online
                    .next_game_rules()
                    .map_or_else(|| preset_rules(name), |rules| level_with_same_options(name, rules));
                online.propose_rules(&rules);
            }
            TableAction::Option(option) => match online.next_game_rules().map(|rules| option.apply_to(rules))
            {
                Some(Ok(rules)) => online.propose_rules(&rules),
                Some(Err(_)) => online.show_status_message(t!("seats-fixed")),
                None => {}
            },
            // The message stays in its field until the table is connected again.
            TableAction::Say if *online.client.state() != ConnectionState::Connected => continue,
            TableAction::Say => {
                (online.unconfirmed_chat, online.is_chatting) = (Some(fields.text(CHAT_FIELD).into()), false)
            }
            TableAction::Phrase(_) => online.is_chatting = false,
            TableAction::OpenChat => {
                online.is_chatting = true;
                focus.set(TextAction::Field(CHAT_FIELD));
            }
            TableAction::CloseChat => {
                online.is_chatting = false;
                // A forgotten draft would turn the next whisper into a line for the whole table.
                fields.set_text(CHAT_FIELD, "");
            }
            TableAction::ChatToTeam(is_for_team) => {
                online.is_chatting_to_team = is_for_team;
                focus.set(TextAction::Field(CHAT_FIELD));
            }
            TableAction::BigScreen(is_on) => {
                online.is_big_screen = is_on;
                online.seat_token.iter_mut().for_each(|token| token.set_big_screen(is_on));
            }
            TableAction::Rematch => next.set(Screen::Lobby),
            TableAction::CallPause | TableAction::VoteToResume => next.set(Screen::Game),
            _ => {}
        }
        let requests =
            online.client.guest.roster().map(|roster| requests_for_action(action, roster, &mut fields));
        let is_for_team = online.is_chatting_to_team && online.has_teammates();
        for request in requests.into_iter().flatten() {
            online.client.guest.request(match request {
                Request::Say(text) if is_for_team && !text.trim_start().starts_with('/') => {
                    Request::Say(format!("/t {text}"))
                }
                request => request,
            });
        }
    }
}

/// The name fields are in seat order, which changes as this machine's people come, go and change colour.
fn reorder_name_fields(
    online: If<Res<OnlineTable>>,
    mut fields: ResMut<Fields>,
    mut seats: Local<Vec<Seat>>,
) {
    let Some(roster) = online.client.guest.roster() else { return };
    let before = std::mem::replace(&mut *seats, roster.your_seats());
    if before != *seats && before.len().max(seats.len()) > 1 {
        for person in 0..Keymap::MAX_PEOPLE {
            let name = match seats.get(person).map(|&seat| &roster.chairs[seat]) {
                Some(Chair::Person { name, .. }) => name,
                _ => "",
            };
            fields.set_text(name_field(person), name);
        }
    }
}

/// Holds the names in the fields, and whether they have been sent to the table.
#[derive(Default)]
struct TypedNames {
    names: [String; Keymap::MAX_PEOPLE],
    /// Says when the names were last edited at this table, if they have been.
    edited_at: Option<Duration>,
    are_sent: bool,
}

/// Sends changed names once the typing pauses, because the table limits how often it is asked for things. They go
/// sooner if another request follows, since that one may start the game.
fn send_changed_names(
    mut actions: Actions<TableAction>,
    mut online: If<ResMut<OnlineTable>>,
    fields: Res<Fields>,
    mut typed: Local<TypedNames>,
) {
    const NAME_SEND_DELAY: Duration = Duration::from_millis(500);
    let (names, now) = (typed_names(&fields), online.now);
    // The table already has the name that a guest arrives with, and may have put an account's name in its place.
    if online.is_added() || typed.names != names {
        *typed = TypedNames { names, edited_at: (!online.is_added()).then_some(now), are_sent: false };
    }
    // A request is lost with its connection, so the names are sent again on the next one.
    let is_connected = *online.client.state() == ConnectionState::Connected;
    typed.are_sent &= is_connected;
    let is_asking = actions.read().count() > 0;
    let is_due =
        !typed.are_sent && typed.edited_at.is_some_and(|at| is_asking || now >= at + NAME_SEND_DELAY);
    let Some(roster) = online.client.guest.roster().filter(|_| is_due && is_connected).cloned() else {
        return;
    };
    typed.are_sent = true;
    let is_spectator_renamed = roster
        .spectators()
        .any(|member| member.id == roster.you && !["", &member.name].contains(&typed.names[0].trim()));
    if is_spectator_renamed {
        online.client.guest.request(Request::SpectatorName(typed.names[0].clone()));
    }
    for (seat, wanted) in roster.your_seats().into_iter().zip(&typed.names).filter(|_| !roster.is_playing) {
        let is_known = matches!(&roster.chairs[seat], Chair::Person { name, .. } if name == wanted.trim());
        if !wanted.trim().is_empty() && !is_known {
            online.client.guest.request(Request::Name(seat, wanted.clone()));
        }
    }
}

fn requests_for_action(action: TableAction, roster: &Roster, fields: &mut Fields) -> Vec<Request> {
    let sit_request = |seat: Seat| {
        let Settler { name, species, .. } = Settler::bot_at(seat);
        let typed =
            Some(fields.text(name_field(roster.your_seats().len())).trim()).filter(|typed| !typed.is_empty());
        let name = typed.map_or(name, String::from);
        Request::Sit { seat, name, species }
    };
    vec![match action {
        TableAction::SitAt(to) => {
            roster.your_seats().first().map_or_else(|| sit_request(to), |&from| Request::Move { from, to })
        }
        TableAction::AddPlayer(seat) => sit_request(seat),
        TableAction::Stand(seat) => Request::Stand(seat),
        TableAction::Species(seat, species) => Request::Species(seat, species),
        TableAction::ToggleBot(seat) => Request::SetBot(seat, roster.chairs[seat] != Chair::Bot),
        TableAction::FillWithBots => {
            let open = roster.chairs.seats().filter(|&seat| roster.chairs[seat] == Chair::Open);
            return open.map(|seat| Request::SetBot(seat, true)).collect();
        }
        TableAction::Kick(member) => Request::Kick(member),
        TableAction::GiveLead(member) => Request::GiveLead(member),
        TableAction::ToggleNewLeader => {
            Request::ReplaceLeader(!roster.member(roster.you).is_some_and(|you| you.wants_new_leader))
        }
        TableAction::GiveSeat(seat, to) => Request::GiveSeat { seat, to },
        TableAction::AllowSpectators(are_allowed) => Request::AllowSpectators(are_allowed),
        TableAction::FastForward(is_on) => Request::FastForward(is_on),
        TableAction::StandInWait(seconds) => Request::StandInWait(seconds),
        TableAction::Clocks(clocks) => Request::Clocks(clocks),
        TableAction::Simultaneous(is_on) => Request::Simultaneous(is_on),
        TableAction::Rival(seat, bot) => Request::ChooseBot(seat, bot.to_string()),
        TableAction::Difficulty(difficulty) => {
            let free = roster.chairs.seats().filter(|&seat| roster.chairs[seat].member().is_none());
            return free.map(|seat| Request::ChooseBot(seat, difficulty.bot_for(seat).to_string())).collect();
        }
        TableAction::ToggleReady => Request::Ready(!roster.you_are_ready()),
        TableAction::Rematch => Request::Ready(true),
        TableAction::Say if fields.text(CHAT_FIELD).trim().is_empty() => return vec![],
        TableAction::Say => Request::Say(fields.take_text(CHAT_FIELD)),
        TableAction::Phrase(phrase) => Request::Say(t!(format!("phrase-{phrase}"))),
        TableAction::BigScreen(false) => {
            let open = roster.chairs.seats().find(|&seat| roster.chairs[seat] == Chair::Open);
            return open.map(sit_request).into_iter().collect();
        }
        TableAction::Preset(_)
        | TableAction::Option(_)
        | TableAction::ChatToTeam(_)
        | TableAction::OpenChat
        | TableAction::CloseChat
        | TableAction::BigScreen(true) => return vec![],
        TableAction::CallPause => Request::Pause,
        TableAction::VoteToResume => Request::Resume,
    }]
}

pub fn may_be_about_chat(error: RequestError) -> bool {
    use RequestError::*;
    matches!(error, BadText | TooTalkative | Muted | NoWhispers | NoSuchName | NoTeam)
}

pub fn describe_error(error: RequestError) -> String {
    match error {
        RequestError::LeaderOnly => t!("complaint-leader-only"),
        RequestError::GameInProgress => t!("complaint-game-in-progress"),
        RequestError::SeatTaken => t!("complaint-seat-taken"),
        RequestError::NotYourSeat => t!("complaint-not-your-seat"),
        RequestError::BadText => t!("complaint-bad-text"),
        RequestError::TooTalkative => t!("complaint-too-talkative"),
        RequestError::OutOfRange => t!("complaint-out-of-range"),
        RequestError::PlayersOnly => t!("complaint-players-only"),
        RequestError::Fixed => t!("complaint-fixed"),
        RequestError::Muted => t!("complaint-muted"),
        RequestError::NoWhispers => t!("complaint-no-whispers"),
        RequestError::NoTeam => t!("complaint-no-team"),
        RequestError::NoSuchName => t!("complaint-no-such-name"),
    }
}
