//! A machine at the table, and what silence does to it.

use std::time::Duration;

use super::feed::Feed;
use super::{Patron, Post, Room};
use crate::Allowance;
use crate::protocol::{Chair, MemberId, Presence, Refusal};

/// After this a held direction goes neutral.
const HOLDS_DIRECTION: Duration = Duration::from_millis(250);
const AWAY_AFTER: Duration = Duration::from_secs(5);
const HANGS_UP_AFTER: Duration = Duration::from_secs(10);
/// A leader who is silent for this long is succeeded by the next player who is here, or else by a spectator.
const SUCCEEDED_AFTER: Duration = Duration::from_secs(30);
/// A seat in a game is kept for as long as the game lasts.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(120);
/// For one who was admitted and never connected, which is as long as a ticket lasts.
const NO_SHOW_AFTER: Duration = Duration::from_secs(20);
pub const PAUSES_A_GAME: u8 = 2;

pub struct Member {
    pub id: MemberId,
    pub fingerprint: [u8; 16],
    pub name: String,
    pub patron: Option<Patron>,
    pub only_watches: bool,
    pub is_muted: bool,
    pub ignores: Vec<i64>,
    /// Was at the table during its latest game, and hasn't got that game's file yet.
    pub follows_game: bool,
    pub pauses_left: u8,
    pub wants_pause: Option<bool>,
    pub voted_at: Duration,
    pub ping: u16,
    pub feed: Option<Feed>,
    pub heard_at: Duration,
    pub is_away: bool,
    pub has_left: bool,
    pub has_come: bool,
    pub requests: Allowance,
    pub lines: Allowance,
    /// Reading a rule file takes milliseconds.
    pub rule_changes: Allowance,
}

impl Member {
    pub fn new(id: MemberId, fingerprint: [u8; 16], name: String, follows_game: bool, now: Duration) -> Self {
        Self {
            id,
            fingerprint,
            name,
            patron: None,
            only_watches: false,
            is_muted: false,
            ignores: Vec::new(),
            follows_game,
            pauses_left: PAUSES_A_GAME,
            wants_pause: None,
            voted_at: now,
            ping: 0,
            feed: None,
            heard_at: now,
            is_away: false,
            has_left: false,
            has_come: false,
            requests: Allowance::new(60, Duration::from_millis(50)),
            lines: Allowance::new(5, Duration::from_secs(2)),
            rule_changes: Allowance::new(20, Duration::from_millis(500)),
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

    pub fn presence(&self) -> Presence {
        let Self { id, ping, is_away, pauses_left, wants_pause, .. } = *self;
        Presence { id, name: self.name.clone(), ping, is_away, pauses_left, wants_pause }
    }
}

impl Room {
    pub(super) fn watch_members(&mut self, post: &mut impl Post) {
        for index in (0..self.members.len()).rev() {
            let keeps_seat = self.is_playing() && self.first_seat(self.members[index].id).is_some();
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
                self.remove(index, Refusal::Left);
            }
        }
        let is_leaderless = self
            .members
            .first()
            .is_some_and(|leader| leader.has_left || self.now >= leader.heard_at + SUCCEEDED_AFTER);
        if !is_leaderless {
            return;
        }
        // In a game, a passer-by who led could take the absent players' seats.
        let is_kept =
            self.is_playing() && self.members.iter().any(|member| self.first_seat(member.id).is_some());
        let may_lead =
            |member: &Member| member.is_here() && (!is_kept || self.first_seat(member.id).is_some());
        let here = (1..self.members.len()).filter(|&index| may_lead(&self.members[index]));
        if let Some(heir) = here.min_by_key(|&index| self.first_seat(self.members[index].id).is_none()) {
            self.members[..=heir].rotate_right(1);
            self.note_change();
        }
    }

    /// In a game, their seats go on under a stand-in.
    pub(super) fn remove(&mut self, index: usize, why: Refusal) {
        self.dismiss(index, why);
        let id = self.members.remove(index).id;
        if !self.is_playing() {
            self.chairs
                .0
                .iter_mut()
                .filter(|chair| chair.member() == Some(id))
                .for_each(|chair| *chair = Chair::Open);
        }
        self.note_change();
    }
}
