//! Says from where a link works, and whether the server has an address on the internet.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use faracre_transport::{Origin, TableKey, is_private_address};

/// Says from how far away a link can be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkReach {
    ThisComputer,
    ThisNetwork,
    Internet,
}

impl LinkReach {
    pub fn of_origin(origin: &Origin) -> Self {
        match origin.host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) if address.is_loopback() => Self::ThisComputer,
            Ok(address) if is_private_address(address) => Self::ThisNetwork,
            Err(_) if origin.host == "localhost" => Self::ThisComputer,
            Err(_) if !origin.host.contains('.') || origin.host.ends_with(".local") => Self::ThisNetwork,
            _ => Self::Internet,
        }
    }
}

/// Says how a table that a player hosts stands with its relay.
pub struct RelayStatus {
    /// There is no key until a relay has answered.
    pub key: Option<TableKey>,
    pub is_reachable: bool,
}

/// Holds the outcome of opening a tunnel to the internet. The thread that opens it sets the outcome.
#[derive(Clone, Default)]
pub struct PublicAddress(Arc<Mutex<Option<Result<Origin, AddressProblem>>>>);

impl PublicAddress {
    /// Returns the address or the reason that there is none, or `None` while it is still being opened.
    pub fn outcome(&self) -> Option<Result<Origin, AddressProblem>> {
        self.0.lock().ok()?.clone()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn set_outcome(&self, outcome: Result<Origin, AddressProblem>) {
        if let Ok(mut state) = self.0.lock() {
            *state = Some(outcome);
        }
    }
}

/// Says why there is no public address. It holds a text key, so that it is shown in whichever language is current.
#[derive(Clone)]
pub struct AddressProblem {
    pub key: &'static str,
    pub detail: String,
}

#[cfg(not(target_family = "wasm"))]
impl From<&'static str> for AddressProblem {
    fn from(key: &'static str) -> Self {
        Self { key, detail: String::new() }
    }
}
