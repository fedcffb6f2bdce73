//! Anyone may pause for a minute, twice a game. Longer takes a majority of the players who are connected.

use std::time::Duration;

use super::Room;
use crate::protocol::{MemberId, Pause};

const A_PAUSE: Duration = Duration::from_secs(60);
/// A vote to pause that has paused nothing lapses after this.
const VOTE_LASTS: Duration = Duration::from_secs(30);
/// At a public table, stand-ins finish a game whose players have all been gone for this long.
const GIVEN_UP_AFTER: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub struct Pauses {
    pub current: Option<Pause>,
    pub is_recovering: bool,
    pub is_held: bool,
    /// Who paused, and until when.
    pub called: Option<(MemberId, Duration)>,
}

impl Pauses {
    /// A table that has just been restored is paused before its first turn says so.
    pub fn is_on(&self) -> bool {
        self.current.is_some() || self.is_recovering
    }
}

impl Room {
    pub(super) fn vote(&mut self, index: usize, wants_pause: bool) {
        let (is_ticking, member) = (self.is_ticking(), &mut self.members[index]);
        (member.wants_pause, member.voted_at) = (Some(wants_pause), self.now);
        if wants_pause && is_ticking && self.pauses.called.is_none() && member.pauses_left > 0 {
            member.pauses_left -= 1;
            self.pauses.called = Some((member.id, self.now + A_PAUSE));
        }
        self.pauses.called.take_if(|&mut (by, _)| !wants_pause && by == member.id);
    }

    pub(super) fn settle_pause(&mut self) {
        for member in self.members.iter_mut().filter(|_| self.pauses.current.is_none()) {
            self.edition +=
                u64::from(member.wants_pause.take_if(|_| self.now >= member.voted_at + VOTE_LASTS).is_some());
        }
        let players = || self.members.iter().filter(|member| self.first_seat(member.id).is_some());
        let here = players().filter(|member| member.is_here()).count();
        let most_want = |wish| {
            2 * players().filter(|member| member.is_here() && member.wants_pause == Some(wish)).count() > here
        };
        let (all_here, most_pause, most_resume) =
            (players().all(|member| member.is_here()), most_want(true), most_want(false));
        let is_given_up =
            self.terms.is_public && players().all(|member| self.now >= member.heard_at + GIVEN_UP_AFTER);
        let is_deserted = players().all(|member| member.is_away) && !is_given_up;

        let is_playing = self.is_playing();
        let pauses = &mut self.pauses;
        pauses.is_recovering &= !all_here && !most_resume && !is_given_up;
        pauses.called.take_if(|&mut (_, until)| most_resume || self.now >= until);
        let current = match pauses.called {
            _ if !is_playing => None,
            _ if pauses.is_held => Some(Pause::Held),
            _ if pauses.is_recovering => Some(Pause::Recovering),
            _ if most_pause => Some(Pause::Voted),
            Some((by, until)) => {
                Some(Pause::Called { by, seconds_left: (until - self.now).as_secs().min(254) as u8 + 1 })
            }
            None => is_deserted.then_some(Pause::Deserted),
        };
        let before = std::mem::replace(&mut pauses.current, current);
        if before != current {
            // The ledger holds the votes only while they hold a pause.
            self.journal.is_ledger_stale |= before.is_some() != current.is_some();
            self.edition += 1;
            if current.is_none() {
                self.members.iter_mut().for_each(|member| member.wants_pause = None);
            }
        }
    }
}
