//! The online table that this machine is at.

use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::VerificationError;
use faracre_lockstep::protocol::{Refusal, Request, Roster};
use faracre_record::GameFile;
use faracre_rules::Rules;
use faracre_transport::{Client, ConnectionState, DialError, Link};

use super::absence::LastSeenState;
use super::hosting::Hosting;
use super::reach::Reach;
use super::seat_tokens::SeatToken;

#[derive(Resource)]
pub struct OnlineTable {
    pub client: Client,
    pub hosting: Option<Hosting>,
    /// The host's game file, once it has borne the game out.
    pub verdict: Option<Result<Box<GameFile>, VerificationError>>,
    /// Whether the chat field is open over the game.
    pub is_chatting: bool,
    /// What was last said here, until the table repeats it. If the table refuses it, it goes back in its field.
    pub(super) unheard_line: Option<String>,
    /// The last thing that went wrong or was done, and when, for the table screen.
    pub remark: Option<(Duration, String)>,
    pub link: Link,
    /// Whether it has been settled, by suggestion or by choice, if all develop at once.
    pub(super) has_chosen_simultaneous: bool,
    pub(super) seat_token: Option<SeatToken>,
    /// Whether this machine had a seat here before it set out.
    pub(super) had_seat_before: bool,
    pub(super) autoplay: bool,
    pub(super) last_seen: LastSeenState,
    pub(super) now: Duration,
}

impl OnlineTable {
    /// The links that bring a friend here, and from where.
    pub fn links(&self) -> Vec<(Reach, Link)> {
        match &self.hosting {
            Some(hosting) => hosting.links(self.link.code),
            None => vec![(Reach::of(&self.link.origin), self.link.clone())],
        }
    }

    /// For the next game, once the table has told them.
    pub fn rules(&self) -> Option<&Rules> {
        self.client.guest.rules()
    }

    pub fn sets_rules(&self) -> bool {
        self.client.guest.roster().is_some_and(|roster| may_change_settings(roster) && !roster.is_public)
    }

    pub fn propose(&mut self, rules: &Rules) {
        self.client.guest.request(Request::Rules(rules.to_toml()));
    }

    /// Whether a press would count now.
    pub fn is_live(&self) -> bool {
        let guest = &self.client.guest;
        *self.client.state() == ConnectionState::Connected
            && guest.is_following()
            && guest.roster().is_some_and(|roster| roster.pause.is_none())
    }

    pub fn is_mid_game(&self) -> bool {
        self.client.guest.roster().is_some_and(|roster| roster.is_playing)
    }

    /// Whether Continue could bring this machine back to a game. A seat is given up only on the table's word.
    pub(super) fn can_be_rejoined(&self) -> bool {
        match (self.client.state(), self.client.guest.roster()) {
            (
                ConnectionState::Ended(DialError::Refused(
                    Refusal::NoTable | Refusal::Closed | Refusal::Kicked | Refusal::Banished | Refusal::Full,
                )),
                _,
            ) => false,
            (_, None) => self.had_seat_before,
            (_, Some(roster)) => {
                roster.is_playing && (self.hosting.is_some() || !roster.your_seats().is_empty())
            }
        }
    }

    pub fn remark(&mut self, text: String) {
        self.remark = Some((self.now, text));
    }
}

/// Whether this machine decides on bots and options. At a quick match nobody does.
pub fn may_change_settings(roster: &Roster) -> bool {
    roster.you_lead() && !roster.starts_by_itself
}
