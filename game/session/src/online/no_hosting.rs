//! Replaces hosting in a browser, where nobody can host. A page can't listen on a port, and a hidden tab would stop
//! everybody's game.

use std::net::SocketAddr;

use faracre_platform::Storage;
use faracre_rules::Rules;
use faracre_transport::{Code, Link};

use super::reach::{LinkReach, PublicAddress};

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("page-cannot-host"))]
pub struct HostingError;

pub enum EmbeddedServer {}

#[rustfmt::skip]
impl EmbeddedServer {
    pub fn start(_: Option<SocketAddr>, _: &Storage) -> Result<Self, HostingError> { Err(HostingError) }
    pub fn listen_address(&self) -> SocketAddr { match *self {} }
    pub fn open_table(&self, _: Rules) -> Result<Code, HostingError> { match *self {} }
    pub fn close_table(&self, _: Code) { match *self {} }
    pub fn storage_error(&self) -> Option<String> { match *self {} }
    pub fn serves_browsers(&self) -> bool { match *self {} }
    pub fn link_for_own_player(&self, _: Code) -> Link { match *self {} }
    pub fn invitation_links(&self, _: Code) -> Vec<(LinkReach, Link)> { match *self {} }
    pub fn forwarded_port_address(&self) -> Option<&PublicAddress> { match *self {} }
    pub fn tunnel_address(&self) -> Option<&PublicAddress> { match *self {} }
    pub fn request_port_forwarding(&mut self) { match *self {} }
    pub fn start_cloudflare_tunnel(&mut self) { match *self {} }
}
