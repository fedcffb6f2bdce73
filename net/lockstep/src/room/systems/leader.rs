//! Decides who leads the table. The leader is always the first of the room's members.

use std::time::Duration;

use crate::protocol::{MemberId, RequestError};
use crate::room::state::{Member, Room};

/// During a game, a leader who is silent for this long is replaced.
const SILENT_LEADER_TIMEOUT: Duration = Duration::from_secs(30);

impl Room {
    /// A spectator can't lead a game that has players, because a leader can give absent players' seats away.
    fn may_lead(&self, member: &Member) -> bool {
        member.is_present()
            && (self.is_seated(member.id) || !self.is_playing() || self.players().next().is_none())
    }

    pub(super) fn update_leader(&mut self) {
        let Some(leader) = self.members.first() else { return };
        let is_silent = self.now >= leader.last_heard_at + SILENT_LEADER_TIMEOUT;
        let is_gone = leader.has_left || (is_silent && !self.keeps_place_for_silent_leader());
        if !self.is_leader_vote_open() {
            for member in &mut self.members {
                self.roster_revision += u64::from(std::mem::take(&mut member.wants_new_leader));
            }
        }
        let is_voted_out = self.majority_wants_new_leader();
        if !is_gone && !is_voted_out {
            return;
        }
        let candidates = (1..self.members.len()).filter(|&index| self.may_lead(&self.members[index]));
        if let Some(successor) = candidates.min_by_key(|&index| !self.is_seated(self.members[index].id)) {
            self.make_leader(successor);
            if is_voted_out {
                self.members.iter_mut().for_each(|member| member.wants_new_leader = false);
                // The old leader is now the second member.
                self.unseat_absent_member(1);
            }
        }
    }

    fn is_leader_vote_open(&self) -> bool {
        self.keeps_place_for_silent_leader() && self.members[0].is_away
    }

    /// Spectators' votes count only when no player is present.
    fn majority_wants_new_leader(&self) -> bool {
        if !self.members.iter().any(|member| member.wants_new_leader) {
            return false;
        }
        let is_any_player_present = self.players().any(Member::is_present);
        let voters = self
            .members
            .iter()
            .filter(|member| member.is_present() && self.is_seated(member.id) == is_any_player_present);
        2 * voters.clone().filter(|member| member.wants_new_leader).count() > voters.count()
    }

    pub(super) fn vote_on_replacing_leader(
        &mut self,
        index: usize,
        wants_new_leader: bool,
    ) -> Result<(), RequestError> {
        let is_open = self.is_leader_vote_open();
        self.members[index].wants_new_leader = is_open && wants_new_leader;
        is_open.then_some(()).ok_or(RequestError::OutOfRange)
    }

    pub(super) fn give_lead(&mut self, to: MemberId) -> Result<(), RequestError> {
        let successor = self.index_of_member(to).filter(|&index| self.may_lead(&self.members[index]));
        successor.map(|index| self.make_leader(index)).ok_or(RequestError::OutOfRange)
    }

    pub(super) fn make_leader(&mut self, index: usize) {
        self.members[..=index].rotate_right(1);
        self.mark_roster_and_ledger_changed();
    }
}
