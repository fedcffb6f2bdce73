//! Applies members' requests to take, leave, swap and hand over seats.

use faracre_rules::{Seat, Settler};

use crate::protocol::{Chair, MemberId, Request, RequestError};
use crate::room::state::{GuestSendState, Room, SeatAttendance};

pub fn ensure_or_refuse(condition: bool, error: RequestError) -> Result<(), RequestError> {
    if condition { Ok(()) } else { Err(error) }
}

impl Room {
    /// Handles a member's request about their own seats, between games.
    pub(super) fn handle_seat_request(&mut self, index: usize, request: Request) -> Result<(), RequestError> {
        let id = self.members[index].id;
        match request {
            Request::Sit { seat, name, species } => {
                ensure_or_refuse(self.chairs[seat] == Chair::Open, RequestError::SeatTaken)?;
                let is_extra_seat = self.is_seated(id);
                let is_barred = self.members[index].only_watches || (is_extra_seat && self.terms.is_public);
                ensure_or_refuse(!is_barred, RequestError::Fixed)?;
                ensure_or_refuse(Settler::check_name(&name).is_ok(), RequestError::BadText)?;
                let name = if is_extra_seat {
                    self.available_name(name.trim(), true)
                } else {
                    self.members[index].name.clone()
                };
                self.chairs[seat] = Chair::Person { member: id, name, species, is_ready: false };
            }
            Request::Stand(seat) => *self.chair_if_held_by(id, seat)? = Chair::Open,
            Request::Move { from, to } => {
                self.chair_if_held_by(id, from)?;
                ensure_or_refuse(
                    self.chairs[to].member().is_none_or(|holder| holder == id),
                    RequestError::SeatTaken,
                )?;
                self.chairs.swap(from.index(), to.index());
                self.settings.bots.swap(from.index(), to.index());
            }
            Request::Species(seat, chosen) => {
                if let Chair::Person { species, .. } = self.chair_if_held_by(id, seat)? {
                    *species = chosen;
                }
            }
            Request::Name(seat, wanted) => {
                ensure_or_refuse(Settler::check_name(&wanted).is_ok(), RequestError::BadText)?;
                self.chair_if_held_by(id, seat)?;
                let has_accounts_name =
                    self.members[index].account().is_some() && self.first_seat_of(id) == Some(seat);
                ensure_or_refuse(!has_accounts_name, RequestError::Fixed)?;
                self.rename_seat(index, Some(seat), wanted.trim());
            }
            Request::Ready(ready) => self.set_ready(ready, |member| member == id),
            _ => {}
        }
        Ok(())
    }

    /// The other seats of the same machine go with this one, because their players all lost the same token.
    pub(super) fn give_seat(&mut self, seat: Seat, to: MemberId) -> Result<(), RequestError> {
        let from = self.chairs[seat].member().ok_or(RequestError::OutOfRange)?;
        let old_holder = self.index_of_member(from);
        ensure_or_refuse(
            old_holder.is_none_or(|index| self.members[index].is_away),
            RequestError::SeatTaken,
        )?;
        let is_spectator = |&index: &usize| self.members[index].is_present() && !self.is_seated(to);
        let new_holder = self.index_of_member(to).filter(is_spectator).ok_or(RequestError::OutOfRange)?;

        for chair in &mut self.chairs {
            if let Chair::Person { member, is_ready, .. } = chair
                && *member == from
            {
                (*member, *is_ready) = (to, false);
            }
        }
        if let Chair::Person { name, .. } = &mut self.chairs[seat] {
            name.clone_from(&self.members[new_holder].name);
        }
        let Some(game) = self.game.as_mut().filter(|game| !game.is_over()) else { return Ok(()) };
        for given in game.seats_of(from).collect::<Vec<_>>() {
            // The seat's result no longer counts for its old holder.
            let identity = self.members[new_holder].identity.filter(|_| given == seat);
            game.attendance.seats[given] = SeatAttendance::for_latecomer(identity, game.frames_made_until());
            let queue = &mut game.inputs.seats[given];
            (queue.member, queue.is_idle, queue.has_conceded) = (Some(to), false, false);
            queue.clear();
        }
        // A sync tells both guests their new seats, and makes the host ignore any inputs that are on their way.
        for index in old_holder.into_iter().chain([new_holder]) {
            self.members[index].feed.iter_mut().for_each(GuestSendState::restart);
        }
        Ok(())
    }

    fn chair_if_held_by(&mut self, id: MemberId, seat: Seat) -> Result<&mut Chair, RequestError> {
        Some(&mut self.chairs[seat])
            .filter(|chair| chair.member() == Some(id))
            .ok_or(RequestError::NotYourSeat)
    }
}
