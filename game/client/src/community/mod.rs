//! A community server, as the native game sees it: signing in, its tables, and a game's ratings.

mod calls;
mod profiles;
mod ratings;

use std::time::Duration;

use bevy::prelude::*;
use faracre_rules::Settler;
use faracre_transport::community::Lobby;
use faracre_transport::{Code, DialError, Origin};

pub use profiles::{Profile, credentials};

use crate::controls::{Command, Errand, Fields, Listing, Menu};
use crate::online::{self, CommunityFound, Destination};
use crate::platform::{Chore, Drawer};
use crate::screens::{Choices, Screen};
use crate::{Step, words};
use calls::{Answer, Lists};

const REFRESHES_EVERY: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let is_open = |screen: Res<State<Screen>>| matches!(**screen, Screen::Community | Screen::SignIn);
    app.add_plugins(ratings::plugin);
    app.add_systems(
        Update,
        (arrive, (obey, hear, refresh).chain().run_if(is_open)).chain().in_set(Step::Obey),
    );
    app.add_systems(Update, come_back.in_set(Step::Play));
    for screen in [Screen::Community, Screen::SignIn] {
        app.add_systems(OnExit(screen), forget_password);
    }
}

fn forget_password(mut fields: ResMut<Fields>, mut club: If<ResMut<Club>>) {
    fields.password.clear();
    club.shows_password = false;
}

#[derive(Resource)]
pub struct Club {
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
    wants_privacy: bool,
    /// A paragraph each.
    pub terms: Vec<String>,
    /// What they were opened by.
    pub reads_terms_for: Option<Errand>,
    pub accepts_terms: bool,
    /// Why the last errand failed.
    pub trouble: Option<String>,
    /// Why the lists are out of date.
    pub silence: Option<String>,
    errand: Option<Chore<Result<Answer, DialError>>>,
    refresh: Option<Chore<Result<Answer, DialError>>>,
    refreshes_at: Duration,
    /// Whether the player is at a table that they found here.
    is_at_table: bool,
}

/// A server's words, as one line that holds nothing but text.
pub fn plain(text: &str, longest: usize) -> String {
    text.chars()
        .take(longest)
        .map(|letter| if Settler::is_printable(letter) { letter } else { ' ' })
        .collect()
}

