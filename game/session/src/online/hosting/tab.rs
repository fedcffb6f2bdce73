//! Hosts a table in a browser. The page's worker runs it, so that it keeps time while the tab is hidden.
//!
//! This has the same methods as a window's `Hosting`. A page can't listen on a port, so it has no direct links.

use std::convert::Infallible;
use std::net::SocketAddr;

use faracre_lockstep::protocol::Token;
use faracre_platform::Storage;
use faracre_platform::browser::page;
use faracre_rules::Rules;
use faracre_transport::{Link, RelayChoice, TableAddress};

use crate::online::reach::{LinkReach, PublicAddress, RelayStatus};

/// The worker reports its failures later, through [`Hosting::problem`].
pub type HostingError = Infallible;

pub struct Hosting(());

impl Hosting {
    /// The worker takes its relay from `config.json`.
    pub fn open(
        _: Option<SocketAddr>,
        rules: Rules,
        _: RelayChoice,
        _: &Storage,
    ) -> Result<Self, HostingError> {
        page::open_table(&rules.to_toml());
        Ok(Self(()))
    }

    pub fn reopen(
        address: &TableAddress,
        _: Option<SocketAddr>,
        _: RelayChoice,
        _: &Storage,
    ) -> Result<Option<Self>, HostingError> {
        page::reopen_table(&address.to_string());
        Ok(Some(Self(())))
    }

    pub(crate) fn update(&mut self) {}

    /// The worker knows the host's player by their connection, which doesn't pass through the relay.
    pub(crate) fn set_host_token(&self, _: Token) {}

    pub fn relay_status(&self) -> Option<RelayStatus> {
        let key = page::hosted_key().and_then(|key| key.parse().ok());
        Some(RelayStatus { key, is_reachable: page::is_at_relay() })
    }

    pub(crate) fn listen_address(&self) -> Option<SocketAddr> {
        None
    }

    pub(crate) fn own_address(&self) -> Option<TableAddress> {
        self.relay_status()?.key.map(TableAddress::Key)
    }

    pub(crate) fn close_table(&self) {
        page::stop_hosting(true);
    }

    pub fn problem(&self) -> Option<String> {
        page::hosting_problem().map(|key| t!(key))
    }

    pub fn serves_browsers(&self) -> bool {
        true
    }

    pub(crate) fn direct_links(&self) -> Vec<(LinkReach, Link)> {
        Vec::new()
    }

    pub fn tunnel_address(&self) -> Option<&PublicAddress> {
        None
    }

    pub fn start_tunnel(&mut self) {}
}

impl Drop for Hosting {
    fn drop(&mut self) {
        page::stop_hosting(false);
    }
}
