//! Fills seats without the leader: bots take the open seats when a timer runs out, and a latecomer takes a bot's.

use std::time::Duration;

use crate::protocol::{Chair, JoinRefusal, MemberId};
use crate::room::state::{Member, Room, SeatAttendance};

impl Room {
    /// Runs the countdown of a table that starts by itself. When it ends, bots fill the table and everybody is ready.
    pub(super) fn run_auto_start_countdown(&mut self) {
        let Some(wait) = self.terms.starts_after.filter(|_| self.game.is_none()) else { return };
        if !self.players().any(Member::is_present) || !self.are_games_allowed {
            self.auto_start_at = None;
            return;
        }
        if self.auto_start_at.is_none() && wait > 0 {
            self.announce(&format!("The game starts when all are ready, or in {wait} seconds with bots."));
        }
        if self.now < *self.auto_start_at.get_or_insert(self.now + Duration::from_secs(wait.into())) {
            return;
        }
        while let Some(index) =
            self.members.iter().position(|member| member.is_away && self.is_seated(member.id))
        {
            self.remove_member(index, JoinRefusal::Left);
        }
        // A player who is still connecting delays the start by a few seconds, until they arrive or count as away.
        if self.players().all(Member::is_present) {
            self.chairs
                .iter_mut()
                .filter(|chair| **chair == Chair::Open)
                .for_each(|chair| *chair = Chair::Bot);
            self.set_ready(true, |_| true);
        }
    }

    /// Gives a member the first bot's seat in the game in progress. They play on as that bot's settler.
    pub(super) fn seat_latecomer_in_place_of_bot(&mut self, id: MemberId) {
        let seat = self.chairs.seats().find(|&seat| self.chairs[seat] == Chair::Bot);
        let member = self.members.iter().find(|member| member.id == id);
        let (Some(seat), Some(member), Some(game)) = (seat, member, &mut self.game) else { return };
        let species = game.host.file().game.setup.settlers[seat].species;
        self.chairs[seat] = Chair::Person { member: id, name: member.name.clone(), species, is_ready: false };
        game.attendance.seats[seat] =
            SeatAttendance::for_latecomer(member.identity, game.frames_made_until());
        game.set_pilot(seat, None);
        game.inputs.seats[seat].member = Some(id);
        self.collect_frames();
    }
}
