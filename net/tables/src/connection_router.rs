//! Tracks which of a shard's tables each connection belongs to, from its ticket until it closes.

use std::collections::BTreeMap;
use std::iter::StepBy;
use std::ops::RangeFrom;
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderValue;
use faracre_lockstep::PeerId;
use faracre_lockstep::protocol::{JoinRefusal, MemberId, Token};
use faracre_transport::api::Ticket;
use faracre_transport::native::udp::UdpServer;
use faracre_transport::{Code, PacketSink, random_bytes};
use tokio::sync::mpsc::Sender;

const TICKET_LIFETIME: Duration = Duration::from_secs(20);
/// This limit is for the whole server, and each shard has an even share of it.
const MAX_CONNECTIONS: usize = 8192;
/// To estimate the traffic, each bundle is charged the IPv4 and TCP headers, and a WebSocket frame's header.
const TCP_IP_HEADER_BYTES: usize = 52;
const WEBSOCKET_FRAME_HEADER_BYTES: usize = 4;

/// These come to 80 kB at most.
pub const MAX_QUEUED_BUNDLES: usize = 64;

/// Sends bundles to a WebSocket's task.
pub type SocketSender = Sender<Vec<u8>>;

/// A pass opens a WebSocket only from the origin that asked for the ticket.
#[derive(PartialEq)]
pub struct SocketCredentials {
    pub token: Token,
    pub origin: Option<HeaderValue>,
}

struct PendingTicket {
    code: Code,
    member: MemberId,
    pass: SocketCredentials,
    expires_at: Duration,
}

struct TableConnection {
    code: Code,
    /// A UDP connection has no socket.
    socket: Option<SocketSender>,
}

pub struct ConnectionRouter {
    udp: Arc<UdpServer>,
    reservations: BTreeMap<PeerId, PendingTicket>,
    connections: BTreeMap<PeerId, TableConnection>,
    /// The ids step by the number of shards, so that a peer's id tells which shard it belongs to.
    unused_peer_ids: StepBy<RangeFrom<u64>>,
    capacity: usize,
    /// This counts WebSocket traffic only.
    pub bytes_sent: u64,
}

impl ConnectionRouter {
    pub fn new(udp: Arc<UdpServer>, shard: usize, shards: usize) -> Self {
        let (unused_peer_ids, capacity) = ((shard as u64..).step_by(shards), MAX_CONNECTIONS / shards);
        Self {
            udp,
            reservations: BTreeMap::new(),
            connections: BTreeMap::new(),
            unused_peer_ids,
            capacity,
            bytes_sent: 0,
        }
    }

    pub fn connection_count(&self) -> usize {
        self.connections.len()
    }

    /// A new ticket replaces the member's earlier one, so asking repeatedly reserves nothing more.
    pub fn reserve_ticket(
        &mut self,
        code: Code,
        member: MemberId,
        origin: Option<HeaderValue>,
        now: Duration,
    ) -> Result<Ticket, JoinRefusal> {
        self.reservations.retain(|_, reservation| {
            now < reservation.expires_at && (reservation.code, reservation.member) != (code, member)
        });
        if self.reservations.len() + self.connections.len() >= self.capacity {
            return Err(JoinRefusal::Busy);
        }
        let (peer, token) =
            (PeerId(self.unused_peer_ids.next().ok_or(JoinRefusal::Busy)?), Token(random_bytes()));
        let pass = SocketCredentials { token, origin };
        self.reservations
            .insert(peer, PendingTicket { code, member, pass, expires_at: now + TICKET_LIFETIME });
        Ok(Ticket { pass: token, netcode: self.udp.issue_connect_token(peer, TICKET_LIFETIME) })
    }

    pub fn peer_for_socket_credentials(
        &self,
        code: Code,
        pass: &SocketCredentials,
        now: Duration,
    ) -> Option<PeerId> {
        let matches = |reservation: &PendingTicket| {
            reservation.code == code && reservation.pass == *pass && now < reservation.expires_at
        };
        self.reservations.iter().find(|(_, reservation)| matches(reservation)).map(|(&peer, _)| peer)
    }

    /// Uses up a ticket, and returns the table and the member that it was issued for.
    pub fn connect(&mut self, peer: PeerId, socket: Option<SocketSender>) -> Option<(Code, MemberId)> {
        let Some(PendingTicket { code, member, .. }) = self.reservations.remove(&peer) else {
            if socket.is_none() {
                self.udp.close(peer);
            }
            return None;
        };
        self.connections.insert(peer, TableConnection { code, socket });
        Some((code, member))
    }

    /// A guest whose UDP handshake was half lost returns by WebSocket with the same peer id. So traffic counts only if
    /// it arrives by the transport that the peer is connected with.
    pub fn table_of_peer(&self, peer: PeerId, by_udp: bool) -> Option<Code> {
        self.connections
            .get(&peer)
            .filter(|connection| connection.socket.is_none() == by_udp)
            .map(|connection| connection.code)
    }

    pub fn peers_at_table(&self, code: Option<Code>) -> Vec<PeerId> {
        self.connections
            .iter()
            .filter(|(_, connection)| code.is_none_or(|code| connection.code == code))
            .map(|(&peer, _)| peer)
            .collect()
    }
}

impl PacketSink for ConnectionRouter {
    fn send(&mut self, peer: PeerId, bundle: Vec<u8>) {
        match self.connections.get(&peer).map(|connection| &connection.socket) {
            Some(None) => self.udp.send(peer, &bundle),
            Some(Some(socket)) => {
                let size = TCP_IP_HEADER_BYTES + WEBSOCKET_FRAME_HEADER_BYTES + bundle.len();
                // If the socket isn't being read, its packets are dropped, as a network would drop them.
                self.bytes_sent += socket.try_send(bundle).map_or(0, |()| size as u64);
            }
            None => {}
        }
    }

    fn close(&mut self, peer: PeerId) {
        if self.connections.remove(&peer).is_some_and(|connection| connection.socket.is_none()) {
            self.udp.close(peer);
        }
    }
}
