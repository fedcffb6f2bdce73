//! Replaces hosting in a browser, where nobody can host. A page can't listen on a port, and a hidden tab would stop
//! everybody's game.

use std::net::SocketAddr;

use faracre_platform::Storage;
use faracre_rules::Rules;
use faracre_transport::{Code, Link};

use super::reach::{PublicAddress, Reach};

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("page-cannot-host"))]
pub struct HostingError;

pub enum Hosting {}

#[rustfmt::skip]
impl Hosting {
    pub fn start(_: Option<SocketAddr>, _: &Storage) -> Result<Self, HostingError> { Err(HostingError) }
    pub fn address(&self) -> SocketAddr { match *self {} }
    pub fn open(&self, _: Rules) -> Result<Code, HostingError> { match *self {} }
    pub fn close(&self, _: Code) { match *self {} }
    pub fn error(&self) -> Option<String> { match *self {} }
    pub fn serves_browsers(&self) -> bool { match *self {} }
    pub fn own_link(&self, _: Code) -> Link { match *self {} }
    pub fn links(&self, _: Code) -> Vec<(Reach, Link)> { match *self {} }
    pub fn port_state(&self) -> Option<&PublicAddress> { match *self {} }
    pub fn tunnel_state(&self) -> Option<&PublicAddress> { match *self {} }
    pub fn open_port(&mut self) { match *self {} }
    pub fn start_tunnel(&mut self) { match *self {} }
}
