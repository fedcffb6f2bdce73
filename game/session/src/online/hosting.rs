//! Runs the server inside a hosting player's game, and finds the links by which friends can reach it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use faracre_lockstep::TableConfig;
use faracre_platform::Storage;
use faracre_rules::Rules;
use faracre_tables::{StartError, TableServer, TableServerConfig, find_web_game};
use faracre_transport::{Code, Link, Origin};

use super::cloudflare::CloudflareTunnel;
use super::port_mapping::PortMapping;
use super::reach::{LinkReach, PublicAddress};

#[derive(Debug, thiserror::Error)]
pub enum HostingError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Open(#[from] faracre_tables::OpenError),
}

pub struct EmbeddedServer {
    server: TableServer,
    storage: Storage,
    /// Lists this computer's addresses that the server listens on, with the likeliest first.
    addresses: Vec<IpAddr>,
    mapping: Option<PortMapping>,
    tunnel: Option<CloudflareTunnel>,
}

impl EmbeddedServer {
    /// Starts the server. With no address given, it listens on the usual port, or on any free one if that is taken.
    pub fn start(listen: Option<SocketAddr>, storage: &Storage) -> Result<Self, HostingError> {
        let data = || storage.folder.join("tables");
        let start = |listen| {
            TableServer::start(&TableServerConfig {
                listen,
                data: data(),
                max_speed: 1.0,
                web: find_web_game(),
                is_private: true,
            })
        };
        let start_on_all_interfaces = |port| start((Ipv4Addr::UNSPECIFIED, port).into());
        let server = match listen.map_or_else(|| start_on_all_interfaces(Origin::DEFAULT_PORT), start) {
            Err(StartError::Listen { .. }) if listen.is_none() => start_on_all_interfaces(0),
            started => started,
        };
        let server = server?;
        let addresses = if server.address().ip().is_unspecified() {
            local_ip_addresses()
        } else {
            vec![server.address().ip()]
        };
        Ok(Self { server, storage: storage.clone(), addresses, mapping: None, tunnel: None })
    }

    pub fn listen_address(&self) -> SocketAddr {
        self.server.address()
    }

    pub fn open_table(&self, rules: Rules) -> Result<Code, HostingError> {
        let people = rules.seats.get();
        self.server.open(TableConfig::new(rules, people, 1.0)).map_err(HostingError::from)
    }

    pub fn close_table(&self, code: Code) {
        self.server.close(code);
    }

    /// Says why the server can't save its tables, if it can't.
    pub fn storage_error(&self) -> Option<String> {
        self.server.journal_error()
    }

    pub fn serves_browsers(&self) -> bool {
        self.server.serves_web_game()
    }

    fn address_for_own_player(&self) -> SocketAddr {
        let bound = self.server.address();
        if bound.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, bound.port()).into() } else { bound }
    }

    /// Returns the link by which the hosting player joins their own table.
    pub fn link_for_own_player(&self, code: Code) -> Link {
        Link { origin: Origin::plain(self.address_for_own_player()), code }
    }

    /// Returns up to three links to a table, with the one that reaches furthest first.
    pub fn invitation_links(&self, code: Code) -> Vec<(LinkReach, Link)> {
        let opened = [self.tunnel_address(), self.forwarded_port_address()]
            .into_iter()
            .filter_map(|public_address| public_address?.outcome()?.ok());
        let direct = self
            .addresses
            .iter()
            .map(|&address| Origin::plain((address, self.server.address().port()).into()));
        opened
            .chain(direct)
            .take(3)
            .map(|origin| (LinkReach::of_origin(&origin), Link { origin, code }))
            .collect()
    }

    pub fn forwarded_port_address(&self) -> Option<&PublicAddress> {
        self.mapping.as_ref().map(|mapping| &mapping.outcome)
    }

    pub fn tunnel_address(&self) -> Option<&PublicAddress> {
        self.tunnel.as_ref().map(|tunnel| &tunnel.outcome)
    }

    /// Asks the router to forward the server's port.
    pub fn request_port_forwarding(&mut self) {
        if is_untried_or_failed(self.forwarded_port_address()) {
            self.mapping =
                Some(PortMapping::request_from_router(self.addresses.clone(), self.server.address().port()));
        }
    }

    pub fn start_cloudflare_tunnel(&mut self) {
        if is_untried_or_failed(self.tunnel_address()) {
            self.tunnel =
                Some(CloudflareTunnel::start(&Origin::plain(self.address_for_own_player()), &self.storage));
        }
    }
}

/// Returns `false` while an attempt is under way, or after one has worked.
fn is_untried_or_failed(public_address: Option<&PublicAddress>) -> bool {
    public_address
        .is_none_or(|public_address| public_address.outcome().is_some_and(|outcome| outcome.is_err()))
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
