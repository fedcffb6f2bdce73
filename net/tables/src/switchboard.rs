//! Which connection belongs to which of a wing's tables, from its ticket until it closes.

use std::collections::BTreeMap;
use std::iter::StepBy;
use std::ops::RangeFrom;
use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderValue;
use faracre_lockstep::Peer;
use faracre_lockstep::protocol::{MemberId, Refusal, Token};
use faracre_transport::native::api::Ticket;
use faracre_transport::native::udp::Gate;
use faracre_transport::{Code, PacketSink, random};
use tokio::sync::mpsc::Sender;

const TICKET_LASTS: Duration = Duration::from_secs(20);
/// In the whole hall; each wing has an even share.
const MOST_CONNECTIONS: usize = 8192;
/// IPv4 and TCP with timestamps, for each flush; and a WebSocket frame's own.
const SEGMENT_HEADERS: usize = 52;
const FRAME_HEADER: usize = 4;

/// A WebSocket's packets, a flush at a time.
pub type Spout = Sender<Vec<Vec<u8>>>;

/// It opens a WebSocket only from the site that asked for it.
#[derive(PartialEq)]
pub struct Pass {
    pub token: Token,
    pub site: Option<HeaderValue>,
}

struct Reservation {
    code: Code,
    member: MemberId,
    pass: Pass,
    expires_at: Duration,
}

struct Line {
    code: Code,
    /// None for UDP.
    spout: Option<Spout>,
}

pub struct Switchboard {
    gate: Arc<Gate>,
    reservations: BTreeMap<Peer, Reservation>,
    lines: BTreeMap<Peer, Line>,
    /// A peer's number tells its wing.
    unissued: StepBy<RangeFrom<u64>>,
    capacity: usize,
    /// By WebSocket.
    pub bytes_sent: u64,
}

impl Switchboard {
    pub fn new(gate: Arc<Gate>, wing: usize, wings: usize) -> Self {
        let (unissued, capacity) = ((wing as u64..).step_by(wings), MOST_CONNECTIONS / wings);
        Self {
            gate,
            reservations: BTreeMap::new(),
            lines: BTreeMap::new(),
            unissued,
            capacity,
            bytes_sent: 0,
        }
    }

    pub fn connections(&self) -> usize {
        self.lines.len()
    }

    /// A member has one ticket at a time, so asking again and again holds nothing.
    pub fn reserve(
        &mut self,
        code: Code,
        member: MemberId,
        site: Option<HeaderValue>,
        now: Duration,
    ) -> Result<Ticket, Refusal> {
        self.reservations
            .retain(|_, held| now < held.expires_at && (held.code, held.member) != (code, member));
        if self.reservations.len() + self.lines.len() >= self.capacity {
            return Err(Refusal::Busy);
        }
        let (peer, token) = (Peer(self.unissued.next().ok_or(Refusal::Busy)?), Token(random()));
        let pass = Pass { token, site };
        self.reservations.insert(peer, Reservation { code, member, pass, expires_at: now + TICKET_LASTS });
        Ok(Ticket { pass: token, netcode: self.gate.invite(peer, TICKET_LASTS) })
    }

    pub fn holder_of(&self, code: Code, pass: &Pass, now: Duration) -> Option<Peer> {
        let is_it = |held: &Reservation| held.code == code && held.pass == *pass && now < held.expires_at;
        self.reservations.iter().find(|(_, held)| is_it(held)).map(|(&peer, _)| peer)
    }

    /// Uses a ticket up. Gives the table and the member that it was for.
    pub fn connect(&mut self, peer: Peer, spout: Option<Spout>) -> Option<(Code, MemberId)> {
        let Some(Reservation { code, member, .. }) = self.reservations.remove(&peer) else {
            if spout.is_none() {
                self.gate.close(peer);
            }
            return None;
        };
        self.lines.insert(peer, Line { code, spout });
        Some((code, member))
    }

    /// A guest whose UDP handshake was half lost comes back by WebSocket under the same number,
    /// so what comes by the other way is not theirs.
    pub fn table_of(&self, peer: Peer, by_udp: bool) -> Option<Code> {
        self.lines.get(&peer).filter(|line| line.spout.is_none() == by_udp).map(|line| line.code)
    }

    pub fn peers_at(&self, code: Option<Code>) -> Vec<Peer> {
        self.lines
            .iter()
            .filter(|(_, line)| code.is_none_or(|code| line.code == code))
            .map(|(&peer, _)| peer)
            .collect()
    }
}

impl PacketSink for Switchboard {
    fn send(&mut self, peer: Peer, packets: Vec<Vec<u8>>) {
        match self.lines.get(&peer).map(|line| &line.spout) {
            Some(None) => self.gate.send(peer, &packets),
            Some(Some(spout)) => {
                let size =
                    SEGMENT_HEADERS + packets.iter().map(|packet| FRAME_HEADER + packet.len()).sum::<usize>();
                // For a socket that isn't being read, packets are dropped as a network would drop them.
                self.bytes_sent += spout.try_send(packets).map_or(0, |()| size as u64);
            }
            None => {}
        }
    }

    fn close(&mut self, peer: Peer) {
        if self.lines.remove(&peer).is_some_and(|line| line.spout.is_none()) {
            self.gate.close(peer);
        }
    }
}
