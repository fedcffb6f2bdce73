//! From where a link works.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, OnceLock};

use faracre_transport::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    ThisNetwork,
    Internet,
}

impl Reach {
    pub fn of(origin: &Origin) -> Self {
        let is_shared =
            |address: Ipv4Addr| address.to_bits() >> 22 == Ipv4Addr::new(100, 64, 0, 0).to_bits() >> 22;
        match origin.host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) if address.is_loopback() => Self::ThisComputer,
            Ok(IpAddr::V4(address))
                if address.is_private() || address.is_link_local() || is_shared(address) =>
            {
                Self::ThisNetwork
            }
            Ok(IpAddr::V6(address)) if address.is_unique_local() || address.is_unicast_link_local() => {
                Self::ThisNetwork
            }
            Err(_) if origin.host == "localhost" => Self::ThisComputer,
            Err(_) if !origin.host.contains('.') || origin.host.ends_with(".local") => Self::ThisNetwork,
            _ => Self::Internet,
        }
    }
}

/// The outcome of opening a way in from the internet, once there is one: an address, or why not.
pub type Opener = Arc<OnceLock<Result<Origin, Setback>>>;

/// Put into words when it is shown, in the language of that moment.
#[derive(Clone)]
pub struct Setback {
    pub key: &'static str,
    pub detail: String,
}

#[cfg(not(target_family = "wasm"))]
impl From<&'static str> for Setback {
    fn from(key: &'static str) -> Self {
        Self { key, detail: String::new() }
    }
}
