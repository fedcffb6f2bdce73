//! Coming to a table and going from it.

use std::time::Duration;

use faracre_rules::{Seat, Settler};

use super::feed::Feed;
use super::member::Member;
use super::{MemberProfile, MessageSink, PeerId, PlayerIdentity, Room};
use crate::protocol::{
    Chair, Channel, JoinRequest, MemberId, Refusal, Roster, UnreliableHostMessage, VERSION,
};
use faracre_record::codec;

/// Older kicks are forgotten; such a token is then refused as unknown, or seated as a newcomer.
const KICKS_KEPT: usize = 64;

/// Stands for an account among tokens' fingerprints.
fn mark_of(account: i64) -> [u8; 16] {
    i128::from(account).to_le_bytes()
}

/// A connection that is being told why it must go.
pub struct Parting {
    peer: PeerId,
    why: Refusal,
    since: Duration,
    next: Duration,
}

impl Room {
    /// An account's place is its own on any machine, and nobody else's: a token outlives a sign-in, and the next
    /// person at that browser has it too.
    fn recognise(&self, join_request: &JoinRequest, profile: &MemberProfile) -> Option<usize> {
        let fingerprint = join_request.token.fingerprint();
        let by_account = profile.patron.and_then(PlayerIdentity::account).and_then(|id| self.index_for(id));
        let is_theirs = |member: &Member| member.account().is_none() && member.fingerprint == fingerprint;
        by_account.or_else(|| self.members.iter().position(is_theirs))
    }

    pub fn is_member(&self, join_request: &JoinRequest, profile: &MemberProfile) -> bool {
        self.recognise(join_request, profile).is_some()
    }

    /// Seats a newcomer, or recognises one who returns. Asking twice changes nothing.
    pub fn admit(
        &mut self,
        join_request: &JoinRequest,
        profile: &MemberProfile,
    ) -> Result<MemberId, Refusal> {
        let fingerprint = join_request.token.fingerprint();
        let name = profile.name.as_ref().unwrap_or(&join_request.name).trim();
        let account = profile.patron.and_then(PlayerIdentity::account);
        let is_kicked =
            [Some(fingerprint), account.map(mark_of)].iter().flatten().any(|mark| self.kicked.contains(mark));
        let is_an_accounts_token = self.members.iter().any(|member| member.fingerprint == fingerprint);
        match self.recognise(join_request, profile) {
            _ if join_request.version != VERSION => return Err(Refusal::Version),
            Some(index) => return Ok(self.readmit(index, fingerprint, profile)),
            None if is_kicked => return Err(Refusal::Kicked),
            None if is_an_accounts_token && account.is_none() => return Err(Refusal::SignedOut),
            None if join_request.is_return && !is_an_accounts_token => return Err(Refusal::UnknownToken),
            None if Settler::check_name(name).is_err() => return Err(Refusal::BadName),
            None => {}
        }
        let (species, liked) = profile.look.unwrap_or((join_request.species, Seat::ALL[0]));
        let mut seats = [liked].into_iter().chain(Seat::ALL);
        let open = seats.find(|&seat| self.chairs[seat] == Chair::Open && !profile.only_watches);
        let is_latecomer = profile.replaces_a_bot && self.is_playing() && self.chairs.0.contains(&Chair::Bot);
        let has_seat = open.is_some() || is_latecomer;
        // Spectators can't use up the places of players.
        let room = Roster::MAX_MEMBERS - if has_seat { 0 } else { Seat::ALL.len() };
        if self.members.len() >= room || !(has_seat || join_request.may_watch) {
            return Err(Refusal::Full);
        }
        self.admitted = self.admitted.wrapping_add(1);
        let (id, name) = (MemberId(self.admitted), self.free_name(name, account.is_none()));
        if let Some(seat) = open {
            self.chairs[seat] = Chair::Person { member: id, name: name.clone(), species, is_ready: false };
        }
        self.members.push(Member {
            patron: profile.patron,
            sign_in: profile.sign_in,
            first_line: self.talk.first(),
            only_watches: profile.only_watches,
            is_muted: profile.is_muted,
            ignores: profile.ignores.clone(),
            ..Member::new(id, fingerprint, name, self.is_playing(), self.now)
        });
        if is_latecomer {
            self.replace_a_bot(id);
        }
        let is_opener = self.terms.opener.zip(profile.patron).is_some_and(|(opener, own)| opener.is(own));
        // An opener who has been here before has handed the lead over, or lost it by a vote.
        if is_opener && self.play.is_none() {
            std::sync::Arc::make_mut(&mut self.terms).opener = None;
            self.promote(self.members.len() - 1);
        }
        self.note_change();
        Ok(id)
    }

