//! Admits newcomers to the table, recognises members who return, and attaches their connections.

use std::sync::Arc;

use faracre_rules::{Seat, Settler};

use crate::protocol::{Chair, JoinRefusal, JoinRequest, MemberId, Roster, Token, VERSION};
use crate::room::state::{GuestSendState, Member, MemberProfile, PeerId, Room};

impl Room {
    /// A member with an account is recognised by that account on any machine, and never by token alone. A browser
    /// keeps its token after a sign-out, so the next person to use it would otherwise get the seat.
    fn find_member(&self, request: &JoinRequest, profile: &MemberProfile) -> Option<usize> {
        let fingerprint = request.token.fingerprint();
        let has_token =
            |member: &Member| member.account().is_none() && member.token_fingerprint == fingerprint;
        profile
            .account()
            .and_then(|id| self.index_of_account(id))
            .or_else(|| self.members.iter().position(has_token))
    }

    /// Marks the holder of this token as the player who runs the table, whom guests wait for and nobody can kick.
    pub fn set_host_token(&mut self, token: Token) {
        self.host_fingerprint = Some(token.fingerprint());
        self.roster_revision += 1;
    }

    pub(super) fn host_member(&self) -> Option<MemberId> {
        let is_host = |member: &&Member| Some(member.token_fingerprint) == self.host_fingerprint;
        self.members.iter().find(is_host).map(|member| member.id)
    }

    pub fn is_member(&self, request: &JoinRequest, profile: &MemberProfile) -> bool {
        self.find_member(request, profile).is_some()
    }

    /// Seats a newcomer, or recognises a member who returns. Repeating a request changes nothing.
    pub fn admit(&mut self, request: &JoinRequest, profile: &MemberProfile) -> Result<MemberId, JoinRefusal> {
        let fingerprint = request.token.fingerprint();
        let name = profile.name.as_ref().unwrap_or(&request.name).trim();
        // If `find_member` finds nobody, any member that has this token must have an account.
        let is_accounts_token = self.members.iter().any(|member| member.token_fingerprint == fingerprint);
        match self.find_member(request, profile) {
            _ if request.version != VERSION => Err(JoinRefusal::Version),
            Some(index) => Ok(self.readmit_member(index, fingerprint, profile)),
            None if self.is_token_or_account_barred(fingerprint, profile.account()) => {
                Err(JoinRefusal::Kicked)
            }
            None if is_accounts_token && profile.account().is_none() => Err(JoinRefusal::SignedOut),
            None if request.is_return && !is_accounts_token => Err(JoinRefusal::UnknownToken),
            None if Settler::check_name(name).is_err() => Err(JoinRefusal::BadName),
            None => self.admit_newcomer(name, request, profile),
        }
    }

    fn admit_newcomer(
        &mut self,
        name: &str,
        request: &JoinRequest,
        profile: &MemberProfile,
    ) -> Result<MemberId, JoinRefusal> {
        if !profile.only_watches && self.members.len() < Roster::MAX_MEMBERS {
            self.add_seat_if_all_are_taken();
        }
        let (species, preferred_seat) = profile.look.unwrap_or((request.species, Seat::FIRST));
        let mut seats = [preferred_seat].into_iter().chain(self.chairs.seats());
        let open_seat =
            seats.find(|&seat| self.chairs.get(seat) == Some(&Chair::Open) && !profile.only_watches);
        let is_latecomer = profile.replaces_a_bot && self.is_playing() && self.chairs.contains(&Chair::Bot);
        let gets_seat = open_seat.is_some() || is_latecomer;
        // Spectators have a lower limit, so that they can't crowd out the players.
        let max_members = Roster::MAX_MEMBERS - if gets_seat { 0 } else { self.chairs.len() };
        if self.members.len() >= max_members || !(gets_seat || request.may_watch) {
            return Err(JoinRefusal::Full);
        }
        if !gets_seat
            && self.settings.refuses_spectators
            && Some(request.token.fingerprint()) != self.host_fingerprint
        {
            return Err(JoinRefusal::NoSpectators);
        }
        let replacement =
            self.replacement_for_default_settler(name, species).filter(|_| profile.name.is_none());
        let (name, species) =
            replacement.as_ref().map_or((name, species), |other| (&other.name, other.species));
        self.admission_count = self.admission_count.wrapping_add(1);
        let (id, name) =
            (MemberId(self.admission_count), self.available_name(name, profile.account().is_none()));
        if let Some(seat) = open_seat {
            self.chairs[seat] = Chair::Person { member: id, name: name.clone(), species, is_ready: false };
        }
        self.members.push(Member {
            identity: profile.identity,
            sign_in: profile.sign_in,
            first_chat_number: self.chat.first_history_message_number(),
            only_watches: profile.only_watches,

            ..Member::new(id, request.token.fingerprint(), name, self.is_playing(), self.now)
        });
        self.members.last_mut().into_iter().for_each(|member| member.apply_profile(profile));
        if is_latecomer {
            self.seat_latecomer_in_place_of_bot(id);
        }
        let is_opener = self
            .terms
            .opener
            .zip(profile.identity)
            .is_some_and(|(opener, newcomer)| opener.is_same_player(newcomer));
        if is_opener && self.game.is_none() {
            // The opener gets the lead only once, so that handing it over or losing it by a vote is final.
            Arc::make_mut(&mut self.terms).opener = None;
            self.make_leader(self.members.len() - 1);
        }
        self.mark_roster_and_ledger_changed();
        Ok(id)
    }

    fn readmit_member(&mut self, index: usize, fingerprint: [u8; 16], profile: &MemberProfile) -> MemberId {
        let (id, account) = (self.members[index].id, profile.account());
        // A player who has signed in since they sat down plays the next game under their account's name.
        let has_signed_in =
            self.members[index].account().is_none() && account.is_some() && !self.is_playing();
        if has_signed_in && let Some(name) = &profile.name {
            self.members[index].identity = profile.identity;
            self.rename_member(index, name);
        }
        if profile.replaces_a_bot && self.is_playing() && !self.is_seated(id) {
            self.seat_latecomer_in_place_of_bot(id);
            self.mark_roster_and_ledger_changed();
        }
        if account.is_some() && self.members[index].account() == account {
            // A connection that was made under another sign-in is closed, or ending that sign-in would not reach it.
            if std::mem::replace(&mut self.members[index].sign_in, profile.sign_in) != profile.sign_in {
                self.disconnect_member(index, JoinRefusal::Replaced);
            }
            let member = &mut self.members[index];
            member.apply_profile(profile);
            self.storage.is_ledger_stale |=
                std::mem::replace(&mut member.token_fingerprint, fingerprint) != fingerprint;
        }
        id
    }

    /// Attaches a connection to an admitted member. It replaces the member's older connection at once.
    pub fn connect(&mut self, peer: PeerId, id: MemberId) {
        let Some(index) = self.index_of_member(id) else {
            return self.begin_closing_connection(peer, JoinRefusal::UnknownToken);
        };
        self.disconnect_member(index, JoinRefusal::Replaced);
        self.members[index].feed = Some(GuestSendState::new(peer, self.chat.first_history_message_number()));
        self.members[index].record_last_heard(self.now);
        self.reseat_returning_player(index);
        self.roster_revision += 1;
    }
}
