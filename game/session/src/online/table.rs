//! Holds the state of the online table that this machine is at.

use std::time::Duration;

use bevy::prelude::*;
use faracre_lockstep::VerificationError;
use faracre_lockstep::protocol::{Chair, JoinRefusal, Request, Roster};
use faracre_record::GameFile;
use faracre_rules::Rules;
use faracre_transport::{Client, ConnectionState, DialError, Link, Origin, PageAddress, TableAddress};

use super::absence::LastSeenHoldings;
use super::hosting::Hosting;
use super::reach::{LinkReach, RelayStatus};
use super::seat_tokens::SeatToken;

#[derive(Resource)]
pub struct OnlineTable {
    pub client: Client,
    pub hosting: Option<Hosting>,
    /// Holds the host's game file once it has been checked against the game that was played, or why the check failed.
    pub verdict: Option<Result<Box<GameFile>, VerificationError>>,
    /// Is true while the chat field is open over the game.
    pub is_chatting: bool,
    /// Holds the last chat message sent, until the table echoes it. If the table refuses it, it goes back in its field.
    pub(super) unconfirmed_chat: Option<String>,
    /// Holds the latest status or error message for the table screen, and when it came.
    pub remark: Option<(Duration, String)>,
    pub address: TableAddress,
    /// Links to this table open the browser game at this address.
    pub(super) page: Option<PageAddress>,
    /// Is true if this machine hosts without a seat, and shows the game to the people around it.
    pub(super) is_big_screen: bool,
    /// Is true while what is typed in the chat goes to the team alone.
    pub is_chatting_to_team: bool,
    pub(super) seat_token: Option<SeatToken>,
    /// Is true if this machine already had a seat at the table when it began to connect.
    pub(super) had_seat_before: bool,
    pub(super) autoplay: bool,
    pub(super) last_seen: LastSeenHoldings,
    pub(super) now: Duration,
}

impl OnlineTable {
    /// Returns the links that need no relay, each with how far it reaches.
    pub fn direct_links(&self) -> Vec<(LinkReach, Link)> {
        match (&self.hosting, self.address.server_link()) {
            (Some(hosting), _) => hosting.direct_links(),
            (None, link) => {
                link.map(|link| (LinkReach::of_origin(&link.origin), link.clone())).into_iter().collect()
            }
        }
    }

    /// Returns `None` if the table has no relay.
    pub fn relay_status(&self) -> Option<RelayStatus> {
        self.hosting.as_ref().and_then(Hosting::relay_status).or_else(|| {
            let TableAddress::Key(key) = &self.address else { return None };
            let is_reachable = self.client.last_failure() != Some(&DialError::RelayUnreachable);
            Some(RelayStatus { key: Some(key.clone()), is_reachable })
        })
    }

    /// Returns the link that works from anywhere, once a relay has answered.
    pub fn relay_link(&self) -> Option<String> {
        Some(self.relay_status()?.key?.link(self.page.as_ref()))
    }

    /// Returns the server that runs the table, unless a relay lies between.
    pub fn server(&self) -> Option<&Origin> {
        self.address.server_link().map(|link| &link.origin)
    }

    /// Returns the name of the player who hosts, if that is somebody else and they have a seat.
    pub fn host_name(&self) -> Option<&str> {
        let roster = self.client.guest.roster().filter(|_| self.hosting.is_none())?;
        roster.chairs.iter().find_map(|chair| match chair {
            Chair::Person { member, name, .. } if Some(*member) == roster.host => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn is_big_screen(&self) -> bool {
        self.is_big_screen
    }

    /// Returns the rules of the next game, once the table has sent them.
    pub fn next_game_rules(&self) -> Option<&Rules> {
        self.client.guest.rules()
    }

    /// Returns whether this machine may change the table's rules.
    pub fn may_change_rules(&self) -> bool {
        self.client.guest.roster().is_some_and(|roster| may_change_settings(roster) && !roster.is_public)
    }

    /// Asks the table to use these rules for its next game.
    pub fn propose_rules(&mut self, rules: &Rules) {
        self.client.guest.request(Request::Rules(rules.to_toml()));
    }

    /// Returns whether an input would count now. It wouldn't while the guest is disconnected, catching up or paused.
    pub fn accepts_inputs(&self) -> bool {
        let guest = &self.client.guest;
        *self.client.state() == ConnectionState::Connected
            && guest.is_in_sync_with_host()
            && guest.roster().is_some_and(|roster| roster.pause.is_none())
    }

    /// Returns whether this machine plays in a team that has other teams to keep secrets from.
    pub fn has_teammates(&self) -> bool {
        let guest = &self.client.guest;
        let rules = guest.view().filter(|_| self.is_mid_game()).map(|view| view.rules()).or(guest.rules());
        rules.is_some_and(|rules| !rules.teams.is_empty())
            && guest.roster().is_some_and(|roster| !roster.your_seats().is_empty())
    }

    pub fn is_mid_game(&self) -> bool {
        self.client.guest.roster().is_some_and(|roster| roster.is_playing)
    }

    /// Returns whether Continue could bring this machine back to a game. A seat counts as lost only when the table says
    /// so.
    pub(super) fn can_be_rejoined(&self) -> bool {
        match (self.client.state(), self.client.guest.roster()) {
            (
                ConnectionState::Ended(DialError::Refused(
                    JoinRefusal::NoTable
                    | JoinRefusal::Closed
                    | JoinRefusal::Kicked
                    | JoinRefusal::Banished
                    | JoinRefusal::Full,
                )),
                _,
            ) => false,
            (_, None) => self.had_seat_before,
            (_, Some(roster)) => {
                roster.is_playing && (self.hosting.is_some() || !roster.your_seats().is_empty())
            }
        }
    }

    /// Shows a status or error message on the table screen.
    pub fn show_status_message(&mut self, text: String) {
        self.remark = Some((self.now, text));
    }
}

/// Returns whether this machine decides on bots and options. At a quick match nobody does.
pub fn may_change_settings(roster: &Roster) -> bool {
    roster.you_lead() && !roster.starts_by_itself
}
