//! A machine at the table, and what silence does to it.

use std::time::Duration;

use super::feed::Feed;
use super::{MessageSink, PlayerIdentity, Room};
use crate::TokenBucket;
use crate::protocol::{Chair, MemberId, MemberInfo, Refusal};

/// After this a held direction goes neutral.
const HOLDS_DIRECTION: Duration = Duration::from_millis(250);
const AWAY_AFTER: Duration = Duration::from_secs(5);
const HANGS_UP_AFTER: Duration = Duration::from_secs(10);
/// A seat in a game is kept for as long as the game lasts.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(120);
/// For one who was admitted and never connected, which is as long as a ticket lasts.
const NO_SHOW_AFTER: Duration = Duration::from_secs(20);
pub const PAUSES_A_GAME: u8 = 2;

pub struct Member {
    pub id: MemberId,
    pub fingerprint: [u8; 16],
    pub name: String,
    pub patron: Option<PlayerIdentity>,
    pub sign_in: Option<i64>,
    pub only_watches: bool,
    pub is_muted: bool,
    pub ignores: Vec<i64>,
    /// Was at the table during its latest game, and hasn't got that game's file yet.
    pub follows_game: bool,
    pub pauses_left: u8,
    pub wants_pause: Option<bool>,
    pub voted_at: Duration,
    pub wants_new_leader: bool,
    /// The number of the first line of chat that they could see.
    pub first_line: u64,
    pub ping: u16,
    pub feed: Option<Feed>,
    pub heard_at: Duration,
    pub is_away: bool,
    pub has_left: bool,
    pub has_come: bool,
    /// They have lost their seats, and are remembered only because they haven't seen their game's ending.
    pub has_lapsed: bool,
    pub requests: TokenBucket,
    pub lines: TokenBucket,
    /// Reading a rule file takes milliseconds.
    pub rule_changes: TokenBucket,
}

impl Member {
    pub fn new(id: MemberId, fingerprint: [u8; 16], name: String, follows_game: bool, now: Duration) -> Self {
        Self {
            id,
            fingerprint,
            name,
            patron: None,
            sign_in: None,
            only_watches: false,
            is_muted: false,
            ignores: Vec::new(),
            follows_game,
            pauses_left: PAUSES_A_GAME,
            wants_pause: None,
            voted_at: now,
            wants_new_leader: false,
            first_line: 0,
            ping: 0,
            feed: None,
            heard_at: now,
            is_away: false,
            has_left: false,
            has_come: false,
            has_lapsed: false,
            requests: TokenBucket::new(60, Duration::from_millis(50)),
            lines: TokenBucket::new(5, Duration::from_secs(2)),
            rule_changes: TokenBucket::new(20, Duration::from_millis(500)),
        }
    }

    pub fn account(&self) -> Option<i64> {
        self.patron?.account()
    }

    pub fn hear(&mut self, now: Duration) {
        (self.heard_at, self.has_left, self.has_come) = (now, false, true);
    }

    pub fn is_here(&self) -> bool {
        self.feed.is_some() && !self.is_away
    }

    pub fn holds_direction(&self, now: Duration) -> bool {
        now < self.heard_at + HOLDS_DIRECTION
    }

    pub fn needs_stand_in(&self, now: Duration, wait: u16) -> bool {
        self.has_left || now >= self.heard_at + AWAY_AFTER + Duration::from_secs(wait.into())
    }

    pub fn presence(&self) -> MemberInfo {
        let Self { id, ping, is_away, pauses_left, wants_pause, wants_new_leader, .. } = *self;
        MemberInfo { id, name: self.name.clone(), ping, is_away, pauses_left, wants_pause, wants_new_leader }
    }
}

impl Room {
    pub(super) fn watch_members(&mut self, post: &mut impl MessageSink) {
        for index in (0..self.members.len()).rev() {
            let is_player = self.withholds_or_plays() && self.first_seat(self.members[index].id).is_some();
            let keeps_seat = is_player || (index == 0 && self.waits_for_leader());
            let member = &mut self.members[index];
            let silence = self.now.saturating_sub(member.heard_at);
            let is_away = member.has_left || silence >= AWAY_AFTER;
            if std::mem::replace(&mut member.is_away, is_away) != is_away {
                self.edition += 1;
            }
            if let Some(feed) = member.feed.take_if(|_| silence >= HANGS_UP_AFTER) {
                post.close(feed.peer);
            }
            let patience = if member.has_come { FORGOTTEN_AFTER } else { NO_SHOW_AFTER };
            if !keeps_seat && (member.has_left || silence >= patience) {
                self.release(index);
            }
        }
    }

    /// In a game, their seats go on under a stand-in.
    pub(super) fn remove(&mut self, index: usize, why: Refusal) {
        self.dismiss(index, why);
        let member = self.members.remove(index);
        self.talk.note_departure(&member);
        if !self.is_playing() {
            self.vacate(member.id);
        }
        self.note_change();
    }

    pub(super) fn vacate(&mut self, id: MemberId) {
        let theirs = self.chairs.0.iter_mut().filter(|chair| chair.member() == Some(id));
        theirs.for_each(|chair| *chair = Chair::Open);
        self.note_change();
    }

    pub(super) fn played_last_game(&self, id: MemberId) -> bool {
        self.play.as_ref().is_some_and(|play| play.seats_of(id).next().is_some())
    }

    /// A player who comes back after their game is shown its ending, unless they have moved on to the next.
    pub(super) fn welcome_back(&mut self, index: usize) {
        let (id, has_lapsed) = (self.members[index].id, std::mem::take(&mut self.members[index].has_lapsed));
        let Some(play) = self.play.as_ref().filter(|play| play.is_over()) else { return };
        for seat in play.seats_of(id) {
            if has_lapsed && self.chairs[seat] == Chair::Open {
                let settler = &play.host.file().game.setup.settlers[seat];
                let is_first = self.first_seat(id).is_none();
                let name = if is_first {
                    self.members[index].name.clone()
                } else {
                    self.free_name(&settler.name, true)
                };
                self.chairs[seat] =
                    Chair::Person { member: id, name, species: settler.species, is_ready: false };
            }
        }
        let is_ready =
            |chair: &Chair| matches!(chair, Chair::Person { member, is_ready: true, .. } if *member == id);
        self.members[index].follows_game |= self.played_last_game(id) && !self.chairs.0.iter().any(is_ready);
        self.note_change();
    }
}