    fn readmit(&mut self, index: usize, fingerprint: [u8; 16], profile: &MemberProfile) -> MemberId {
        let (id, account) = (self.members[index].id, profile.patron.and_then(PlayerIdentity::account));
        // A guest who has signed in since they sat down plays the next game under their own name.
        let has_signed_in =
            self.members[index].account().is_none() && account.is_some() && !self.is_playing();
        if let (true, Some(name)) = (has_signed_in, &profile.name) {
            self.members[index].patron = profile.patron;
            self.rename(index, self.first_seat(id), name);
            self.note_change();
        }
        if profile.replaces_a_bot && self.is_playing() && self.first_seat(id).is_none() {
            self.replace_a_bot(id);
            self.note_change();
        }
        if account.is_some() && self.members[index].account() == account {
            // The last connection mustn't live on under a sign-in that isn't its own.
            if std::mem::replace(&mut self.members[index].sign_in, profile.sign_in) != profile.sign_in {
                self.dismiss(index, Refusal::Replaced);
            }
            let member = &mut self.members[index];
            (member.is_muted, member.ignores) = (profile.is_muted, profile.ignores.clone());
            self.journal.is_ledger_stale |=
                std::mem::replace(&mut member.fingerprint, fingerprint) != fingerprint;
        }
        id
    }

    /// Neither their token nor their account gets in again.
    pub(super) fn kick(&mut self, index: usize, why: Refusal) {
        let member = &self.members[index];
        self.kicked.push_front(member.fingerprint);
        member.account().into_iter().for_each(|account| self.kicked.push_front(mark_of(account)));
        self.kicked.truncate(KICKS_KEPT);
        self.remove(index, why);
    }

    /// The newest connection of a member wins at once.
    pub fn connect(&mut self, peer: PeerId, id: MemberId) {
        let Some(index) = self.index_of(id) else { return self.part(peer, Refusal::UnknownToken) };
        self.dismiss(index, Refusal::Replaced);
        self.members[index].feed = Some(Feed::new(peer, self.talk.first()));
        self.members[index].hear(self.now);
        self.welcome_back(index);
        self.edition += 1;
    }

    /// The connection has gone; its member keeps their seats.
    pub fn disconnect(&mut self, peer: PeerId) {
        if let Some(index) = self.index_on(peer) {
            self.members[index].feed = None;
        }
        self.partings.retain(|parting| parting.peer != peer);
    }

    /// Tells a connection why it is being closed, then closes it.
    pub fn close_connection(&mut self, peer: PeerId, why: Refusal) {
        if let Some(index) = self.index_on(peer) {
            self.dismiss(index, why);
        }
    }

    /// Tells everybody that the table is closing for good.
    pub fn close(&mut self) {
        (0..self.members.len()).for_each(|index| self.dismiss(index, Refusal::Closed));
    }

    pub(super) fn see_off(&mut self, post: &mut impl MessageSink) {
        let now = self.now;
        self.partings.retain_mut(|parting| {
            if now >= parting.next {
                parting.next = now + Duration::from_millis(100);
                post.send(
                    parting.peer,
                    Channel::Unreliable,
                    codec::encode(&UnreliableHostMessage::Goodbye(parting.why)),
                );
            }
            let is_told = now >= parting.since + Duration::from_secs(1);
            if is_told {
                post.close(parting.peer);
            }
            !is_told
        });
    }

    pub(super) fn dismiss(&mut self, index: usize, why: Refusal) {
        if let Some(feed) = self.members[index].feed.take() {
            self.part(feed.peer, why);
        }
    }

    fn part(&mut self, peer: PeerId, why: Refusal) {
        self.partings.push(Parting { peer, why, since: self.now, next: self.now });
    }
}