impl Club {
    pub fn new(origin: Origin, drawer: &Drawer) -> Self {
        Self {
            profiles: profiles::at(drawer, &origin),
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
            trouble: None,
            silence: None,
            errand: None,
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
        self.lobby.as_ref()?.password_refusal.as_ref().map(|why| plain(why, 400))
    }

    pub fn is_busy(&self) -> bool {
        self.errand.is_some()
    }

    /// Stops asking the server, so that the workshop can stage what it would say.
    pub fn staged(self, lobby: Lobby) -> Self {
        Self { lobby: Some(lobby), refreshes_at: Duration::MAX, ..self }
    }

    /// The lists were somebody else's, and an answer that is on its way is too.
    fn change_profiles(&mut self, drawer: &Drawer, change: impl FnOnce(&mut Vec<Profile>)) {
        let mut profiles = profiles::at(drawer, &self.origin);
        change(&mut profiles);
        if let Err(cause) = profiles::keep(drawer, &self.origin, profiles) {
            self.trouble = Some(t!("profile-not-kept", cause = cause));
        }
        self.profiles = profiles::at(drawer, &self.origin);
        (self.lobby, self.refresh, self.refreshes_at) = (None, None, Duration::ZERO);
    }
}

fn arrive(
    mut found: MessageReader<CommunityFound>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
    drawer: Res<Drawer>,
) {
    for CommunityFound(origin) in found.read() {
        commands.insert_resource(Club::new(origin.clone(), &drawer));
        next.set(Screen::Community);
    }
}

/// Leaving a table leads back to the lobby that it was found in.
fn come_back(
    mut commands: MessageReader<Command>,
    club: Option<ResMut<Club>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let leaves = commands.read().filter(|&&command| command == Menu::Title.into()).count() > 0;
    if let Some(mut club) = club.filter(|club| leaves && club.is_at_table) {
        (club.is_at_table, club.refreshes_at) = (false, Duration::ZERO);
        next.set(Screen::Community);
    }
}

fn obey(
    mut commands: MessageReader<Command>,
    mut club: If<ResMut<Club>>,
    mut fields: ResMut<Fields>,
    mut next: ResMut<NextState<Screen>>,
    drawer: Res<Drawer>,
    choices: Res<Choices>,
) {
    for &command in commands.read() {
        let Command::Menu(Menu::Club(errand)) = command else { continue };
        let rules = choices.plan.house_rules();
        club.trouble = None;
        let has_password = |code: Code| {
            let mut open = club.lobby.iter().flat_map(|lobby| lobby.open.iter().chain(&lobby.to_watch));
            open.any(|table| table.has_password && table.code.parse().ok() == Some(code))
        };
        match errand {
            Errand::List(listing) => {
                (club.listing, club.page) = (listing, 0);
                fields.password.clear();
            }
            Errand::Page(page) => club.page = page,
            Errand::Enter(code) if club.listing != Listing::Mine && has_password(code) => {
                club.locked = club.profile().map(|_| code);
                club.trouble = club.locked.is_none().then(|| t!("table-locked-to-guests"));
            }
            Errand::Cancel if club.locked.is_some() => {
                club.locked = None;
                fields.password.clear();
            }
            Errand::Cancel => (club.reads_terms_for, club.page) = (None, 0),
            Errand::TogglePrivate => club.wants_privacy ^= true,
            Errand::TogglePassword => club.shows_password ^= true,
            // The server would refuse the password, but only after it had crossed the network in the clear.
            Errand::SignIn | Errand::SignUp if club.password_refusal().is_some() => {
                club.trouble = club.password_refusal()
            }
            Errand::SignUp if club.terms.is_empty() || club.accepts_terms => {
                club.run(errand, &mut fields, &rules)
            }
            Errand::ReadTerms | Errand::SignUp => (club.reads_terms_for, club.page) = (Some(errand), 0),
            Errand::AcceptTerms => {
                (club.accepts_terms, club.page) = (true, 0);
                if club.reads_terms_for.take() == Some(Errand::SignUp) {
                    club.run(Errand::SignUp, &mut fields, &rules);
                }
            }
            Errand::Choose(chosen) => {
                let name =
                    chosen.and_then(|index| club.profiles.get(index)).map(|profile| profile.name.clone());
                club.change_profiles(&drawer, |profiles| {
                    profiles
                        .iter_mut()
                        .for_each(|profile| profile.is_chosen = Some(&profile.name) == name.as_ref())
                });
                next.set(Screen::Community);
            }
            Errand::SignOut(index) => {
                let Some(profile) = club.profiles.get(index).cloned() else { continue };
                club.errand = Some(calls::sign_out(club.origin.clone(), &profile));
                club.change_profiles(&drawer, |profiles| {
                    profiles.retain(|other| other.token != profile.token)
                });
            }
            _ => club.run(errand, &mut fields, &rules),
        }
    }
}

fn hear(
    mut commands: Commands,
    mut club: If<ResMut<Club>>,
    mut next: ResMut<NextState<Screen>>,
    drawer: Res<Drawer>,
) {
    let club = &mut **club;
    for is_errand in [true, false] {
        let chore = if is_errand { &mut club.errand } else { &mut club.refresh };
        let Some(answer) = chore.as_mut().and_then(Chore::outcome) else { continue };
        *chore = None;
        match answer {
            Ok(Answer::Lobby(lists, terms)) => {
                let Lists { lobby, take_latecomers } = *lists;
                // A game of one's own matters most.
                if club.lobby.is_none() && !lobby.mine.is_empty() {
                    club.listing = Listing::Mine;
                }
                (club.lobby, club.take_latecomers, club.silence) = (Some(lobby), take_latecomers, None);
                terms.into_iter().for_each(|terms| club.terms = terms);
            }
            Ok(Answer::SignedIn(profile)) => {
                club.change_profiles(&drawer, |profiles| profiles::add(profiles, profile));
                club.accepts_terms = false;
                next.set(Screen::Community);
            }
            Ok(Answer::SignedOut) => {}
            Ok(Answer::Table(link)) => {
                (club.locked, club.is_at_table) = (None, true);
                online::go(&mut commands, Destination::Join(link.into()));
            }
            Err(DialError::Declined(why)) if why.starts_with("Sign in again") && club.profile().is_some() => {
                club.trouble = Some(t!("signed-out-elsewhere"));
                club.change_profiles(&drawer, |profiles| profiles.retain(|profile| !profile.is_chosen));
            }
            Err(cause) if is_errand => club.trouble = Some(plain(&words::dial_error(&cause), 400)),
            Err(cause) => club.silence = Some(plain(&words::dial_error(&cause), 400)),
        }
    }
}

fn refresh(mut club: If<ResMut<Club>>, time: Res<Time<Real>>) {
    if club.refresh.is_none() && time.elapsed() >= club.refreshes_at {
        club.refreshes_at = time.elapsed() + REFRESHES_EVERY;
        club.refresh = Some(club.ask_for_lobby());
    }
}
