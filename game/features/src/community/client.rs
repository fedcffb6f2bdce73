//! What the game knows of one community server, and the requests to it that are under way.

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::text::sanitize;
use faracre_platform::{Storage, Task};
use faracre_session::online::profiles::{self, Profile};
use faracre_transport::community::Lobby;
use faracre_transport::{Code, DialError, Link, Origin};
use serde::Deserialize;

use super::action::{CommunityAction, Listing};

#[derive(Deserialize)]
pub struct Lists {
    #[serde(flatten)]
    pub lobby: Lobby,
    #[serde(default)]
    pub take_latecomers: Vec<String>,
}

pub enum Answer {
    /// With the terms, the first time.
    Lobby(Box<Lists>, Option<Vec<String>>),
    SignedIn(Profile),
    SignedOut,
    Table(Link),
}

#[derive(Resource)]
pub struct CommunityClient {
    pub origin: Origin,
    /// Those of this server.
    pub profiles: Vec<Profile>,
    pub lobby: Option<Lobby>,
    /// The codes of the games in which a bot would give up its seat.
    pub take_latecomers: Vec<String>,
    pub listing: Listing,
    /// Of the listing, or of the terms.
    pub page: usize,
    /// The table whose password is being asked for.
    pub locked: Option<Code>,
    pub shows_password: bool,
    pub(super) wants_privacy: bool,
    /// A paragraph each.
    pub terms: Vec<String>,
    /// What they were opened by.
    pub reads_terms_for: Option<CommunityAction>,
    pub accepts_terms: bool,
    /// Why the last errand failed.
    pub error: Option<String>,
    /// Why the lists are out of date.
    pub refresh_error: Option<String>,
    pub(super) request: Option<Task<Result<Answer, DialError>>>,
    pub(super) refresh: Option<Task<Result<Answer, DialError>>>,
    pub(super) refreshes_at: Duration,
    /// Whether the player is at a table that they found here.
    pub(super) is_at_table: bool,
}

impl CommunityClient {
    pub fn new(origin: Origin, storage: &Storage) -> Self {
        Self {
            profiles: profiles::at(storage, &origin),
            origin,
            lobby: None,
            listing: Listing::Open,
            page: 0,
            locked: None,
            take_latecomers: Vec::new(),
            shows_password: false,
            wants_privacy: false,
            terms: Vec::new(),
            reads_terms_for: None,
            is_at_table: false,
            accepts_terms: false,
            error: None,
            refresh_error: None,
            request: None,
            refresh: None,
            refreshes_at: Duration::ZERO,
        }
    }

    pub fn profile(&self) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.is_chosen)
    }

    /// Only an account may list a table.
    pub fn opens_privately(&self) -> bool {
        self.wants_privacy || self.profile().is_none()
    }

    pub fn password_refusal(&self) -> Option<String> {
        self.lobby.as_ref()?.password_refusal.as_ref().map(|why| sanitize(why, 400))
    }

    pub fn is_busy(&self) -> bool {
        self.request.is_some()
    }

    /// Stops asking the server, so that the workshop can stage what it would say.
    pub fn staged(self, lobby: Lobby) -> Self {
        Self { lobby: Some(lobby), refreshes_at: Duration::MAX, ..self }
    }

    /// The lists were somebody else's, and an answer that is on its way is too.
    pub(super) fn change_profiles(&mut self, storage: &Storage, change: impl FnOnce(&mut Vec<Profile>)) {
        let mut profiles = profiles::at(storage, &self.origin);
        change(&mut profiles);
        if let Err(cause) = profiles::keep(storage, &self.origin, profiles) {
            self.error = Some(t!("profile-not-kept", cause = cause.to_string()));
        }
        self.profiles = profiles::at(storage, &self.origin);
        (self.lobby, self.refresh, self.refreshes_at) = (None, None, Duration::ZERO);
    }
}
