//! The server inside a hosting window, and the ways that friends can reach it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use faracre_lockstep::TableConfig;
use faracre_rules::Rules;
use faracre_tables::{Config, Server, StartError, find_web_game};
use faracre_transport::{Code, Link, Origin};

use super::router::Mapping;
use super::tunnel::Tunnel;
use super::{Opener, Reach};
use crate::platform::Drawer;

pub struct Hosting {
    server: Server,
    drawer: Drawer,
    /// This computer's addresses that the server listens on, likeliest first.
    addresses: Vec<IpAddr>,
    mapping: Option<Mapping>,
    tunnel: Option<Tunnel>,
}

impl Hosting {
    /// With no address given, on the usual port, or on any if that is taken.
    pub fn start(listen: Option<SocketAddr>, drawer: &Drawer) -> Result<Self, String> {
        let data = || drawer.folder.join("tables");
        let start = |listen| {
            Server::start(&Config {
                listen,
                data: data(),
                max_speed: 1.0,
                web: find_web_game(),
                is_private: true,
            })
        };
        let everywhere = |port| start((Ipv4Addr::UNSPECIFIED, port).into());
        let server = match listen.map_or_else(|| everywhere(Origin::USUAL_PORT), start) {
            Err(StartError::Listen { .. }) if listen.is_none() => everywhere(0),
            started => started,
        };
        let server = server.map_err(|cause| cause.to_string())?;
        let addresses = if server.address().ip().is_unspecified() {
            own_addresses()
        } else {
            vec![server.address().ip()]
        };
        Ok(Self { server, drawer: drawer.clone(), addresses, mapping: None, tunnel: None })
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    pub fn open(&self, rules: Rules) -> Result<Code, String> {
        self.server.open(TableConfig::new(rules, 4, 1.0)).map_err(|cause| cause.to_string())
    }

    pub fn close(&self, code: Code) {
        self.server.close(code);
    }

    pub fn trouble(&self) -> Option<String> {
        self.server.trouble()
    }

    pub fn serves_browsers(&self) -> bool {
        self.server.serves_web_game()
    }

    fn own_address(&self) -> SocketAddr {
        let bound = self.server.address();
        if bound.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, bound.port()).into() } else { bound }
    }

    pub fn own_link(&self, code: Code) -> Link {
        Link { origin: Origin::plain(self.own_address()), code }
    }

    /// The widest reach first.
    pub fn links(&self, code: Code) -> Vec<(Reach, Link)> {
        let opened =
            [self.tunnel_state(), self.port_state()].into_iter().filter_map(|opener| opener?.get()?.ok());
        let direct = self
            .addresses
            .iter()
            .map(|&address| Origin::plain((address, self.server.address().port()).into()));
        opened.chain(direct).take(3).map(|origin| (Reach::of(&origin), Link { origin, code })).collect()
    }

    pub fn port_state(&self) -> Option<&Opener> {
        self.mapping.as_ref().map(|mapping| &mapping.outcome)
    }

    pub fn tunnel_state(&self) -> Option<&Opener> {
        self.tunnel.as_ref().map(|tunnel| &tunnel.outcome)
    }

    pub fn open_port(&mut self) {
        if may_try(self.port_state()) {
            self.mapping = Some(Mapping::request(self.addresses.clone(), self.server.address().port()));
        }
    }

    pub fn start_tunnel(&mut self) {
        if may_try(self.tunnel_state()) {
            self.tunnel = Some(Tunnel::start(&Origin::plain(self.own_address()), &self.drawer));
        }
    }
}

/// Not while an attempt is under way, or has worked.
fn may_try(opener: Option<&Opener>) -> bool {
    opener.is_none_or(|opener| opener.get().is_some_and(|outcome| outcome.is_err()))
}

/// Home networks are mostly 192.168; 172.16 is mostly a container's bridge.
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
