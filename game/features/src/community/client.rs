//! Holds what the game knows of one community server, and the requests to it that are under way.

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::text::{Language, to_printable_line};
use faracre_lockstep::protocol::Token;
use faracre_platform::{BackgroundTask, Storage};
use faracre_session::online::guest_tokens;
use faracre_session::online::profiles::{self, Profile};
use faracre_session::words::describe_cause;
use faracre_transport::community::{Credentials, Lobby, Scorecard};
use faracre_transport::{Code, DialError, Link, Origin};
use serde::Deserialize;

use super::action::{CommunityAction, LobbyList};

#[derive(Deserialize)]
pub struct LobbyResponse {
    #[serde(flatten)]
    pub lobby: Lobby,
    #[serde(default)]
    pub take_latecomers: Vec<String>,
    #[serde(skip)]
    pub guest_history: Vec<Scorecard>,
}

pub enum ServerReply {
    /// Carries the lobby. The first reply also carries the paragraphs of the server's terms.
    Lobby(Box<LobbyResponse>, Option<Vec<String>>),
    SignedIn(Profile),
    /// The new account has taken over the guest's games.
    SignedUp(Profile),
    SignedOut,
    Table(Link),
}

#[derive(Resource)]
pub struct CommunityClient {
    pub origin: Origin,
    /// Lists the accounts that this device has signed in to on this server.
    pub profiles: Vec<Profile>,
    pub(super) guest_token: Token,
    pub lobby: Option<Lobby>,
    /// Lists the latest games that this device has finished here without an account.
    pub guest_history: Vec<Scorecard>,
    /// Lists the codes of the games in which a bot would give up its seat to a latecomer.
    pub take_latecomers: Vec<String>,
    pub listing: LobbyList,
    /// Names the table whose password is being asked for.
    pub locked: Option<Code>,
    pub shows_password: bool,
    pub(super) wants_private_table: bool,
    /// Holds the server's terms, with one string for each paragraph.
    pub terms: Vec<String>,
    /// While the terms are shown, this holds the action that opened them.
    pub terms_opened_by: Option<CommunityAction>,
    pub accepts_terms: bool,
    /// Says why the player's last request failed.
    pub error: Option<String>,
    /// Says why the lists could not be refreshed.
    pub refresh_error: Option<String>,
    pub(super) request: Option<BackgroundTask<Result<ServerReply, DialError>>>,
    pub(super) refresh: Option<BackgroundTask<Result<ServerReply, DialError>>>,
    pub(super) refreshes_at: Duration,
    /// Is true while the player is at a table that they found in this server's lobby.
    pub(super) is_at_table: bool,
}

impl CommunityClient {
    pub fn new(origin: Origin, storage: &Storage) -> Self {
        Self {
            profiles: profiles::load_for_server(storage, &origin),
            guest_token: guest_tokens::find_or_create(storage, &origin),
            origin,
            lobby: None,
            guest_history: Vec::new(),
            listing: LobbyList::Open,
            locked: None,
            take_latecomers: Vec::new(),
            shows_password: false,
            wants_private_table: false,
            terms: Vec::new(),
            terms_opened_by: None,
            is_at_table: false,
            accepts_terms: false,
            error: None,
            refresh_error: None,
            request: None,
            refresh: None,
            refreshes_at: Duration::ZERO,
        }
    }

    pub fn chosen_profile(&self) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.is_chosen)
    }

    pub(super) fn credentials(&self) -> Credentials {
        Credentials {
            sign_in: self.chosen_profile().map(|profile| profile.token),
            guest: Some(self.guest_token),
            language: Some(Language::current().language_tag()),
            is_program: false,
        }
    }

    /// Returns whether a new table will be private. Only an account may open a listed one.
    pub fn new_table_is_private(&self) -> bool {
        self.wants_private_table || self.chosen_profile().is_none()
    }

    /// Returns the server's reason for taking no passwords over this connection, if it has one.
    pub fn password_refusal_reason(&self) -> Option<String> {
        self.lobby.as_ref()?.password_refusal.as_ref().map(|why| to_printable_line(why, 400))
    }

    pub fn has_pending_request(&self) -> bool {
        self.request.is_some()
    }

    /// Shows this lobby and stops asking the server, so that tests and the developer tools can stage a screen.
    pub fn with_fake_lobby(self, lobby: Lobby) -> Self {
        Self { lobby: Some(lobby), refreshes_at: Duration::MAX, ..self }
    }

    /// Changes and saves the profiles. The lobby and any refresh under way are dropped, because they may be another
    /// account's.
    pub(super) fn change_and_save_profiles(
        &mut self,
        storage: &Storage,
        change: impl FnOnce(&mut Vec<Profile>),
    ) {
        let mut profiles = profiles::load_for_server(storage, &self.origin);
        change(&mut profiles);
        if let Err(cause) = profiles::save_for_server(storage, &self.origin, profiles) {
            self.error = Some(t!("profile-not-kept", cause = describe_cause(&cause)));
        }
        self.profiles = profiles::load_for_server(storage, &self.origin);
        (self.lobby, self.refresh, self.refreshes_at) = (None, None, Duration::ZERO);
    }
}
