//! The server's end of UDP, which accepts guests and encrypts their packets with netcode.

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

use crate::packet::{MAX_DATAGRAMS_PER_POLL, is_valid_datagram};

/// This id must never change, because netcode ignores a wrong one without a reply. Versions are compared over HTTP.
const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"FARACRE\n");
/// A token must name its server's address, which a server behind a router doesn't know. So every token names
/// this placeholder, and the guest sends to the address in the table's link.
const PLACEHOLDER_SERVER_ADDRESS: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 1));
const NETCODE_SHARD_COUNT: usize = 32;
/// Guests beyond this are turned away, and use a WebSocket.
const MAX_PEERS_PER_SHARD: usize = 128;
/// The room notices a silent guest sooner, so this timeout only frees the guest's slot in netcode.
const NETCODE_TIMEOUT_SECONDS: i32 = 20;

const KEEP_ALIVE_INTERVAL: Duration = Duration::from_millis(100);
/// The IPv4 and UDP headers add this much to each datagram.
const IP_UDP_HEADER_BYTES: usize = 28;

pub enum PeerEvent {
    /// The first bundle from a peer also means that it has connected.
    Bundle(Vec<u8>),
    Gone,
}

/// renetcode searches its clients one by one for every datagram, so clients are spread by address over several shards.
struct NetcodeShard {
    netcode: NetcodeServer,
    /// These clients have finished the handshake, but have been sent no packets. They get netcode's keep-alives, in
    /// case the handshake's last reply was lost. No room knows of them yet, so netcode also times them out.
    new_clients: BTreeSet<u64>,
}

/// Serves every table's UDP guests on one socket. Any number of threads may use it at once.
pub struct UdpServer {
    socket: UdpSocket,
    shards: Vec<Mutex<NetcodeShard>>,
    /// To avoid deadlock, this lock is never held while a shard is being locked.
    shard_of: RwLock<HashMap<u64, usize>>,
    address_hasher: RandomState,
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
                max_clients: MAX_PEERS_PER_SHARD,
                protocol_id: PROTOCOL_ID,
                public_addresses: vec![PLACEHOLDER_SERVER_ADDRESS],
                authentication: ServerAuthentication::Secure { private_key: key },
            });
            Mutex::new(NetcodeShard { netcode, new_clients: BTreeSet::new() })
        };
        let (shard_of, address_hasher, kept_alive_at, bytes_sent) = Default::default();
        let shards = (0..NETCODE_SHARD_COUNT).map(shard).collect();
        Ok(Self { socket, shards, shard_of, address_hasher, key, kept_alive_at, bytes_sent })
    }

    pub fn bytes_sent(&self) -> u64 {
        self.bytes_sent.load(Ordering::Relaxed)
    }

    /// The guest that presents the token will connect as `peer`.
    pub fn issue_connect_token(&self, peer: PeerId, lifetime: Duration) -> Vec<u8> {
        let (now, servers) = (*self.kept_alive_at.lock(), vec![PLACEHOLDER_SERVER_ADDRESS]);
        let token = ConnectToken::generate(
            now,
            PROTOCOL_ID,
            lifetime.as_secs(),
            peer.0,
            NETCODE_TIMEOUT_SECONDS,
            servers,
            None,
            &self.key,
        );
        let mut bytes = Vec::new();
        token.expect("it names one server").write(&mut bytes).expect("a vector takes any bytes");
        bytes
    }

    /// Reads a few datagrams, and says whether more are waiting.
    pub fn poll(&self, now: Duration, mut on_event: impl FnMut(PeerId, PeerEvent)) -> bool {
        self.send_keep_alives(now, &mut on_event);
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MAX_DATAGRAMS_PER_POLL {
            match self.socket.recv_from(&mut buffer) {
                Ok((length, from)) if is_valid_datagram(&buffer[..length]) => {
                    self.handle_datagram(from, &mut buffer[..length], &mut on_event)
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
                // Windows reports here that an earlier datagram bounced, or that this one was too long.
                _ => {}
            }
        }
        true
    }

    fn send_keep_alives(&self, now: Duration, on_event: &mut impl FnMut(PeerId, PeerEvent)) {
        let Some(mut last) = self.kept_alive_at.try_lock().filter(|last| now >= **last + KEEP_ALIVE_INTERVAL)
        else {
            return;
        };
        let passed = now - std::mem::replace(&mut *last, now);
        for shard in &self.shards {
            let NetcodeShard { netcode, new_clients } = &mut *shard.lock();
            netcode.update(passed);
            new_clients.retain(|&id| {
                self.handle_netcode_result(netcode.update_client(id), on_event);
                netcode.is_client_connected(id)
            });
        }
    }

    fn handle_datagram(
        &self,
        from: SocketAddr,
        datagram: &mut [u8],
        on_event: &mut impl FnMut(PeerId, PeerEvent),
    ) {
        let index = self.address_hasher.hash_one(from) as usize % NETCODE_SHARD_COUNT;
        let NetcodeShard { netcode, new_clients } = &mut *self.shards[index].lock();
        let result = netcode.process_packet(from, datagram);
        match result {
            ServerResult::ClientConnected { client_id, .. } => {
                // Somebody may reuse a token from another address, which another shard would accept.
                if *self.shard_of.write().entry(client_id).or_insert(index) != index {
                    netcode.disconnect(client_id);
                    return;
                }
                new_clients.insert(client_id);
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                new_clients.remove(&client_id);
            }
            _ => {}
        }
        self.handle_netcode_result(result, on_event);
    }

    pub fn send(&self, peer: PeerId, bundle: &[u8]) {
        let Some(index) = self.shard_of.read().get(&peer.0).copied() else { return };

        let mut shard = self.shards[index].lock();
        shard.new_clients.remove(&peer.0);
        let encrypted = shard.netcode.generate_payload_packet(peer.0, bundle);
        let encrypted = encrypted.map(|(address, datagram)| (address, datagram.to_vec()));
        // Sending is slow, so the shard is unlocked first.
        drop(shard);
        if let Ok((address, datagram)) = encrypted
            && let Ok(sent) = self.socket.send_to(&datagram, address)
        {
            self.bytes_sent.fetch_add((sent + IP_UDP_HEADER_BYTES) as u64, Ordering::Relaxed);
        }
    }

    pub fn close(&self, peer: PeerId) {
        let Some(index) = self.shard_of.read().get(&peer.0).copied() else { return };
        let NetcodeShard { netcode, new_clients } = &mut *self.shards[index].lock();
        new_clients.remove(&peer.0);
        self.handle_netcode_result(netcode.disconnect(peer.0), &mut |_, _| {});
    }

    fn handle_netcode_result(&self, result: ServerResult, on_event: &mut impl FnMut(PeerId, PeerEvent)) {
        let reply = match result {
            ServerResult::None => None,
            ServerResult::PacketToSend { addr, payload }
            | ServerResult::ClientConnected { addr, payload, .. } => Some((addr, payload)),
            ServerResult::Payload { client_id, payload } => {
                on_event(PeerId(client_id), PeerEvent::Bundle(payload.to_vec()));
                None
            }
            ServerResult::ClientDisconnected { client_id, addr, payload } => {
                self.shard_of.write().remove(&client_id);
                on_event(PeerId(client_id), PeerEvent::Gone);
                payload.map(|payload| (addr, payload))
            }
        };
        if let Some((address, datagram)) = reply {
            // A datagram that can't be sent is treated as lost.
            drop(self.socket.send_to(datagram, address));
        }
    }
}
