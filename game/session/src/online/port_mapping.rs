//! Asks the home router, by UPnP, to forward the server's port, and removes the forwarding afterwards.

use std::net::{IpAddr, SocketAddr};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use faracre_transport::Origin;
use igd_next::{Gateway, PortMappingProtocol, SearchOptions, search_gateway};

use super::reach::{AddressProblem, LinkReach, PublicAddress};

const FORWARDED_PROTOCOLS: [PortMappingProtocol; 2] = [PortMappingProtocol::TCP, PortMappingProtocol::UDP];
/// If the game is killed, the router closes the port by itself after this long.
const LEASE_SECONDS: u32 = 12 * 60 * 60;

pub struct PortMapping {
    pub outcome: PublicAddress,
    /// Dropping the sender tells the thread to close the port, and the receiver learns when it has.
    channels: Mutex<Option<(Sender<()>, Receiver<()>)>>,
}

impl PortMapping {
    pub fn request_from_router(addresses: Vec<IpAddr>, port: u16) -> Self {
        let outcome = PublicAddress::default();
        let ((stop, stopped), (closed, has_closed), shared_outcome) =
            (channel::<()>(), channel::<()>(), outcome.clone());
        std::thread::spawn(move || {
            let gateway = find_router();
            shared_outcome.set_outcome(
                gateway
                    .as_ref()
                    .map_err(AddressProblem::clone)
                    .and_then(|gateway| forward_port(gateway, &addresses, port)),
            );
            if let (Ok(gateway), Err(_)) = (gateway, stopped.recv()) {
                FORWARDED_PROTOCOLS
                    .into_iter()
                    .for_each(|protocol| drop(gateway.remove_port(protocol, port)));
            }
            drop(closed);
        });
        Self { outcome, channels: Mutex::new(Some((stop, has_closed))) }
    }
}

impl Drop for PortMapping {
    fn drop(&mut self) {
        if let Some((stop, has_closed)) = self.channels.get_mut().ok().and_then(Option::take) {
            drop(stop);
            let timeout =
                if self.outcome.outcome().is_some() { Duration::from_secs(2) } else { Duration::ZERO };
            has_closed.recv_timeout(timeout).ok();
        }
    }
}

/// `FARACRE_ROUTER` names the address to ask, for a network whose broadcasts don't reach the router.
fn find_router() -> Result<Gateway, AddressProblem> {
    let mut options = SearchOptions::default();
    options.timeout = Some(Duration::from_secs(5));
    if let Ok(address) = std::env::var("FARACRE_ROUTER") {
        options.broadcast_address =
            address.parse().map_err(|_| AddressProblem::from("router-bad-address"))?;
        options.allowed_gateway_ips = vec![options.broadcast_address.ip()];
    }
    search_gateway(options).map_err(|_| AddressProblem::from("router-not-found"))
}

fn forward_port(gateway: &Gateway, addresses: &[IpAddr], port: u16) -> Result<Origin, AddressProblem> {
    let refused = |cause: &dyn ToString| AddressProblem {
        key: "router-refused",
        detail: cause.to_string().replace(char::is_control, " "),
    };
    let external = Origin::plain((gateway.get_external_ip().map_err(|cause| refused(&cause))?, port).into());
    if LinkReach::of_origin(&external) != LinkReach::Internet {
        return Err(AddressProblem::from("router-behind-another"));
    }
    // Of this computer's addresses, the one on the router's network shares the longest prefix with the router's.
    let shared_prefix_bits = |address: &&IpAddr| match (address, gateway.addr.ip()) {
        (IpAddr::V4(ours), IpAddr::V4(routers)) => (ours.to_bits() ^ routers.to_bits()).leading_zeros(),
        _ => 0,
    };
    let internal = SocketAddr::new(
        *addresses
            .iter()
            .max_by_key(shared_prefix_bits)
            .ok_or_else(|| AddressProblem::from("router-not-found"))?,
        port,
    );
    for protocol in FORWARDED_PROTOCOLS {
        gateway
            .add_port(protocol, port, internal, LEASE_SECONDS, "Far Acre")
            .map_err(|cause| refused(&cause))?;
    }
    Ok(external)
}
