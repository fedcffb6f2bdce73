//! Seating that no leader arranges: a table that starts by itself, and a latecomer in a bot's seat.

use std::time::Duration;

use faracre_rules::Seat;

use super::Room;
use super::outcome::Attendance;
use crate::protocol::{Chair, MemberId, Refusal};

impl Room {
    pub(super) fn starts_by_itself(&self) -> bool {
        self.terms.starts_after.is_some() && self.play.is_none()
    }

    pub(super) fn muster(&mut self) {
        let Some(wait) = self.terms.starts_after.filter(|_| self.play.is_none()) else { return };
        let has_player =
            self.members.iter().any(|member| member.is_here() && self.first_seat(member.id).is_some());
        if !has_player || !self.may_start {
            self.starts_at = None;
            return;
        }
        if self.starts_at.is_none() {
            self.announce(&format!("The game starts when all are ready, or in {wait} seconds with bots."));
        }
        if self.now < *self.starts_at.get_or_insert(self.now + Duration::from_secs(wait.into())) {
            return;
        }
        let is_missing = |room: &Self, index: usize| {
            room.members[index].is_away && room.first_seat(room.members[index].id).is_some()
        };
        while let Some(index) = (0..self.members.len()).find(|&index| is_missing(self, index)) {
            self.remove(index, Refusal::Left);
        }
        // One who is still connecting has a few seconds more, before they are away.
        if self.members.iter().all(|member| member.is_here() || self.first_seat(member.id).is_none()) {
            self.chairs
                .0
                .iter_mut()
                .filter(|chair| **chair == Chair::Open)
                .for_each(|chair| *chair = Chair::Bot);
            self.set_ready(true, |_| true);
        }
    }

    /// They play on as the settler that the bot was.
    pub(super) fn replace_a_bot(&mut self, id: MemberId) {
        let seat = Seat::ALL.into_iter().find(|&seat| self.chairs[seat] == Chair::Bot);
        let member = self.members.iter().find(|member| member.id == id);
        let (Some(seat), Some(member), Some(play)) = (seat, member, &mut self.play) else { return };
        let species = play.host.file().game.setup.settlers[seat].species;
        self.chairs[seat] = Chair::Person { member: id, name: member.name.clone(), species, is_ready: false };
        play.register.seats[seat] = Attendance::latecomer(member.patron, play.known());
        play.hand_over(seat, id);
        self.gather_frames();
    }
}
