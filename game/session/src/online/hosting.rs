//! Runs the server inside a hosting player's game, and finds the links by which friends can reach it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use faracre_lockstep::TableConfig;
use faracre_platform::Storage;
use faracre_rules::Rules;
use faracre_tables::{StartError, TableServer, TableServerConfig, find_web_game};
use faracre_transport::{Code, Link, Origin};

use super::cloudflare::CloudflareTunnel;
use super::port_mapping::PortMapping;
use super::reach::{PublicAddress, Reach};

#[derive(Debug, thiserror::Error)]
pub enum HostingError {
    #[error(transparent)]
    Start(#[from] StartError),
    #[error(transparent)]
    Open(#[from] faracre_tables::OpenError),
}

pub struct Hosting {
    server: TableServer,
    storage: Storage,
    /// Lists this computer's addresses that the server listens on, with the likeliest first.
    addresses: Vec<IpAddr>,
    mapping: Option<PortMapping>,
    tunnel: Option<CloudflareTunnel>,
}

impl Hosting {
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
            own_addresses()
        } else {
            vec![server.address().ip()]
        };
        Ok(Self { server, storage: storage.clone(), addresses, mapping: None, tunnel: None })
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    pub fn open(&self, rules: Rules) -> Result<Code, HostingError> {
        let people = rules.seats.get();
        self.server.open(TableConfig::new(rules, people, 1.0)).map_err(HostingError::from)
    }

    pub fn close(&self, code: Code) {
        self.server.close(code);
    }

    /// Says why the server can't save its tables, if it can't.
    pub fn error(&self) -> Option<String> {
        self.server.journal_error()
    }

    pub fn serves_browsers(&self) -> bool {
        self.server.serves_web_game()
    }

    fn own_address(&self) -> SocketAddr {
        let bound = self.server.address();
        if bound.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, bound.port()).into() } else { bound }
    }

    /// Returns the link by which the hosting player joins their own table.
    pub fn own_link(&self, code: Code) -> Link {
        Link { origin: Origin::plain(self.own_address()), code }
    }

    /// Returns up to three links to a table, with the one that reaches furthest first.
    pub fn links(&self, code: Code) -> Vec<(Reach, Link)> {
        let opened = [self.tunnel_state(), self.port_state()]
            .into_iter()
            .filter_map(|public_address| public_address?.get()?.ok());
        let direct = self
            .addresses
            .iter()
            .map(|&address| Origin::plain((address, self.server.address().port()).into()));
        opened.chain(direct).take(3).map(|origin| (Reach::of(&origin), Link { origin, code })).collect()
    }

    pub fn port_state(&self) -> Option<&PublicAddress> {
        self.mapping.as_ref().map(|mapping| &mapping.outcome)
    }

    pub fn tunnel_state(&self) -> Option<&PublicAddress> {
        self.tunnel.as_ref().map(|tunnel| &tunnel.outcome)
    }

    /// Asks the router to forward the server's port.
    pub fn open_port(&mut self) {
        if can_attempt(self.port_state()) {
            self.mapping = Some(PortMapping::request(self.addresses.clone(), self.server.address().port()));
        }
    }

    pub fn start_tunnel(&mut self) {
        if can_attempt(self.tunnel_state()) {
            self.tunnel = Some(CloudflareTunnel::start(&Origin::plain(self.own_address()), &self.storage));
        }
    }
}

/// Returns `false` while an attempt is under way, or after one has worked.
fn can_attempt(public_address: Option<&PublicAddress>) -> bool {
    public_address.is_none_or(|public_address| public_address.get().is_some_and(|outcome| outcome.is_err()))
}

/// Returns this computer's two likeliest addresses. Home networks mostly use 192.168, and 172.16 is mostly a
/// container's bridge.
fn own_addresses() -> Vec<IpAddr> {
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
