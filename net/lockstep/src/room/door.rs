//! Coming to a table and going from it.

use std::time::Duration;

use faracre_rules::{Seat, Settler};

use super::feed::Feed;
use super::member::Member;
use super::{Peer, Post, Room};
use crate::codec;
use crate::protocol::{Application, Chair, Flash, Lane, MemberId, Refusal, Roster, VERSION};

/// A connection that is being told why it must go.
pub struct Parting {
    peer: Peer,
    why: Refusal,
    since: Duration,
    next: Duration,
}

impl Room {
    /// Seats a newcomer, or recognises one who returns. Asking twice changes nothing.
    pub fn admit(&mut self, application: &Application) -> Result<MemberId, Refusal> {
        let (fingerprint, name) = (application.token.fingerprint(), application.name.trim());
        let known = self.members.iter_mut().find(|member| member.fingerprint == fingerprint);
        let open = Seat::ALL.into_iter().find(|&seat| self.chairs[seat] == Chair::Open);
        match known {
            _ if application.version != VERSION => return Err(Refusal::Version),
            Some(member) => return Ok(member.id),
            None if self.kicked.contains(&fingerprint) => return Err(Refusal::Kicked),
            None if application.is_return => return Err(Refusal::UnknownToken),
            None if Settler::check_name(name).is_err() => return Err(Refusal::BadName),
            None => {}
        }
        // Spectators can't use up the places of players.
        let room = Roster::MOST_MEMBERS - if open.is_some() { 0 } else { Seat::ALL.len() };
        if self.members.len() >= room || (open.is_none() && !application.may_watch) {
            return Err(Refusal::Full);
        }
        self.admitted = self.admitted.wrapping_add(1);
        let (id, name) = (MemberId(self.admitted), self.distinct(name));
        if let Some(seat) = open {
            self.chairs[seat] = Chair::Person {
                member: id,
                name: name.clone(),
                species: application.species,
                is_ready: false,
            };
        }
        self.members.push(Member::new(id, fingerprint, name, self.is_playing(), self.now));
        self.note_change();
        Ok(id)
    }

    /// The newest connection of a member wins at once.
    pub fn connect(&mut self, peer: Peer, id: MemberId) {
        let Some(index) = self.index_of(id) else { return self.part(peer, Refusal::UnknownToken) };
        self.dismiss(index, Refusal::Replaced);
        self.members[index].feed = Some(Feed::new(peer, self.lines_said - self.chat.len() as u64));
        self.members[index].hear(self.now);
        self.edition += 1;
    }

    /// The connection has gone; its member keeps their seats.
    pub fn disconnect(&mut self, peer: Peer) {
        if let Some(index) = self.index_on(peer) {
            self.members[index].feed = None;
        }
        self.partings.retain(|parting| parting.peer != peer);
    }

    /// Tells a connection why it is being closed, then closes it.
    pub fn expel(&mut self, peer: Peer, why: Refusal) {
        if let Some(index) = self.index_on(peer) {
            self.dismiss(index, why);
        }
    }

    /// Tells everybody that the table is closing for good.
    pub fn close(&mut self) {
        (0..self.members.len()).for_each(|index| self.dismiss(index, Refusal::Closed));
    }

    pub(super) fn see_off(&mut self, post: &mut impl Post) {
        let now = self.now;
        self.partings.retain_mut(|parting| {
            if now >= parting.next {
                parting.next = now + Duration::from_millis(100);
                post.send(parting.peer, Lane::Fast, codec::encode(&Flash::Goodbye(parting.why)));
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

    fn part(&mut self, peer: Peer, why: Refusal) {
        self.partings.push(Parting { peer, why, since: self.now, next: self.now });
    }
}
