// TRANSITIONAL: the whole file.
use crate::*;
impl Client {
    pub fn standing(&self) -> &ConnectionState {
        self.state()
    }
    pub fn wire_name(&self) -> Option<&'static str> {
        self.transport_name()
    }
}
impl Origin {
    pub const USUAL_PORT: u16 = Self::DEFAULT_PORT;
}
#[cfg(not(target_family = "wasm"))]
impl native::udp::UdpServer {
    pub fn invite(&self, peer: faracre_lockstep::PeerId, lasts: std::time::Duration) -> Vec<u8> {
        self.issue_connect_token(peer, lasts)
    }
}
