//! Connects a guest whose packets reach this process by a transport that the server doesn't run itself.

use faracre_lockstep::protocol::{JoinRefusal, JoinRequest};
use faracre_lockstep::{MemberProfile, PeerId};
use faracre_transport::Code;
use faracre_transport::native::udp::PeerEvent;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use crate::LiveTables;
use crate::connection_router::{MAX_QUEUED_BUNDLES, SocketCredentials};

/// The table treats this guest as it does one on a WebSocket, with the same limits.
pub struct InProcessGuest {
    tables: LiveTables,
    peer: PeerId,
    outgoing: Receiver<Vec<u8>>,
}

impl InProcessGuest {
    /// The caller must have checked that the guest was invited to this table.
    pub fn connect(tables: &LiveTables, code: Code, request: &JoinRequest) -> Result<Self, JoinRefusal> {
        let (sender, outgoing) = channel(MAX_QUEUED_BUNDLES);
        let mut shard = tables.registry().lock_shard_of(code);
        let ticket = shard.issue_ticket(code, request, &MemberProfile::default(), None)?;
        let pass = SocketCredentials { token: ticket.pass, origin: None };
        let peer = shard.connect_socket(code, &pass, sender).ok_or(JoinRefusal::Busy)?;
        Ok(Self { tables: tables.clone(), peer, outgoing })
    }

    /// Runs until either end closes. Packets that the guest has no room for are dropped, as a network would drop them.
    pub async fn forward_packets(mut self, to_guest: Sender<Vec<u8>>, mut from_guest: Receiver<Vec<u8>>) {
        let registry = self.tables.registry();
        loop {
            tokio::select! {
                biased;
                bundle = self.outgoing.recv() => match bundle {
                    Some(bundle) => drop(to_guest.try_send(bundle)),
                    None => break,
                },
                bundle = from_guest.recv() => match bundle {
                    Some(bundle) => registry.send_to_shard(self.peer, PeerEvent::Bundle(bundle)).await,
                    None => break,
                },
            }
        }
        registry.send_to_shard(self.peer, PeerEvent::Gone).await;
    }
}
