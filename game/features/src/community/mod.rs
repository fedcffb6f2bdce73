//! Lets the native game sign in to a community server, and find or open a table there.

mod action;
mod client;
mod requests;

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::text::to_printable_line;
use faracre_core::{FrameSet, Screen};
use faracre_lockstep::protocol::JoinRefusal;
use faracre_platform::{BackgroundTask, Storage};
use faracre_session::online::{
    CommunityFound, OnlineTable, TableDestination, guest_tokens, profiles, queue_connect,
};
use faracre_session::{Navigation, NextGameChoices, end_session, words};
use faracre_transport::{Code, ConnectionState, DialError, Link, TableAddress};
use faracre_ui::{Actions, Fields};

use client::{LobbyResponse, ServerReply};

pub use action::{ACCOUNT_FIELD, CommunityAction, LobbyList, PASSWORD_FIELD};
pub use client::CommunityClient;

const LOBBY_REFRESH_INTERVAL: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let is_open = |screen: Res<State<Screen>>| matches!(**screen, Screen::Community | Screen::SignIn);

    app.add_systems(
        Update,
        (
            open_found_community,
            (handle_actions, handle_server_replies, refresh_lobby_periodically).chain().run_if(is_open),
        )
            .chain()
            .in_set(FrameSet::HandleActions),
    );
    app.add_systems(Update, (return_to_lobby, ask_for_table_password).in_set(FrameSet::Play));
    for screen in [Screen::Community, Screen::SignIn] {
        app.add_systems(OnExit(screen), clear_password_field);
    }
}

fn clear_password_field(mut fields: ResMut<Fields>, mut community: If<ResMut<CommunityClient>>) {
    fields.set_text(PASSWORD_FIELD, "");
    community.shows_password = false;
}

fn open_found_community(
    mut found: MessageReader<CommunityFound>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
    storage: Res<Storage>,
) {
    for CommunityFound(origin) in found.read() {
        commands.insert_resource(CommunityClient::new(origin.clone(), &storage));
        next.set(Screen::Community);
    }
}

/// A link to a table that has a password leads to the same dialog as the table's line in the lobby.
fn ask_for_table_password(online: If<Res<OnlineTable>>, mut commands: Commands, storage: Res<Storage>) {
    if let ConnectionState::Ended(DialError::Refused(JoinRefusal::NeedsPassword)) = online.client.state()
        && let TableAddress::Server(Link { origin, code }) = online.address.clone()
    {
        commands.queue(end_session);
        commands.insert_resource(CommunityClient {
            locked: Some(code),
            ..CommunityClient::new(origin, &storage)
        });
        commands.queue(|world: &mut World| Screen::Community.switch_to(world));
    }
}

/// Leaving a table leads back to the lobby that it was found in.
fn return_to_lobby(
    mut actions: Actions<Navigation>,
    community: Option<ResMut<CommunityClient>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let leaves = actions.contains(Navigation::Title);
    if let Some(mut community) = community.filter(|community| leaves && community.is_at_table) {
        (community.is_at_table, community.refreshes_at) = (false, Duration::ZERO);
        next.set(Screen::Community);
    }
}

