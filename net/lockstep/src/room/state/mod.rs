//! A room's data, and the queries and small changes that all of its systems share.

mod chat_log;
mod config;
mod environment;
mod feed;
mod game;
mod ledger;
mod member;
mod storage;
mod terms;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use faracre_rules::{PerSeat, Rules, Seat, View};

pub use config::{TableConfig, preset_name};
pub use environment::{MessageSink, PeerId, RegisteredNameCheck, RoomServices};
pub use feed::{GuestSendState, SyncState};
pub use game::{Attendance, Checkpoint, HostedGame, InputQueue, SeatActivity, SeatAttendance};
pub use ledger::{Ledger, RestoreError, StoredGame, StoredMember};
pub use member::{Member, PAUSES_PER_GAME, SILENCE_BEFORE_AWAY};
pub use storage::StorageWrite;
pub use terms::{MemberProfile, PlayerIdentity, TableTerms};

use crate::protocol::{Chair, JoinRefusal, MemberId, Pause, TableSettings};
use chat_log::ChatLog;
use storage::StorageState;

/// A seat has this bot until the leader chooses another.
pub const DEFAULT_BOT: &str = "classic";

/// The host's side of one online table. Its caller passes in the guests' messages and the time.
pub struct Room {
    pub(super) services: Box<dyn RoomServices>,
    /// The next game is played by these rules.
    pub(super) rules: Rules,
    /// Goes up whenever the rules change.
    pub(super) rules_revision: u64,
    /// Goes up whenever the roster changes.
    pub(super) roster_revision: u64,
    pub(super) terms: Arc<TableTerms>,
    pub(super) settings: TableSettings,
    pub(super) are_games_allowed: bool,
    pub(super) registered_name_check: Option<RegisteredNameCheck>,
    pub(super) auto_start_at: Option<Duration>,
    /// There is one chair for each seat in `rules`. The last game may have had a different number of seats.
    pub(super) chairs: PerSeat<Chair>,
    /// The first member leads the table.
    pub(super) members: Vec<Member>,
    pub(super) admission_count: u32,
    /// Holds the fingerprint of the token of the player whose machine runs this table.
    pub(super) host_fingerprint: Option<[u8; 16]>,
    /// Holds the fingerprints of the tokens and accounts that were kicked most recently.
    pub(super) kicked: VecDeque<[u8; 16]>,
    /// Holds the game in progress, or else the last one.
    pub(super) game: Option<HostedGame>,
    pub(super) pause: PauseState,
    pub(super) chat: ChatLog,
    pub(super) closing_connections: Vec<ClosingConnection>,
    pub(super) storage: StorageState,
    /// Nobody has been connected for this long. Time during which the host was down doesn't count.
    pub(super) unattended_for: Duration,
    pub(super) opened_at: Duration,
    /// Until this time, a table in mid-game needs nothing but its ticks.
    pub(super) next_upkeep_at: Duration,
    pub(super) now: Duration,
}

#[derive(Default)]
pub struct PauseState {
    pub current: Option<Pause>,
    /// The host has restarted, and is waiting for the players to reconnect.
    pub is_recovering: bool,
    pub is_paused_by_admin: bool,
    /// Names the member who is using one of their pauses, and the time at which it ends.
    pub called: Option<(MemberId, Duration)>,
}

/// A connection that is being told why the host is about to close it.
pub struct ClosingConnection {
    pub peer: PeerId,
    pub reason: JoinRefusal,
    pub since: Duration,
    pub next_goodbye_at: Duration,
}

impl Room {
    pub fn new(config: TableConfig, services: Box<dyn RoomServices>, now: Duration) -> Self {
        let TableConfig { rules, people, speed, terms, preset } = config;
        Self {
            services,
            rules_revision: 1,
            roster_revision: 1,
            terms: Arc::new(terms),
            settings: TableSettings {
                preset,
                rounds: rules.rounds,
                speed,
                fast_forwards: true,
                stand_in_wait: 10,
                clocks: Default::default(),
                simultaneous: false,
                refuses_spectators: false,
                bots: Box::new(rules.per_seat(|_| DEFAULT_BOT.into())),
            },
            are_games_allowed: true,
            registered_name_check: None,
            auto_start_at: None,
            chairs: rules.per_seat(|seat| if seat.index() < people { Chair::Open } else { Chair::Bot }),
            members: Vec::new(),
            admission_count: 0,
            host_fingerprint: None,
            kicked: VecDeque::new(),
            game: None,
            pause: PauseState::default(),
            chat: ChatLog::default(),
            closing_connections: Vec::new(),
            storage: StorageState { is_ledger_stale: true, ..StorageState::default() },
            unattended_for: Duration::ZERO,
            opened_at: now,
            next_upkeep_at: now,
            now,
            rules,
        }
    }

