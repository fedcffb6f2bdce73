//! Lets a player concede to a stand-in, and lets a table agree to end its game early.

use faracre_rules::{Input, Seat};

use super::seating::ensure_or_refuse;
use crate::protocol::{MemberId, RequestError};
use crate::room::state::Room;

impl Room {
    pub(super) fn concede(&mut self, id: MemberId, seat: Seat) -> Result<(), RequestError> {
        let game = self.game.as_mut().filter(|game| !game.is_decided()).ok_or(RequestError::OutOfRange)?;
        ensure_or_refuse(game.inputs.seats[seat].member == Some(id), RequestError::NotYourSeat)?;
        (game.attendance.seats[seat].has_conceded, game.inputs.seats[seat].has_conceded) = (true, true);
        Ok(())
    }

    pub(super) fn vote_on_ending(&mut self, index: usize, wants_to_end: bool) -> Result<(), RequestError> {
        ensure_or_refuse(self.is_still_competing(self.members[index].id), RequestError::PlayersOnly)?;
        self.members[index].wants_to_end = wants_to_end;
        Ok(())
    }

    /// The vote must be unanimous, or a leader could end a game while they are ahead. Where results are kept, a
    /// dropped connection doesn't cost a player their say; only abandoning the game does.
    pub(super) fn call_ship_if_agreed(&mut self) {
        if !self.members.iter().any(|member| member.wants_to_end) {
            return;
        }
        let keeps_say_while_away = |id: MemberId| {
            self.terms.keeps_results
                && self.game.as_ref().is_some_and(|game| {
                    game.seats_of(id)
                        .any(|seat| !game.attendance.seats[seat].has_abandoned(game.view().tick()))
                })
        };
        let voters = self.members.iter().filter(|member| {
            self.is_still_competing(member.id) && (member.is_present() || keeps_say_while_away(member.id))
        });
        let is_agreed = voters.map(|member| member.wants_to_end).reduce(|all, one| all && one) == Some(true);
        if is_agreed && self.is_ticking() {
            self.catch_up();
            self.game.iter_mut().for_each(|game| game.host.submit(Seat::FIRST, Input::CallShip));
        } else if self.is_playing() {
            return;
        }
        self.members.iter_mut().for_each(|member| member.wants_to_end = false);
        self.roster_revision += 1;
    }
}