fn handle_actions(
    mut actions: Actions<CommunityAction>,
    mut community: If<ResMut<CommunityClient>>,
    mut fields: ResMut<Fields>,
    mut next: ResMut<NextState<Screen>>,
    storage: Res<Storage>,
    next_game: Res<NextGameChoices>,
) {
    for action in actions.read() {
        let rules = next_game.plan.rules.clone();
        community.error = None;
        let has_password = |code: Code| {
            let mut open = community.lobby.iter().flat_map(|lobby| lobby.open.iter().chain(&lobby.to_watch));
            open.any(|table| table.has_password && table.code.parse().ok() == Some(code))
        };
        match action {
            CommunityAction::List(listing) => {
                community.listing = listing;
                fields.set_text(PASSWORD_FIELD, "");
            }
            CommunityAction::Enter(code) if community.listing != LobbyList::Mine && has_password(code) => {
                community.locked = Some(code);
            }
            CommunityAction::Cancel if community.locked.is_some() => {
                community.locked = None;
                fields.set_text(PASSWORD_FIELD, "");
            }
            CommunityAction::Cancel => community.terms_opened_by = None,
            CommunityAction::TogglePrivate => community.wants_private_table ^= true,
            CommunityAction::TogglePassword => community.shows_password ^= true,
            // The server would refuse the password, but only after it had crossed the network in the clear.
            CommunityAction::SignIn | CommunityAction::SignUp | CommunityAction::Unlock
                if community.password_refusal_reason().is_some() =>
            {
                community.error = community.password_refusal_reason()
            }
            CommunityAction::SignUp if community.terms.is_empty() || community.accepts_terms => {
                community.send_request(action, &mut fields, &rules)
            }
            CommunityAction::ReadTerms | CommunityAction::SignUp => community.terms_opened_by = Some(action),
            CommunityAction::AcceptTerms => {
                community.accepts_terms = true;
                if community.terms_opened_by.take() == Some(CommunityAction::SignUp) {
                    community.send_request(CommunityAction::SignUp, &mut fields, &rules);
                }
            }
            CommunityAction::Choose(chosen) => {
                let name = chosen
                    .and_then(|index| community.profiles.get(index))
                    .map(|profile| profile.name.clone());
                community.change_and_save_profiles(&storage, |profiles| {
                    profiles
                        .iter_mut()
                        .for_each(|profile| profile.is_chosen = Some(&profile.name) == name.as_ref())
                });
                next.set(Screen::Community);
            }
            CommunityAction::SignOut(index) => {
                let Some(profile) = community.profiles.get(index).cloned() else { continue };
                community.request = Some(requests::sign_out(community.origin.clone(), &profile));
                community.change_and_save_profiles(&storage, |profiles| {
                    profiles.retain(|other| other.token != profile.token)
                });
            }
            _ => community.send_request(action, &mut fields, &rules),
        }
    }
}

fn handle_server_replies(
    mut commands: Commands,
    mut community: If<ResMut<CommunityClient>>,
    mut next: ResMut<NextState<Screen>>,
    storage: Res<Storage>,
) {
    let community = &mut **community;
    for is_request in [true, false] {
        let task = if is_request { &mut community.request } else { &mut community.refresh };
        let Some(reply) = task.as_mut().and_then(BackgroundTask::poll) else { continue };
        *task = None;
        if let Ok(ServerReply::SignedUp(_)) = reply {
            community.guest_token = guest_tokens::renew(&storage, &community.origin);
        }
        match reply {
            Ok(ServerReply::Lobby(lists, terms)) => {
                let LobbyResponse { lobby, take_latecomers, guest_history } = *lists;
                if lobby.you.is_some() || !guest_history.is_empty() {
                    community.guest_history = guest_history;
                }
                // The player's own games are shown first, if there are any.
                if community.lobby.is_none() && !lobby.mine.is_empty() {
                    community.listing = LobbyList::Mine;
                }
                (community.lobby, community.take_latecomers, community.refresh_error) =
                    (Some(lobby), take_latecomers, None);
                terms.into_iter().for_each(|terms| community.terms = terms);
            }
            Ok(ServerReply::SignedIn(profile) | ServerReply::SignedUp(profile)) => {
                community.change_and_save_profiles(&storage, |profiles| {
                    profiles::add_as_chosen(profiles, profile)
                });
                community.accepts_terms = false;
                next.set(Screen::Community);
            }
            Ok(ServerReply::SignedOut) => {}
            Ok(ServerReply::Table(link)) => {
                (community.locked, community.is_at_table) = (None, true);
                queue_connect(&mut commands, TableDestination::Join(link.into()));
            }
            Err(DialError::Refused(JoinRefusal::SignedOut)) if community.chosen_profile().is_some() => {
                community.error = Some(t!("signed-out-elsewhere"));
                community.change_and_save_profiles(&storage, |profiles| {
                    profiles.retain(|profile| !profile.is_chosen)
                });
            }
            Err(cause) if is_request => {
                community.error = Some(to_printable_line(&words::describe_dial_error(&cause), 400))
            }
            Err(cause) => {
                community.refresh_error = Some(to_printable_line(&words::describe_dial_error(&cause), 400))
            }
        }
    }
}

fn refresh_lobby_periodically(mut community: If<ResMut<CommunityClient>>, time: Res<Time<Real>>) {
    if community.refresh.is_none() && time.elapsed() >= community.refreshes_at {
        community.refreshes_at = time.elapsed() + LOBBY_REFRESH_INTERVAL;
        community.refresh = Some(community.fetch_lobby());
    }
}
