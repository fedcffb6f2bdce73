//! Decides whether the game is paused.
//!
//! Any player may pause for a minute, twice a game. A longer pause needs a majority of the connected players.

use std::time::Duration;

use crate::protocol::{JoinRefusal, Pause};
use crate::room::state::Room;

const CALLED_PAUSE_LENGTH: Duration = Duration::from_secs(60);
/// A vote expires after this long if the game hasn't paused.
const PAUSE_VOTE_LIFETIME: Duration = Duration::from_secs(30);
/// At a public table, stand-ins finish a game whose players have all been gone for this long.
const ABSENCE_BEFORE_STAND_INS_FINISH: Duration = Duration::from_secs(10 * 60);

/// A connected guest sends at least five heartbeats a second.
const SILENCE_DURING_OUTAGE: Duration = Duration::from_secs(1);

impl Room {
    /// Pauses the game as after a restart, if any player has gone silent. The host calls this while the fault is at
    /// its own end, such as a lost relay, so that no stand-in plays for a player who did nothing wrong.
    pub fn pause_for_silent_players(&mut self, now: Duration) {
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let is_silent = member.is_present() && now >= member.last_heard_at + SILENCE_DURING_OUTAGE;
            if is_silent && self.is_playing() && self.is_seated(member.id) {
                self.pause.is_recovering = true;
                self.disconnect_member(index, JoinRefusal::Busy);
            }
        }
    }

    /// A vote to pause also uses one of the member's own pauses, if they have one left.
    pub(super) fn vote_on_pause(&mut self, index: usize, wants_pause: bool) {
        let (is_ticking, member) = (self.is_ticking(), &mut self.members[index]);
        (member.wants_pause, member.pause_voted_at) = (Some(wants_pause), self.now);
        if wants_pause && is_ticking && self.pause.called.is_none() && member.pauses_left > 0 {
            member.pauses_left -= 1;
            self.pause.called = Some((member.id, self.now + CALLED_PAUSE_LENGTH));
        }
        self.pause.called.take_if(|&mut (caller, _)| !wants_pause && caller == member.id);
    }

    pub(super) fn update_pause(&mut self) {
        for member in self.members.iter_mut().filter(|_| self.pause.current.is_none()) {
            let expired_vote =
                member.wants_pause.take_if(|_| self.now >= member.pause_voted_at + PAUSE_VOTE_LIFETIME);
            self.roster_revision += u64::from(expired_vote.is_some());
        }
        let voters = || self.players().filter(|member| member.is_present());
        let majority_votes =
            |vote| 2 * voters().filter(|member| member.wants_pause == Some(vote)).count() > voters().count();
        let (majority_pauses, majority_resumes) = (majority_votes(true), majority_votes(false));
        let are_all_present = self.players().all(|member| member.is_present());
        let is_abandoned = self.terms.is_public
            && self
                .players()
                .all(|member| self.now >= member.last_heard_at + ABSENCE_BEFORE_STAND_INS_FINISH);
        // Once everybody has conceded, there is nobody left to wait for.
        let have_all_conceded = || {
            self.players().next().is_some()
                && self.players().all(|member| !self.is_still_competing(member.id))
        };
        let is_deserted =
            self.players().all(|member| member.is_away) && !is_abandoned && !have_all_conceded();

        let is_playing = self.is_playing();
        let pause = &mut self.pause;
        pause.is_recovering &= !are_all_present && !majority_resumes && !is_abandoned;
        pause.called.take_if(|&mut (_, until)| majority_resumes || self.now >= until);
        let current = match pause.called {
            _ if !is_playing => None,
            _ if pause.is_paused_by_admin => Some(Pause::Held),
            _ if pause.is_recovering => Some(Pause::Recovering),
            _ if majority_pauses => Some(Pause::Voted),
            Some((by, until)) => {
                Some(Pause::Called { by, seconds_left: (until - self.now).as_secs().min(254) as u8 + 1 })
            }
            None => is_deserted.then_some(Pause::Deserted),
        };
        let before = std::mem::replace(&mut pause.current, current);
        if before != current {
            // The ledger stores the votes only while the game is paused.
            self.storage.is_ledger_stale |= before.is_some() != current.is_some();
            self.roster_revision += 1;
            if current.is_none() {
                self.members.iter_mut().for_each(|member| member.wants_pause = None);
            }
        }
    }
}
