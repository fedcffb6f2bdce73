//! Checks that a member may make a request, and passes it to the system that handles it.

use super::seating::ensure_or_refuse;
use crate::protocol::{JoinRefusal, Request, RequestError};
use crate::room::state::{Room, SyncState};
use faracre_rules::Settler;

impl Room {
    /// An error here closes the connection. A request that is merely refused gets a [`RequestError`] in reply.
    pub(super) fn receive_request(&mut self, index: usize, request: Request) -> Result<(), JoinRefusal> {
        let member = &mut self.members[index];
        let partial_rules = &mut member.feed.as_mut().ok_or(JoinRefusal::Malformed)?.partial_rules;
        let request = match request {
            Request::RulesPart { bytes, .. }
                if partial_rules.len() + bytes.len() > Request::MAX_RULES_BYTES =>
            {
                return Err(JoinRefusal::Malformed);
            }
            Request::RulesPart { bytes, is_last } => {
                partial_rules.extend(bytes);
                if !is_last {
                    return Ok(());
                }
                Request::Rules(
                    String::from_utf8(std::mem::take(partial_rules)).map_err(|_| JoinRefusal::Malformed)?,
                )
            }
            whole => whole,
        };
        if !member.request_limit.try_take(self.now) {
            return Err(JoinRefusal::Flood);
        }
        // Handling a request can reorder the members, so the sender is looked up again afterwards.
        let id = member.id;
        if let Err(error) = self.handle_request(index, request)
            && let Some(feed) = self.index_of_member(id).and_then(|index| self.members[index].feed.as_mut())
        {
            feed.unsent_error = Some(error);
        }
        Ok(())
    }

    fn handle_request(&mut self, index: usize, request: Request) -> Result<(), RequestError> {
        // After this check, the handlers can index the chairs with any seat in the request.
        ensure_or_refuse(
            request.highest_seat_named().is_none_or(|seat| self.rules.seats.contains(seat)),
            RequestError::OutOfRange,
        )?;
        let is_leader = index == 0;
        match request {
            Request::Say(text) => return self.post_chat_or_whisper(index, text),
            Request::Desync(tick) => {
                if let Some(feed) = &mut self.members[index].feed {
                    feed.sync_state = SyncState::NeedsSync { desync_tick: Some(tick) };
                }
                return Ok(());
            }
            Request::HasGameFile => self.members[index].follows_game &= self.is_playing_as_guests_see_it(),
            Request::Pause | Request::Resume => {
                ensure_or_refuse(self.is_seated(self.members[index].id), RequestError::PlayersOnly)?;
                self.vote_on_pause(index, request == Request::Pause);
            }
            Request::Concede(seat) => self.concede(self.members[index].id, seat)?,
            Request::VoteToEnd(wants_to_end) => self.vote_on_ending(index, wants_to_end)?,
            Request::AllowSpectators(_) => {
                ensure_or_refuse(is_leader, RequestError::LeaderOnly)?;
                ensure_or_refuse(!self.starts_by_itself(), RequestError::Fixed)?;
                self.handle_settings_request(request)?
            }
            Request::Leave => {
                self.disconnect_member(index, JoinRefusal::Left);
                self.members[index].has_left = true;
            }
            Request::SpectatorName(wanted) => {
                let member = &self.members[index];
                ensure_or_refuse(Settler::check_name(&wanted).is_ok(), RequestError::BadText)?;
                ensure_or_refuse(
                    !self.is_seated(member.id) && member.account().is_none(),
                    RequestError::Fixed,
                )?;
                self.rename_member(index, wanted.trim());
            }
            Request::ReplaceLeader(wants_new_leader) => {
                self.vote_on_replacing_leader(index, wants_new_leader)?
            }
            Request::Kick(_) | Request::GiveLead(_) | Request::GiveSeat { .. } if !is_leader => {
                return Err(RequestError::LeaderOnly);
            }
            Request::Kick(id) => {
                let target = self
                    .index_of_member(id)
                    .filter(|&target| target != index && self.host_member() != Some(id))
                    .ok_or(RequestError::OutOfRange)?;
                let is_in_public_game = self.terms.is_public && self.is_playing() && self.is_seated(id);
                ensure_or_refuse(!self.starts_by_itself() && !is_in_public_game, RequestError::Fixed)?;
                self.kick(target, JoinRefusal::Kicked);
            }
            Request::GiveLead(to) => self.give_lead(to)?,
            Request::GiveSeat { seat, to } => {
                ensure_or_refuse(!self.terms.is_public, RequestError::Fixed)?;
                self.give_seat(seat, to)?;
            }
            _ if self.is_playing_as_guests_see_it() => return Err(RequestError::GameInProgress),
            Request::Sit { .. }
            | Request::Stand(_)
            | Request::Move { .. }
            | Request::Species(..)
            | Request::Name(..)
            | Request::Ready(_) => {
                self.handle_seat_request(index, request)?;
            }
            _ if !is_leader => return Err(RequestError::LeaderOnly),
            _ if self.starts_by_itself() => return Err(RequestError::Fixed),
            _ => self.handle_settings_request(request)?,
        }
        self.mark_roster_and_ledger_changed();
        Ok(())
    }
}
