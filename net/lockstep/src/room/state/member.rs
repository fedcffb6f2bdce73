//! A member, which is one machine at a table.

use std::time::Duration;

use super::feed::GuestSendState;
use super::terms::{MemberProfile, PlayerIdentity};
use crate::protocol::{ChatMessage, MemberId, MemberInfo};
use crate::token_bucket::TokenBucket;

/// The host lets go of a held direction after this much silence.
const HELD_DIRECTION_TIMEOUT: Duration = Duration::from_millis(250);
/// A member counts as away after this much silence.
pub const SILENCE_BEFORE_AWAY: Duration = Duration::from_secs(5);
pub const PAUSES_PER_GAME: u8 = 2;

pub struct Member {
    pub id: MemberId,
    pub token_fingerprint: [u8; 16],
    pub name: String,
    pub identity: Option<PlayerIdentity>,
    pub sign_in: Option<i64>,
    pub only_watches: bool,
    pub is_muted: bool,
    pub ignored_accounts: Vec<i64>,
    /// The member attended the latest game, and hasn't received that game's file yet.
    pub follows_game: bool,
    pub pauses_left: u8,
    pub wants_pause: Option<bool>,
    pub pause_voted_at: Duration,
    pub wants_new_leader: bool,
    pub wants_to_end: bool,
    pub victory_line: String,
    /// The member could read the chat from the message with this number onwards.
    pub first_chat_number: u64,
    pub ping: u16,
    /// A member has a feed while it is connected.
    pub feed: Option<GuestSendState>,
    pub last_heard_at: Duration,
    pub is_away: bool,
    pub has_left: bool,
    pub has_ever_connected: bool,
    /// The member has lost its seats, and is remembered only so that it can still see how its game ended.
    pub is_kept_for_ending: bool,
    pub request_limit: TokenBucket,
    pub chat_limit: TokenBucket,
    /// Rule changes have their own limit, because parsing a rule file takes milliseconds.
    pub rule_change_limit: TokenBucket,
}

impl Member {
    pub fn new(
        id: MemberId,
        token_fingerprint: [u8; 16],
        name: String,
        follows_game: bool,
        now: Duration,
    ) -> Self {
        Self {
            id,
            token_fingerprint,
            name,
            identity: None,
            sign_in: None,
            only_watches: false,
            is_muted: false,
            ignored_accounts: Vec::new(),
            follows_game,
            pauses_left: PAUSES_PER_GAME,
            wants_pause: None,
            pause_voted_at: now,
            wants_new_leader: false,
            wants_to_end: false,
            victory_line: String::new(),
            first_chat_number: 0,
            ping: 0,
            feed: None,
            last_heard_at: now,
            is_away: false,
            has_left: false,
            has_ever_connected: false,
            is_kept_for_ending: false,
            request_limit: TokenBucket::new(60, Duration::from_millis(50)),
            chat_limit: TokenBucket::new(5, Duration::from_secs(2)),
            rule_change_limit: TokenBucket::new(20, Duration::from_millis(500)),
        }
    }

    /// Takes the parts of an account's profile that can change while its player is at the table.
    pub fn apply_profile(&mut self, profile: &MemberProfile) {
        (self.is_muted, self.ignored_accounts) = (profile.is_muted, profile.ignores.clone());
        let printable =
            profile.victory_line.chars().filter(|&character| faracre_rules::is_printable(character));
        self.victory_line = printable.take(ChatMessage::MAX_CHARS).collect();
    }

    pub fn account(&self) -> Option<i64> {
        self.identity?.account()
    }

    pub fn record_last_heard(&mut self, now: Duration) {
        (self.last_heard_at, self.has_left, self.has_ever_connected) = (now, false, true);
    }

    pub fn is_present(&self) -> bool {
        self.feed.is_some() && !self.is_away
    }

    pub fn may_hold_direction(&self, now: Duration) -> bool {
        now < self.last_heard_at + HELD_DIRECTION_TIMEOUT
    }

    pub fn needs_stand_in(&self, now: Duration, wait_seconds: u16) -> bool {
        self.has_left
            || now >= self.last_heard_at + SILENCE_BEFORE_AWAY + Duration::from_secs(wait_seconds.into())
    }

    pub fn info(&self) -> MemberInfo {
        let Self { id, ping, is_away, pauses_left, wants_pause, wants_new_leader, wants_to_end, .. } = *self;
        MemberInfo {
            id,
            name: self.name.clone(),
            ping,
            is_away,
            pauses_left,
            wants_pause,
            wants_new_leader,
            wants_to_end,
        }
    }
}
