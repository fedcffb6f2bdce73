//! A room with renet in front of it: packets in, packets out, whatever carries them.

use std::time::Duration;

use faracre_lockstep::protocol::{LONGEST_MESSAGE, Lane, MemberId, Refusal};
use faracre_lockstep::{Peer, Post, Room, TokenBucket};
use renet::RenetClient;

use crate::packet::{self, LANE_MEMORY, LANES};

/// Where a hub's packets go.
pub trait PacketSink {
    fn send(&mut self, peer: Peer, packets: Vec<Vec<u8>>);
    fn close(&mut self, peer: Peer);
}

struct Connection {
    /// Both ends have the same lanes, so this serves as the host's end too.
    renet: RenetClient,
    updated_at: Duration,
    /// A guest sends up to 130 packets a second.
    packets: TokenBucket,
}

/// What every tick reads is here, and the rest is boxed: with many tables it is touching memory that costs.
struct Line {
    peer: Peer,
    has_mail: bool,
    is_closed: bool,
    connection: Box<Connection>,
}

#[derive(Default)]
struct Exchange(Vec<Line>);

pub struct Hub {
    pub room: Room,
    exchange: Exchange,
    now: Duration,
}

impl Hub {
    /// With those that are being told to go.
    const MOST_CONNECTIONS: usize = 64;

    pub fn new(room: Room, now: Duration) -> Self {
        Self { room, exchange: Exchange::default(), now }
    }

    /// False if the table has too many connections.
    pub fn connect(&mut self, peer: Peer, member: MemberId) -> bool {
        if self.exchange.0.len() >= Self::MOST_CONNECTIONS {
            return false;
        }
        let mut renet = RenetClient::new(packet::config());
        renet.set_connected();
        let packets = TokenBucket::new(1500, Duration::from_millis(3));
        let connection = Box::new(Connection { renet, updated_at: self.now, packets });
        self.exchange.0.push(Line { peer, has_mail: false, is_closed: false, connection });
        self.room.connect(peer, member);
        true
    }

    pub fn disconnect(&mut self, peer: Peer) {
        self.exchange.0.retain(|line| line.peer != peer);
        self.room.disconnect(peer);
    }

    /// The room's backlog, and the bytes that renet holds until they are sent or acknowledged.
    pub fn backlog(&self) -> usize {
        let free = |line: &Line| LANES.map(|lane| line.connection.renet.channel_available_memory(lane as u8));
        self.room.backlog()
            + self.exchange.0.iter().flat_map(free).map(|free| LANE_MEMORY - free).sum::<usize>()
    }

    pub fn receive(&mut self, peer: Peer, packet: &[u8]) {
        let Some(line) = self.exchange.line(peer) else { return };
        let Connection { renet, packets, .. } = &mut *line.connection;
        if !packets.spend(self.now) {
            return self.room.expel(peer, Refusal::Flood);
        }
        if !packet::is_sound(packet) {
            return self.room.expel(peer, Refusal::Malformed);
        }
        renet.process_packet(packet);
        // renet gives up on a connection that breaks its rules, and can then no longer say why.
        line.is_closed |= renet.is_disconnected();
        let Some(lane) = packet::lane(packet) else { return };
        while let Some(message) = renet.receive_message(lane as u8) {
            self.room.receive(peer, lane, &message);
        }
    }

    pub fn advance(&mut self, now: Duration, mouth: &mut impl PacketSink) {
        self.now = now;
        self.room.advance(now, &mut self.exchange);
        self.exchange.0.retain_mut(|line| {
            // Only when the room has spoken: renet adds an acknowledgement each time that it is asked.
            if std::mem::take(&mut line.has_mail) {
                let Connection { renet, updated_at, .. } = &mut *line.connection;
                renet.update(now.saturating_sub(std::mem::replace(updated_at, now)));
                mouth.send(line.peer, renet.get_packets_to_send());
            }
            if line.is_closed {
                self.room.disconnect(line.peer);
                mouth.close(line.peer);
            }
            !line.is_closed
        });
    }
}

impl Exchange {
    fn line(&mut self, peer: Peer) -> Option<&mut Line> {
        self.0.iter_mut().find(|line| line.peer == peer)
    }
}

impl Post for Exchange {
    fn send(&mut self, peer: Peer, lane: Lane, bytes: Vec<u8>) {
        if let Some(line) = self.line(peer) {
            line.has_mail = true;
            line.connection.renet.send_message(lane as u8, bytes);
        }
    }

    fn has_room(&self, peer: Peer) -> bool {
        let line = self.0.iter().find(|line| line.peer == peer);
        line.is_some_and(|line| line.connection.renet.can_send_message(Lane::Sure as u8, LONGEST_MESSAGE))
    }

    fn close(&mut self, peer: Peer) {
        self.line(peer).into_iter().for_each(|line| line.is_closed = true);
    }
}