    /// Shows the game in progress, or else the last one. It may trail the committed ticks until [`Self::catch_up`].
    pub fn view(&self) -> Option<View<'_>> {
        self.game.as_ref().map(HostedGame::view)
    }

    pub fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over())
    }

    /// Returns true if a game is in progress and isn't paused.
    pub fn is_ticking(&self) -> bool {
        self.is_playing() && self.pause.current.is_none()
    }

    /// Counts from the last call of [`Self::advance`]. Returns `None` while the game's clock is stopped.
    pub fn time_until_next_tick(&self) -> Option<Duration> {
        self.game.as_ref().filter(|_| self.is_ticking()).map(HostedGame::time_until_next_tick)
    }

    /// Returns `None` while the game's clock is stopped.
    pub fn tick_length(&self) -> Option<Duration> {
        self.game.as_ref().filter(|_| self.is_ticking())?.tick_length()
    }

    /// Includes connections that are closing.
    pub fn has_connections(&self) -> bool {
        self.guest_feeds().next().is_some() || !self.closing_connections.is_empty()
    }

    /// Counts the bytes of messages and frames that some guest still needs, and of inputs that wait to be played.
    pub fn backlog_bytes(&self) -> usize {
        self.guest_feeds().map(GuestSendState::backlog_bytes).sum::<usize>()
            + self.game.as_ref().map_or(0, HostedGame::backlog_bytes)
    }

    /// Guests see a game as in progress until its ending is on disk.
    pub(super) fn is_playing_as_guests_see_it(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over() || game.has_unstored_milestone())
    }

    pub(super) fn starts_by_itself(&self) -> bool {
        self.terms.starts_after.is_some() && self.game.is_none()
    }

    /// Between games a silent leader keeps the lead and the seat, since they may be in another app, sharing the link.
    pub(super) fn keeps_place_for_silent_leader(&self) -> bool {
        let is_expected =
            self.members.first().is_some_and(|leader| leader.has_ever_connected && !leader.has_left);
        is_expected && !self.is_playing() && !self.starts_by_itself()
    }

    pub(super) fn guest_feeds(&self) -> impl Iterator<Item = &GuestSendState> {
        self.members.iter().filter_map(|member| member.feed.as_ref())
    }

    /// Returns the members that hold at least one seat.
    pub(super) fn players(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| self.is_seated(member.id))
    }

    pub(super) fn index_of_member(&self, id: MemberId) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    pub(super) fn index_of_account(&self, account: i64) -> Option<usize> {
        self.members.iter().position(|member| member.account() == Some(account))
    }

    pub(super) fn index_of_peer(&self, peer: PeerId) -> Option<usize> {
        self.members.iter().position(|member| member.feed.as_ref().is_some_and(|feed| feed.peer == peer))
    }

    pub(super) fn first_seat_of(&self, id: MemberId) -> Option<Seat> {
        self.chairs.seats().find(|&seat| self.chairs[seat].member() == Some(id))
    }

    pub(super) fn is_seated(&self, id: MemberId) -> bool {
        self.first_seat_of(id).is_some()
    }

    /// Returns true if the member has a seat in the game in progress, and hasn't conceded it.
    pub(super) fn is_still_competing(&self, id: MemberId) -> bool {
        let game = self.game.as_ref().filter(|game| !game.is_over());
        game.is_some_and(|game| game.seats_of(id).any(|seat| !game.inputs.seats[seat].has_conceded))
    }

    /// Schedules a new roster for the guests, and a new ledger for the disk.
    pub(super) fn mark_roster_and_ledger_changed(&mut self) {
        self.roster_revision += 1;
        self.storage.is_ledger_stale = true;
    }

    /// Sets the readiness of the seats whose member passes the filter.
    pub(super) fn set_ready(&mut self, ready: bool, filter: impl Fn(MemberId) -> bool) {
        for chair in &mut self.chairs {
            if let Chair::Person { member, is_ready, .. } = chair
                && filter(*member)
            {
                *is_ready = ready;
            }
        }
    }
}
