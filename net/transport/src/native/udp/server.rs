//! The server's end of UDP.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, UdpSocket};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use faracre_lockstep::PeerId;
use parking_lot::{Mutex, RwLock};
use renetcode::{
    ConnectToken, NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult,
};

use crate::packet::{MAX_DATAGRAMS_PER_POLL, bundle, is_valid_datagram, unbundle};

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
/// In one datagram. A guest bundles three at most.
const MOST_PACKETS: usize = 16;
const KEEPS_ALIVE_EVERY: Duration = Duration::from_millis(100);
/// IPv4 and UDP.
const HEADERS: usize = 28;

pub enum PeerEvent {
    /// A peer's first says that it has connected.
    Packets(Vec<Vec<u8>>),
    Gone,
}

/// renetcode searches its clients one by one for every datagram, so they are spread over several, by address.
struct Shard {
    netcode: NetcodeServer,
    /// Those who have shaken hands and been sent nothing since. Their last reply may have been lost, and only
    /// netcode's keep-alives repeat it. No table knows of them yet, so netcode times them out, too.
    quiet: BTreeSet<u64>,
}

/// Any number of threads may use it at once.
pub struct UdpServer {
    socket: UdpSocket,
    shards: Vec<Mutex<Shard>>,
    /// Never held while a shard is being locked.
    shard_of: RwLock<HashMap<u64, usize>>,
    spreader: RandomState,
    key: [u8; 32],
    kept_alive_at: Mutex<Duration>,
    bytes_sent: AtomicU64,
}

impl UdpServer {
    pub fn new(socket: UdpSocket) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let key = crate::random_bytes();
        let shard = |_| {
            let netcode = NetcodeServer::new(ServerConfig {
                current_time: Duration::ZERO,
                max_clients: PEERS_A_SHARD,
                protocol_id: PROTOCOL,
                public_addresses: vec![ANY_SERVER],
                authentication: ServerAuthentication::Secure { private_key: key },
            });
            Mutex::new(Shard { netcode, quiet: BTreeSet::new() })
        };
        let (shard_of, spreader, kept_alive_at, bytes_sent) = Default::default();
        let shards = (0..SHARDS).map(shard).collect();
        Ok(Self { socket, shards, shard_of, spreader, key, kept_alive_at, bytes_sent })
    }

    pub fn bytes_sent(&self) -> u64 {
        self.bytes_sent.load(Ordering::Relaxed)
    }

    /// A connect token, for a guest who will arrive as `peer`.
    pub fn issue_connect_token(&self, peer: PeerId, lasts: Duration) -> Vec<u8> {
        let (now, servers) = (*self.kept_alive_at.lock(), vec![ANY_SERVER]);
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
    pub fn poll(&self, now: Duration, mut arrive: impl FnMut(PeerId, PeerEvent)) -> bool {
        self.keep_alive(now, &mut arrive);
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MAX_DATAGRAMS_PER_POLL {
            match self.socket.recv_from(&mut buffer) {
                Ok((length, from)) if is_valid_datagram(&buffer[..length]) => {
                    self.take(from, &mut buffer[..length], &mut arrive)
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
                // Windows reports here that an earlier datagram bounced, or that this one was too long.
                _ => {}
            }
        }
        true
    }

    fn keep_alive(&self, now: Duration, arrive: &mut impl FnMut(PeerId, PeerEvent)) {
        let Some(mut last) = self.kept_alive_at.try_lock().filter(|last| now >= **last + KEEPS_ALIVE_EVERY)
        else {
            return;
        };
        let passed = now - std::mem::replace(&mut *last, now);
        for shard in &self.shards {
            let Shard { netcode, quiet } = &mut *shard.lock();
            netcode.update(passed);
            quiet.retain(|&id| {
                self.act_on(netcode.update_client(id), arrive);
                netcode.is_client_connected(id)
            });
        }
    }

    fn take(&self, from: SocketAddr, datagram: &mut [u8], arrive: &mut impl FnMut(PeerId, PeerEvent)) {
        let index = self.spreader.hash_one(from) as usize % SHARDS;
        let Shard { netcode, quiet } = &mut *self.shards[index].lock();
        let result = netcode.process_packet(from, datagram);
        match result {
            ServerResult::ClientConnected { client_id, .. } => {
                // A token may be used again from another address.
                if *self.shard_of.write().entry(client_id).or_insert(index) != index {
                    netcode.disconnect(client_id);
                    return;
                }
                quiet.insert(client_id);
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                quiet.remove(&client_id);
            }
            _ => {}
        }
        self.act_on(result, arrive);
    }

    pub fn send(&self, peer: PeerId, packets: &[Vec<u8>]) {
        let Some(index) = self.shard_of.read().get(&peer.0).copied() else { return };
        for payload in bundle(packets) {
            let mut shard = self.shards[index].lock();
            shard.quiet.remove(&peer.0);
            let sealed = shard.netcode.generate_payload_packet(peer.0, &payload);
            let sealed = sealed.map(|(address, datagram)| (address, datagram.to_vec()));
            // Sending is the slow part.
            drop(shard);
            if let Ok((address, datagram)) = sealed
                && let Ok(sent) = self.socket.send_to(&datagram, address)
            {
                self.bytes_sent.fetch_add((sent + HEADERS) as u64, Ordering::Relaxed);
            }
        }
    }

    pub fn close(&self, peer: PeerId) {
        let Some(index) = self.shard_of.read().get(&peer.0).copied() else { return };
        let Shard { netcode, quiet } = &mut *self.shards[index].lock();
        quiet.remove(&peer.0);
        self.act_on(netcode.disconnect(peer.0), &mut |_, _| {});
    }

    fn act_on(&self, result: ServerResult, arrive: &mut impl FnMut(PeerId, PeerEvent)) {
        let reply = match result {
            ServerResult::None => None,
            ServerResult::PacketToSend { addr, payload }
            | ServerResult::ClientConnected { addr, payload, .. } => Some((addr, payload)),
            ServerResult::Payload { client_id, payload } => {
                arrive(
                    PeerId(client_id),
                    PeerEvent::Packets(unbundle(payload).take(MOST_PACKETS).map(Vec::from).collect()),
                );
                None
            }
            ServerResult::ClientDisconnected { client_id, addr, payload } => {
                self.shard_of.write().remove(&client_id);
                arrive(PeerId(client_id), PeerEvent::Gone);
                payload.map(|payload| (addr, payload))
            }
        };
        if let Some((address, datagram)) = reply {
            // A datagram that can't be sent is one more that was lost.
            drop(self.socket.send_to(datagram, address));
        }
    }
}
