//! Who leads the table, and how the lead changes hands.

use std::time::Duration;

use super::Room;
use super::member::Member;
use crate::protocol::{MemberId, Refusal, RequestError};

/// In a game, a leader who is silent for this long is succeeded.
const SUCCEEDED_AFTER: Duration = Duration::from_secs(30);

impl Room {
    /// Between games the leader may well be in another app, sending the link, so silence costs them nothing.
    pub(super) fn waits_for_leader(&self) -> bool {
        let is_expected = self.members.first().is_some_and(|leader| leader.has_come && !leader.has_left);
        is_expected && !self.is_playing() && !self.starts_by_itself()
    }

    /// In a game, a passer-by who led could take the absent players' seats.
    fn may_lead(&self, member: &Member) -> bool {
        let is_player = |member: &Member| self.first_seat(member.id).is_some();
        member.is_here() && (is_player(member) || !self.is_playing() || !self.members.iter().any(is_player))
    }

    pub(super) fn settle_lead(&mut self) {
        let Some(leader) = self.members.first() else { return };
        let is_silent = self.now >= leader.heard_at + SUCCEEDED_AFTER;
        let is_gone = leader.has_left || (is_silent && !self.waits_for_leader());
        if !leader.is_away || !self.waits_for_leader() {
            for member in &mut self.members {
                self.edition += u64::from(std::mem::take(&mut member.wants_new_leader));
            }
        }
        let is_voted_out = self.most_want_a_new_leader();
        if !is_gone && !is_voted_out {
            return;
        }
        let here = (1..self.members.len()).filter(|&index| self.may_lead(&self.members[index]));
        if let Some(heir) = here.min_by_key(|&index| self.first_seat(self.members[index].id).is_none()) {
            self.promote(heir);
            if is_voted_out {
                self.members.iter_mut().for_each(|member| member.wants_new_leader = false);
                self.release(1);
            }
        }
    }

    /// Spectators have a say only when no player is here.
    fn most_want_a_new_leader(&self) -> bool {
        if !self.members.iter().any(|member| member.wants_new_leader) {
            return false;
        }
        let here = || self.members.iter().filter(|member| member.is_here());
        let is_player = |member: &Member| self.first_seat(member.id).is_some();
        let has_player = here().any(is_player);
        let voters = || here().filter(|member| is_player(member) == has_player);
        2 * voters().filter(|member| member.wants_new_leader).count() > voters().count()
    }

    pub(super) fn vote_on_leader(&mut self, index: usize, wants_another: bool) -> Result<(), RequestError> {
        let is_open = self.waits_for_leader() && self.members[0].is_away;
        self.members[index].wants_new_leader = is_open && wants_another;
        is_open.then_some(()).ok_or(RequestError::OutOfRange)
    }

    pub(super) fn give_lead(&mut self, to: MemberId) -> Result<(), RequestError> {
        let heir = self.index_of(to).filter(|&heir| self.may_lead(&self.members[heir]));
        heir.map(|heir| self.promote(heir)).ok_or(RequestError::OutOfRange)
    }

    pub(super) fn promote(&mut self, index: usize) {
        self.members[..=index].rotate_right(1);
        self.note_change();
    }

    /// Frees an absent member's seats. One who hasn't seen how their game ended is remembered, so that they can.
    pub(super) fn release(&mut self, index: usize) {
        let member = &self.members[index];
        if self.is_playing() || !member.follows_game || !self.played_last_game(member.id) {
            self.remove(index, Refusal::Left);
        } else if !member.has_lapsed {
            self.vacate(member.id);
            self.members[index].has_lapsed = true;
        }
    }
}
