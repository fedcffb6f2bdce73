//! Keeps a host at its relay, and passes each invited guest on to the table.

use std::sync::Arc;
use std::time::Duration;

use faracre_lockstep::TokenBucket;
use faracre_lockstep::protocol::{JoinRefusal, JoinRequest};
use faracre_transport::{Origin, RelayChoice, TableKey, random_bytes};
use iroh::endpoint::Incoming;
use iroh::{Endpoint, SecretKey, Watcher};
use n0_future::time::{Instant, sleep, timeout};
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, watch};

use crate::channel::{FAREWELL_TIME, PacketChannel};
use crate::{endpoint, handshake, runtime};

/// This counts connections that are still shaking hands too. A table has at most 24 machines.
const MAX_CONNECTIONS: usize = 128;
/// Beyond this burst and rate, new connections are refused before any key is checked.
const CONNECTION_LIMIT: TokenBucket = TokenBucket::new(128, Duration::from_millis(50));
/// While no relay has ever answered, they are tried again this often. iroh itself would wait 20 s or more.
const RELAY_RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// Holds what a host must store for its table to come back under the same key.
#[derive(Clone, Serialize, Deserialize)]
pub struct HostIdentity {
    secret: [u8; 32],
    /// The first relay that answers is written in the key, so the table stays at that one.
    relay: Option<String>,
}

impl HostIdentity {
    pub fn random() -> Self {
        Self { secret: random_bytes(), relay: None }
    }

    /// There is no key until a relay has answered.
    pub fn key(&self) -> Option<TableKey> {
        let host = *SecretKey::from_bytes(&self.secret).public().as_bytes();
        Some(TableKey { relay: self.relay.as_ref()?.parse().ok()?, host, pass: self.pass() })
    }

    fn pass(&self) -> [u8; 16] {
        let derived = blake3::derive_key("Far Acre: a table's pass", &self.secret);
        std::array::from_fn(|index| derived[index])
    }
}

#[derive(Clone)]
pub struct GatewayStatus {
    pub identity: HostIdentity,
    pub key: Option<TableKey>,
    pub is_at_relay: bool,
}

/// Dropping the gateway disconnects its guests, and leaves the relay.
pub struct Gateway(watch::Receiver<GatewayStatus>);

impl Gateway {
    /// `admit` is called for each guest who has the key. An identity that already has a relay ignores `choice`.
    pub fn start(
        identity: HostIdentity,
        choice: RelayChoice,
        admit: impl Fn(&JoinRequest) -> Result<PacketChannel, JoinRefusal> + Send + Sync + 'static,
    ) -> Self {
        let key = identity.key();
        let relays = key.as_ref().map_or_else(|| endpoint::relays_for(choice), |key| vec![key.relay.clone()]);
        let (secret, pass) = (SecretKey::from_bytes(&identity.secret), identity.pass());
        let (status, receiver) = watch::channel(GatewayStatus { identity, key, is_at_relay: false });
        runtime::spawn(async move {
            let Ok(endpoint) = endpoint::bind(&relays, Some(secret)).await else { return };
            tokio::select! {
                () = accept_guests(&endpoint, pass, Arc::new(admit)) => {}
                () = follow_relay(&endpoint, &relays, &status) => {}
                () = status.closed() => sleep(FAREWELL_TIME).await,
            }
            endpoint.close().await;
        });
        Self(receiver)
    }

    pub fn status(&self) -> GatewayStatus {
        self.0.borrow().clone()
    }
}

/// Settles on one relay, and from then on reports whether it can be reached. iroh reconnects by itself.
async fn follow_relay(endpoint: &Endpoint, relays: &[Origin], status: &watch::Sender<GatewayStatus>) {
    let mut changes = endpoint.home_relay_status();
    let configs = || relays.iter().filter_map(|relay| Some((relay, endpoint::relay_config(relay).ok()?)));
    let home = loop {
        drop(timeout(RELAY_RETRY_INTERVAL, endpoint.online()).await);
        if let Some(home) = endpoint::connected_relay(endpoint) {
            break home;
        }
        // Any change to the list of relays makes iroh probe them again.
        if let Some((_, config)) = configs().next() {
            endpoint.insert_relay(config.url.clone(), Arc::new(config)).await;
        }
    };
    for (_, other) in configs().filter(|(relay, _)| **relay != home) {
        endpoint.remove_relay(&other.url).await;
    }
    status.send_modify(|status| {
        status.identity.relay = Some(home.to_string());
        status.key = status.identity.key();
    });
    loop {
        status.send_modify(|status| {
            status.is_at_relay = endpoint::connected_relay(endpoint).as_ref() == Some(&home)
        });
        if changes.updated().await.is_err() {
            return;
        }
    }
}

async fn accept_guests<Admit>(endpoint: &Endpoint, pass: [u8; 16], admit: Arc<Admit>)
where
    Admit: Fn(&JoinRequest) -> Result<PacketChannel, JoinRefusal> + Send + Sync + 'static,
{
    let (places, started, mut limit) =
        (Arc::new(Semaphore::new(MAX_CONNECTIONS)), Instant::now(), CONNECTION_LIMIT);
    while let Some(incoming) = endpoint.accept().await {
        let Some(place) =
            places.clone().try_acquire_owned().ok().filter(|_| limit.try_take(started.elapsed()))
        else {
            incoming.refuse();
            continue;
        };
        let admit = admit.clone();
        runtime::spawn(async move {
            serve_guest(incoming, pass, &*admit).await;
            drop(place);
        });
    }
}

async fn serve_guest(
    incoming: Incoming,
    pass: [u8; 16],
    admit: &impl Fn(&JoinRequest) -> Result<PacketChannel, JoinRefusal>,
) {
    let shake_hands = async {
        let connection = incoming.await.ok()?;
        Some((handshake::answer(&connection, &pass, admit).await?, connection))
    };
    if let Ok(Some((channel, connection))) = timeout(handshake::TIMEOUT, shake_hands).await {
        channel.forward(&connection).await;
    }
}
