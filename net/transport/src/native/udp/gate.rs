//! The server's end of UDP.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, UdpSocket};
use std::time::Duration;

use faracre_lockstep::Peer;
use renetcode::{
    ConnectToken, NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult,
};

use super::MOST_DATAGRAMS;
use crate::packet::{bundle, is_sound_datagram, unbundle};

/// Fixed for good: netcode answers another id with silence, so versions are compared over HTTP.
const PROTOCOL: u64 = u64::from_be_bytes(*b"FARACRE\n");
/// A token must name its server's address, which a server behind a router doesn't know. So every token names
/// this one, and the guest sends to the link's.
const ANY_SERVER: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 1));
const SHARDS: usize = 32;
/// Guests beyond this are turned away, and use a WebSocket.
const PEERS_A_SHARD: usize = 128;
/// The lockstep notices silence sooner; this only frees the slot.
const TIMEOUT_SECONDS: i32 = 20;
/// IPv4 and UDP.
const HEADERS: usize = 28;

pub enum Arrival {
    Connected(Peer),
    Packet(Peer, Vec<u8>),
    Gone(Peer),
}

pub struct Gate {
    socket: UdpSocket,
    /// renetcode searches its clients one by one for every datagram, so they are spread over several, by address.
    shards: Vec<NetcodeServer>,
    shard_of: BTreeMap<u64, usize>,
    spreader: RandomState,
    key: [u8; 32],
    /// Those who have shaken hands and sent nothing since. Their last reply may have been lost, and only
    /// netcode's keep-alives repeat it, which any payload would put off.
    quiet: BTreeSet<u64>,
    kept_alive_at: Duration,
    pub bytes_sent: u64,
}

impl Gate {
    pub fn new(socket: UdpSocket, now: Duration) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let key = crate::random();
        let shard = |_| {
            NetcodeServer::new(ServerConfig {
                current_time: now,
                max_clients: PEERS_A_SHARD,
                protocol_id: PROTOCOL,
                public_addresses: vec![ANY_SERVER],
                authentication: ServerAuthentication::Secure { private_key: key },
            })
        };
        let (shard_of, spreader, quiet) = Default::default();
        Ok(Self {
            socket,
            shards: (0..SHARDS).map(shard).collect(),
            shard_of,
            spreader,
            key,
            quiet,
            kept_alive_at: now,
            bytes_sent: 0,
        })
    }

    /// A connect token, for a guest who will arrive as `peer`.
    pub fn invite(&self, peer: Peer, lasts: Duration) -> Vec<u8> {
        let (now, servers) = (self.kept_alive_at, vec![ANY_SERVER]);
        let token = ConnectToken::generate(
            now,
            PROTOCOL,
            lasts.as_secs(),
            peer.0,
            TIMEOUT_SECONDS,
            servers,
            None,
            &self.key,
        );
        let mut bytes = Vec::new();
        token.expect("it names one server").write(&mut bytes).expect("a vector takes any bytes");
        bytes
    }

    /// Reads a few datagrams, and says whether more are waiting.
    pub fn poll(&mut self, now: Duration, mut arrive: impl FnMut(Arrival)) -> bool {
        if now >= self.kept_alive_at + Duration::from_millis(100) {
            let passed = now - std::mem::replace(&mut self.kept_alive_at, now);
            self.shards.iter_mut().for_each(|shard| shard.update(passed));
            for id in self.quiet.clone() {
                let shard = &mut self.shards[self.shard_of[&id]];
                act_on(shard.update_client(id), &self.socket, &mut arrive);
                if !shard.is_client_connected(id) {
                    self.close(Peer(id));
                }
            }
        }
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MOST_DATAGRAMS {
            match self.socket.recv_from(&mut buffer) {
                Ok((length, from)) if is_sound_datagram(&buffer[..length]) => {
                    self.take(from, &mut buffer[..length], &mut arrive)
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
                // Windows reports here that an earlier datagram bounced, or that this one was too long.
                _ => {}
            }
        }
        true
    }

    fn take(&mut self, from: SocketAddr, datagram: &mut [u8], arrive: &mut impl FnMut(Arrival)) {
        let index = self.spreader.hash_one(from) as usize % SHARDS;
        let result = self.shards[index].process_packet(from, datagram);
        match result {
            // A token that is used again from another address.
            ServerResult::ClientConnected { client_id, .. } if self.shard_of.contains_key(&client_id) => {
                self.shards[index].disconnect(client_id);
                return;
            }
            ServerResult::ClientConnected { client_id, .. } => {
                self.shard_of.insert(client_id, index);
                self.quiet.insert(client_id);
            }
            ServerResult::Payload { client_id, .. } if self.quiet.remove(&client_id) => {
                arrive(Arrival::Connected(Peer(client_id)))
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                self.shard_of.remove(&client_id);
                self.quiet.remove(&client_id);
            }
            _ => {}
        }
        act_on(result, &self.socket, arrive);
    }

    pub fn send(&mut self, peer: Peer, packets: &[Vec<u8>]) {
        let Some(&index) = self.shard_of.get(&peer.0) else { return };
        for payload in bundle(packets) {
            if let Ok((address, datagram)) = self.shards[index].generate_payload_packet(peer.0, &payload) {
                self.bytes_sent +=
                    self.socket.send_to(datagram, address).map_or(0, |sent| (sent + HEADERS) as u64);
            }
        }
    }

    pub fn close(&mut self, peer: Peer) {
        self.quiet.remove(&peer.0);
        if let Some(index) = self.shard_of.remove(&peer.0) {
            act_on(self.shards[index].disconnect(peer.0), &self.socket, &mut |_| {});
        }
    }
}

fn act_on(result: ServerResult, socket: &UdpSocket, arrive: &mut impl FnMut(Arrival)) {
    let reply = match result {
        ServerResult::None => None,
        ServerResult::PacketToSend { addr, payload }
        | ServerResult::ClientConnected { addr, payload, .. } => Some((addr, payload)),
        ServerResult::Payload { client_id, payload } => {
            unbundle(payload).for_each(|packet| arrive(Arrival::Packet(Peer(client_id), packet.into())));
            None
        }
        ServerResult::ClientDisconnected { client_id, addr, payload } => {
            arrive(Arrival::Gone(Peer(client_id)));
            payload.map(|payload| (addr, payload))
        }
    };
    if let Some((address, datagram)) = reply {
        // A datagram that can't be sent is one more that was lost.
        drop(socket.send_to(datagram, address));
    }
}
