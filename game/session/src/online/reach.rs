//! From where a link works.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use faracre_transport::{Origin, is_private_address};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    ThisNetwork,
    Internet,
}

impl Reach {
    pub fn of(origin: &Origin) -> Self {
        match origin.host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) if address.is_loopback() => Self::ThisComputer,
            Ok(address) if is_private_address(address) => Self::ThisNetwork,
            Err(_) if origin.host == "localhost" => Self::ThisComputer,
            Err(_) if !origin.host.contains('.') || origin.host.ends_with(".local") => Self::ThisNetwork,
            _ => Self::Internet,
        }
    }
}

/// How a way in from the internet stands, as told by the thread that looks after it.
#[derive(Clone, Default)]
pub struct PublicAddress(Arc<Mutex<Option<Result<Origin, AddressProblem>>>>);

impl PublicAddress {
    /// Its address, or why there is none. There is neither while it is being opened.
    pub fn get(&self) -> Option<Result<Origin, AddressProblem>> {
        self.0.lock().ok()?.clone()
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn set(&self, outcome: Result<Origin, AddressProblem>) {
        if let Ok(mut state) = self.0.lock() {
            *state = Some(outcome);
        }
    }
}

/// Put into words when it is shown, in the language of that moment.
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
