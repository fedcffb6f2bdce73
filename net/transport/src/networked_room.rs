//! Connects a room to renet. It takes packets in and gives packets out, whatever transport carries them.

use std::time::Duration;

use faracre_lockstep::protocol::{Channel, JoinRefusal, MAX_MESSAGE_BYTES, MemberId};
use faracre_lockstep::{MessageSink, PeerId, Room, TokenBucket};
use renet::RenetClient;

use crate::packet::{self, CHANNEL_MEMORY_BYTES, CHANNELS};

/// Includes connections that are closing.
const MAX_CONNECTIONS: usize = 64;
/// A table whose game clock stands still is run this often.
const IDLE_TABLE_RUN_INTERVAL: Duration = Duration::from_millis(20);
/// A table with a fast clock is run no more often than this, and plays several ticks each time.
const MIN_TABLE_RUN_INTERVAL: Duration = Duration::from_millis(8);

/// The transport that carries a [`NetworkedRoom`]'s bundles of packets to its guests.
pub trait PacketSink {
    fn send(&mut self, peer: PeerId, bundle: Vec<u8>);
    fn close(&mut self, peer: PeerId);
}

/// Holds only the fields that every tick reads. The rest is boxed, because cache misses dominate on a full server.
struct Peer {
    id: PeerId,
    has_unsent_messages: bool,
    is_closed: bool,
    endpoint: Box<RenetEndpoint>,
}

struct RenetEndpoint {
    /// Both ends have the same channels, so renet's client type serves as the host's end too.
    renet: RenetClient,
    updated_at: Duration,
    /// An honest guest sends up to 130 packets a second.
    packet_limit: TokenBucket,
}

#[derive(Default)]
struct Peers(Vec<Peer>);

/// A [`Room`] with a renet connection for each of its peers.
pub struct NetworkedRoom {
    pub room: Room,
    peers: Peers,
    now: Duration,
}

impl NetworkedRoom {
    pub fn new(room: Room, now: Duration) -> Self {
        Self { room, peers: Peers::default(), now }
    }

    /// Returns false if the table has too many connections.
    pub fn connect(&mut self, peer: PeerId, member: MemberId) -> bool {
        if self.peers.0.len() >= MAX_CONNECTIONS {
            return false;
        }
        let mut renet = RenetClient::new(packet::config());
        renet.set_connected();
        let packet_limit = TokenBucket::new(1500, Duration::from_millis(3));
        let endpoint = Box::new(RenetEndpoint { renet, updated_at: self.now, packet_limit });
        self.peers.0.push(Peer { id: peer, has_unsent_messages: false, is_closed: false, endpoint });
        self.room.connect(peer, member);
        true
    }

    pub fn disconnect(&mut self, peer: PeerId) {
        self.peers.0.retain(|other| other.id != peer);
        self.room.disconnect(peer);
    }

    /// Adds the bytes that renet holds, unsent or unacknowledged, to the room's own backlog.
    pub fn backlog_bytes(&self) -> usize {
        let held = |peer: &Peer| {
            CHANNELS.map(|channel| {
                CHANNEL_MEMORY_BYTES - peer.endpoint.renet.channel_available_memory(channel as u8)
            })
        };
        self.room.backlog_bytes() + self.peers.0.iter().flat_map(held).sum::<usize>()
    }

    pub fn receive(&mut self, from: PeerId, bundle: &[u8]) {
        match packet::unbundle(bundle) {
            Some(packets) => packets.iter().for_each(|packet| self.receive_packet(from, packet)),
            None => self.room.close_connection(from, JoinRefusal::Malformed),
        }
    }

    fn receive_packet(&mut self, from: PeerId, packet: &[u8]) {
        let Some(peer) = self.peers.get_mut(from) else { return };
        let RenetEndpoint { renet, packet_limit, .. } = &mut *peer.endpoint;
        if !packet_limit.try_take(self.now) {
            return self.room.close_connection(from, JoinRefusal::Flood);
        }

        renet.process_packet(packet);
        // renet drops a connection that breaks its rules, so the guest can no longer be told why.
        peer.is_closed |= renet.is_disconnected();
        let Some(channel) = packet::channel(packet) else { return };
        while let Some(message) = renet.receive_message(channel as u8) {
            self.room.receive(from, channel, &message);
        }
    }

    /// Returns how long the owner may wait before it calls [`Self::advance`] again.
    pub fn time_until_next_run(&self) -> Duration {
        let until_tick = self.room.time_until_next_tick().unwrap_or(IDLE_TABLE_RUN_INTERVAL);
        until_tick.clamp(MIN_TABLE_RUN_INTERVAL, IDLE_TABLE_RUN_INTERVAL)
    }

    /// Advances the room, and sends the packets that result.
    pub fn advance(&mut self, now: Duration, sink: &mut impl PacketSink) {
        self.now = now;
        if self.room.advance_only_ticks(now) {
            return;
        }
        self.room.advance(now, &mut self.peers);
        self.peers.0.retain_mut(|peer| {
            // renet makes an acknowledgement packet each time that it is asked, so it is asked only when there are messages.
            if std::mem::take(&mut peer.has_unsent_messages) {
                let RenetEndpoint { renet, updated_at, .. } = &mut *peer.endpoint;
                renet.update(now.saturating_sub(std::mem::replace(updated_at, now)));
                for bundle in packet::bundle(&renet.get_packets_to_send()) {
                    sink.send(peer.id, bundle);
                }
            }
            if peer.is_closed {
                self.room.disconnect(peer.id);
                sink.close(peer.id);
            }
            !peer.is_closed
        });
    }
}

impl Peers {
    fn get_mut(&mut self, id: PeerId) -> Option<&mut Peer> {
        self.0.iter_mut().find(|peer| peer.id == id)
    }
}

impl MessageSink for Peers {
    fn send(&mut self, to: PeerId, channel: Channel, bytes: Vec<u8>) {
        if let Some(peer) = self.get_mut(to) {
            peer.has_unsent_messages = true;
            peer.endpoint.renet.send_message(channel as u8, bytes);
        }
    }

    fn can_send_reliable(&self, to: PeerId) -> bool {
        let peer = self.0.iter().find(|peer| peer.id == to);
        peer.is_some_and(|peer| {
            peer.endpoint.renet.can_send_message(Channel::Reliable as u8, MAX_MESSAGE_BYTES)
        })
    }

    fn close(&mut self, id: PeerId) {
        if let Some(peer) = self.get_mut(id) {
            peer.is_closed = true;
        }
    }
}
