//! A room with renet in front of it: packets in, packets out, whatever carries them.

use std::collections::BTreeMap;
use std::time::Duration;

use faracre_lockstep::protocol::{LONGEST_MESSAGE, Lane, MemberId, Refusal};
use faracre_lockstep::{Allowance, Peer, Post, Room};
use renet::RenetServer;

use crate::packet::{self, LANE_MEMORY, LANES};

/// Where a hub's packets go.
pub trait Mouth {
    fn send(&mut self, peer: Peer, packets: Vec<Vec<u8>>);
    fn close(&mut self, peer: Peer);
}

struct Connection {
    /// A guest sends up to 130 packets a second.
    packets: Allowance,
    has_mail: bool,
    is_closed: bool,
}

struct Exchange {
    renet: RenetServer,
    connections: BTreeMap<Peer, Connection>,
}

pub struct Hub {
    pub room: Room,
    exchange: Exchange,
    now: Duration,
    flushed_at: Duration,
}

impl Hub {
    /// With those that are being told to go.
    const MOST_CONNECTIONS: usize = 64;

    pub fn new(room: Room, now: Duration) -> Self {
        Self {
            room,
            exchange: Exchange { renet: RenetServer::new(packet::config()), connections: BTreeMap::new() },
            now,
            flushed_at: now,
        }
    }

    /// False if the table has too many connections.
    pub fn connect(&mut self, peer: Peer, member: MemberId) -> bool {
        let Exchange { renet, connections } = &mut self.exchange;
        if connections.len() >= Self::MOST_CONNECTIONS {
            return false;
        }
        renet.add_connection(peer.0);
        connections.insert(
            peer,
            Connection {
                packets: Allowance::new(1500, Duration::from_millis(3)),
                has_mail: false,
                is_closed: false,
            },
        );
        self.room.connect(peer, member);
        true
    }

    pub fn disconnect(&mut self, peer: Peer) {
        self.exchange.connections.remove(&peer);
        self.exchange.renet.remove_connection(peer.0);
        self.room.disconnect(peer);
    }

    /// The room's backlog, and the bytes that renet holds until they are sent or acknowledged.
    pub fn backlog(&self) -> usize {
        let Exchange { renet, connections } = &self.exchange;
        let free = |peer: &Peer| LANES.map(|lane| renet.channel_available_memory(peer.0, lane as u8));
        self.room.backlog() + connections.keys().flat_map(free).map(|free| LANE_MEMORY - free).sum::<usize>()
    }

    pub fn receive(&mut self, peer: Peer, packet: &[u8]) {
        let Exchange { renet, connections } = &mut self.exchange;
        let Some(connection) = connections.get_mut(&peer) else { return };
        if !connection.packets.spend(self.now) {
            return self.room.expel(peer, Refusal::Flood);
        }
        if !packet::is_sound(packet) {
            return self.room.expel(peer, Refusal::Malformed);
        }
        // renet gives up on a connection that breaks its rules, and can then no longer say why.
        connection.is_closed |=
            renet.process_packet_from(packet, peer.0).is_err() || !renet.is_connected(peer.0);
        for lane in LANES {
            while let Some(message) = renet.receive_message(peer.0, lane as u8) {
                self.room.receive(peer, lane, &message);
            }
        }
    }

    pub fn advance(&mut self, now: Duration, mouth: &mut impl Mouth) {
        self.now = now;
        self.room.advance(now, &mut self.exchange);
        let Exchange { renet, connections } = &mut self.exchange;
        if connections.values().all(|connection| !connection.has_mail && !connection.is_closed) {
            // Most ticks send nothing, and with many tables it is touching each connection's memory that costs.
            return;
        }
        renet.update(now.saturating_sub(std::mem::replace(&mut self.flushed_at, now)));
        let mut closed = Vec::new();
        for (&peer, connection) in connections {
            // Only when the room has spoken: renet adds an acknowledgement each time that it is asked.
            if std::mem::take(&mut connection.has_mail) {
                mouth.send(peer, renet.get_packets_to_send(peer.0).unwrap_or_default());
            }
            closed.extend(connection.is_closed.then_some(peer));
        }
        while renet.get_event().is_some() {}
        for peer in closed {
            self.disconnect(peer);
            mouth.close(peer);
        }
    }
}

impl Post for Exchange {
    fn send(&mut self, peer: Peer, lane: Lane, bytes: Vec<u8>) {
        if let Some(connection) = self.connections.get_mut(&peer) {
            connection.has_mail = true;
            self.renet.send_message(peer.0, lane as u8, bytes);
        }
    }

    fn has_room(&self, peer: Peer) -> bool {
        self.renet.can_send_message(peer.0, Lane::Sure as u8, LONGEST_MESSAGE)
    }

    fn close(&mut self, peer: Peer) {
        self.connections.get_mut(&peer).into_iter().for_each(|connection| connection.is_closed = true);
    }
}
