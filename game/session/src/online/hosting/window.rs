//! Hosts a table in a window. It runs the server in this process, and lets friends in through a relay or directly.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use faracre_lockstep::TableConfig;
use faracre_lockstep::protocol::Token;
use faracre_p2p::{Gateway, GatewayStatus, HostIdentity, PacketChannel};
use faracre_platform::Storage;
use faracre_rules::Rules;
use faracre_tables::{InProcessGuest, StartError, TableServer, TableServerConfig, find_web_game};
use faracre_transport::{Code, Link, Origin, RelayChoice, TableAddress};

use crate::online::cloudflare::CloudflareTunnel;
use crate::online::reach::{LinkReach, PublicAddress, RelayStatus};

const MAX_IDENTITY_BYTES: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub enum HostingError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Open(#[from] faracre_tables::OpenError),
}

pub struct Hosting {
    server: TableServer,
    code: Code,
    storage: Storage,
    /// Lists this computer's addresses that the server listens on, with the likeliest first.
    addresses: Vec<IpAddr>,
    /// There is no gateway if the relay is switched off.
    gateway: Option<Gateway>,
    /// Holds the outcome of storing the table's key, once there is one.
    key_stored: Option<Result<(), String>>,
    tunnel: Option<CloudflareTunnel>,
}

impl Hosting {
    /// With no address given, the server listens on the usual port, or on any free one if that is taken.
    pub fn open(
        listen: Option<SocketAddr>,
        rules: Rules,
        relay: RelayChoice,
        storage: &Storage,
    ) -> Result<Self, HostingError> {
        let (server, people) = (start_server(listen, storage)?, rules.seats.get());
        let code = server.open(TableConfig::new(rules, people, 1.0))?;
        Ok(Self::new(server, code, relay, storage))
    }

    /// Hosts again the table that this machine's player knew by this address, if it was hosted in a window.
    pub fn reopen(
        address: &TableAddress,
        listen: Option<SocketAddr>,
        relay: RelayChoice,
        storage: &Storage,
    ) -> Result<Option<Self>, HostingError> {
        let Some(link) = address.server_link() else { return Ok(None) };
        Ok(Some(Self::new(start_server(listen, storage)?, link.code, relay, storage)))
    }

    fn new(server: TableServer, code: Code, relay: RelayChoice, storage: &Storage) -> Self {
        let bound = server.address().ip();
        let addresses = if bound.is_unspecified() { local_ip_addresses() } else { vec![bound] };
        let gateway = (relay != RelayChoice::Off).then(|| {
            let stored = storage.read(&identity_file(code), MAX_IDENTITY_BYTES).ok().flatten();
            let identity = stored.and_then(|bytes| serde_json::from_slice(&bytes).ok());
            let tables = server.tables().clone();
            Gateway::start(identity.unwrap_or_else(HostIdentity::random), relay, move |request| {
                let (guest, (ours, theirs)) =
                    (InProcessGuest::connect(&tables, code, request)?, PacketChannel::pair());
                faracre_p2p::spawn(guest.forward_packets(ours.sender, ours.receiver));
                Ok(theirs)
            })
        });
        Self { server, code, storage: storage.clone(), addresses, gateway, key_stored: None, tunnel: None }
    }

    /// Stores the table's key once it is known, and holds the game while the relay is lost. Call it each frame.
    pub(crate) fn update(&mut self) {
        let Some(GatewayStatus { identity, key: Some(_), is_at_relay }) =
            self.gateway.as_ref().map(Gateway::status)
        else {
            return;
        };
        self.key_stored.get_or_insert_with(|| {
            let bytes = serde_json::to_vec(&identity).expect("an identity is plain data");
            self.storage.write(&identity_file(self.code), &bytes).map_err(|cause| cause.to_string())
        });
        if !is_at_relay {
            self.server.tables().pause_for_silent_players(self.code);
        }
    }

    pub(crate) fn set_host_token(&self, token: Token) {
        self.server.tables().with_room(self.code, |room| room.set_host_token(token));
    }

    pub fn relay_status(&self) -> Option<RelayStatus> {
        let GatewayStatus { key, is_at_relay, .. } = self.gateway.as_ref()?.status();
        Some(RelayStatus { key, is_reachable: is_at_relay })
    }

    pub(crate) fn listen_address(&self) -> Option<SocketAddr> {
        Some(self.server.address())
    }

    /// Returns the address by which the hosting player joins their own table.
    pub(crate) fn own_address(&self) -> Option<TableAddress> {
        Some(TableAddress::Server(Link { origin: self.own_origin(), code: self.code }))
    }

    fn own_origin(&self) -> Origin {
        let bound = self.server.address();
        Origin::plain(if bound.ip().is_unspecified() {
            (Ipv4Addr::LOCALHOST, bound.port()).into()
        } else {
            bound
        })
    }

    /// Closes the table for good, and deletes its files.
    pub(crate) fn close_table(&self) {
        self.server.close(self.code);
        drop(self.storage.remove(&identity_file(self.code)));
    }

    /// Says why the table can't be saved, if it can't.
    pub fn problem(&self) -> Option<String> {
        self.server.journal_error().or_else(|| self.key_stored.clone()?.err())
    }

    pub fn serves_browsers(&self) -> bool {
        self.server.serves_web_game()
    }

    /// Returns the links that need no relay, with the one that reaches furthest first.
    pub(crate) fn direct_links(&self) -> Vec<(LinkReach, Link)> {
        let tunnel = self.tunnel_address().and_then(|address| address.outcome()?.ok());
        let local = self
            .addresses
            .iter()
            .map(|&address| Origin::plain((address, self.server.address().port()).into()));
        let link = |origin: Origin| (LinkReach::of_origin(&origin), Link { origin, code: self.code });
        tunnel.into_iter().chain(local).map(link).collect()
    }

    pub fn tunnel_address(&self) -> Option<&PublicAddress> {
        self.tunnel.as_ref().map(|tunnel| &tunnel.outcome)
    }

    /// Does nothing while a tunnel is starting or running.
    pub fn start_tunnel(&mut self) {
        if self.tunnel_address().is_none_or(|address| matches!(address.outcome(), Some(Err(_)))) {
            self.tunnel = Some(CloudflareTunnel::start(&self.own_origin(), &self.storage));
        }
    }
}

fn identity_file(code: Code) -> String {
    format!("tables/{code}.key")
}

fn start_server(listen: Option<SocketAddr>, storage: &Storage) -> Result<TableServer, StartError> {
    let start = |listen| {
        let data = storage.folder.join("tables");
        TableServer::start(&TableServerConfig {
            listen,
            data,
            max_speed: 1.0,
            web: find_web_game(),
            is_private: true,
        })
    };
    let start_on_all_interfaces = |port| start((Ipv4Addr::UNSPECIFIED, port).into());
    match listen.map_or_else(|| start_on_all_interfaces(Origin::DEFAULT_PORT), start) {
        Err(StartError::Listen { .. }) if listen.is_none() => start_on_all_interfaces(0),
        started => started,
    }
}

/// Returns this computer's two likeliest addresses. Home networks mostly use 192.168, and 172.16 is mostly a
/// container's bridge.
fn local_ip_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses: Vec<_> = interfaces
        .iter()
        .map(|interface| interface.ip())
        .filter(|address| address.is_ipv4() && !address.is_loopback())
        .collect();
    addresses.sort_by_key(|address| {
        (!address.to_string().starts_with("192.168."), address.to_string().starts_with("172."))
    });
    addresses.truncate(2);
    if addresses.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { addresses }
}
