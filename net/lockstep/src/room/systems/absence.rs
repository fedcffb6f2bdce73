//! Handles members who fall silent, leave or are kicked, and those who come back after a game.

use std::time::Duration;

use crate::protocol::{Chair, JoinRefusal, MemberId};
use crate::room::state::{MessageSink, Room, SILENCE_BEFORE_AWAY};

const CONNECTION_TIMEOUT: Duration = Duration::from_secs(10);
/// A silent member is forgotten after this long, unless they have a seat in a game in progress.
const SILENT_MEMBER_TIMEOUT: Duration = Duration::from_secs(120);
/// A member who was admitted but never connected is forgotten after this long, when their ticket expires.
const NO_SHOW_TIMEOUT: Duration = Duration::from_secs(20);
/// Older kicks are forgotten, and such a token is then treated like any unknown one.
const MAX_KICKS_REMEMBERED: usize = 64;

/// Turns an account's id into a value that can share the list of kicked tokens' fingerprints.
fn account_fingerprint(account: i64) -> [u8; 16] {
    i128::from(account).to_le_bytes()
}

impl Room {
    pub(super) fn handle_silent_members(&mut self, sink: &mut impl MessageSink) {
        for index in (0..self.members.len()).rev() {
            let is_in_game = self.is_playing_as_guests_see_it() && self.is_seated(self.members[index].id);
            let keeps_seat = is_in_game || (index == 0 && self.keeps_place_for_silent_leader());
            let member = &mut self.members[index];
            let silence = self.now.saturating_sub(member.last_heard_at);
            let is_away = member.has_left || silence >= SILENCE_BEFORE_AWAY;
            if std::mem::replace(&mut member.is_away, is_away) != is_away {
                self.roster_revision += 1;
            }
            if let Some(feed) = member.feed.take_if(|_| silence >= CONNECTION_TIMEOUT) {
                sink.close(feed.peer);
            }
            let timeout = if member.has_ever_connected { SILENT_MEMBER_TIMEOUT } else { NO_SHOW_TIMEOUT };
            if !keeps_seat && (member.has_left || silence >= timeout) {
                self.unseat_absent_member(index);
            }
        }
    }

    /// Removes the member, unless they have yet to see how their game ended. Then they lose only their seats.
    pub(super) fn unseat_absent_member(&mut self, index: usize) {
        let member = &self.members[index];
        if self.is_playing() || !member.follows_game || !self.played_last_game(member.id) {
            self.remove_member(index, JoinRefusal::Left);
        } else if !member.is_kept_for_ending {
            self.vacate_seats_of(member.id);
            self.members[index].is_kept_for_ending = true;
        }
    }

    /// During a game, a stand-in plays the member's seats, which don't open until the game ends.
    pub(super) fn remove_member(&mut self, index: usize, reason: JoinRefusal) {
        self.disconnect_member(index, reason);
        let member = self.members.remove(index);
        self.chat.record_departure(&member);
        if !self.is_playing() {
            self.vacate_seats_of(member.id);
        }
        self.mark_roster_and_ledger_changed();
    }

    /// Removes the member, and refuses both their token and their account from then on.
    pub(super) fn kick(&mut self, index: usize, reason: JoinRefusal) {
        let member = &self.members[index];
        for fingerprint in
            [Some(member.token_fingerprint), member.account().map(account_fingerprint)].into_iter().flatten()
        {
            self.kicked.push_front(fingerprint);
        }
        self.kicked.truncate(MAX_KICKS_REMEMBERED);
        self.remove_member(index, reason);
    }

    pub(super) fn is_token_or_account_barred(
        &self,
        token_fingerprint: [u8; 16],
        account: Option<i64>,
    ) -> bool {
        self.kicked.contains(&token_fingerprint)
            || account.is_some_and(|id| self.kicked.contains(&account_fingerprint(id)))
    }

    /// A player who returns after their game gets back any of their seats that are still open. They are also sent
    /// the game's ending, unless they have already said that they are ready for the next.
    pub(super) fn reseat_returning_player(&mut self, index: usize) {
        let id = self.members[index].id;
        let lost_seats = std::mem::take(&mut self.members[index].is_kept_for_ending);
        let Some(game) = self.game.as_ref().filter(|game| game.is_over()) else { return };
        for seat in game.seats_of(id) {
            if lost_seats && self.chairs.get(seat) == Some(&Chair::Open) {
                let settler = &game.host.file().game.setup.settlers[seat];
                let name = if self.is_seated(id) {
                    self.available_name(&settler.name, true)
                } else {
                    self.members[index].name.clone()
                };
                self.chairs[seat] =
                    Chair::Person { member: id, name, species: settler.species, is_ready: false };
            }
        }
        let is_ready =
            |chair: &Chair| matches!(chair, Chair::Person { member, is_ready: true, .. } if *member == id);
        self.members[index].follows_game |= self.played_last_game(id) && !self.chairs.iter().any(is_ready);
        self.mark_roster_and_ledger_changed();
    }

    fn vacate_seats_of(&mut self, id: MemberId) {
        self.chairs
            .iter_mut()
            .filter(|chair| chair.member() == Some(id))
            .for_each(|chair| *chair = Chair::Open);
        self.mark_roster_and_ledger_changed();
    }

    fn played_last_game(&self, id: MemberId) -> bool {
        self.game.as_ref().is_some_and(|game| game.seats_of(id).next().is_some())
    }
}
