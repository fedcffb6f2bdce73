//! Who is signed in on this device, and where. The file holds tokens and never a password.

use faracre_lockstep::protocol::Token;
use faracre_rules::Settler;
use faracre_transport::Origin;
use faracre_transport::community::Credentials;
use serde::{Deserialize, Serialize};

use super::plain;
use crate::platform::Drawer;

/// The drawer writes every file so that only its user can read it.
const FILE: &str = "profiles.json";
const LONGEST_FILE: usize = 64 << 10;
/// On all servers together.
const MOST: usize = 64;

#[derive(Clone, Serialize, Deserialize)]
pub struct Profile {
    server: String,
    pub name: String,
    pub token: Token,
    /// Whether this device plays on that server under it.
    pub is_chosen: bool,
}

impl Profile {
    /// The one that was added longest ago gives way.
    pub const MOST_A_SERVER: usize = 4;

    pub fn new(origin: &Origin, name: &str, token: Token) -> Self {
        Self { server: origin.to_string(), name: plain(name, Settler::LONGEST_NAME), token, is_chosen: true }
    }

    pub fn credentials(&self, is_program: bool) -> Credentials {
        Credentials { sign_in: self.token, is_program }
    }
}

/// A file that makes no sense costs only signing in again.
fn all(drawer: &Drawer) -> Vec<Profile> {
    let bytes = drawer.read(FILE, LONGEST_FILE).ok().flatten();
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

pub fn at(drawer: &Drawer, origin: &Origin) -> Vec<Profile> {
    let server = origin.to_string();
    all(drawer).into_iter().filter(|profile| profile.server == server).take(Profile::MOST_A_SERVER).collect()
}

/// A token goes only to the server that gave it.
pub fn credentials(drawer: &Drawer, origin: &Origin, is_program: bool) -> Option<Credentials> {
    at(drawer, origin).iter().find(|profile| profile.is_chosen).map(|profile| profile.credentials(is_program))
}

pub fn add(profiles: &mut Vec<Profile>, profile: Profile) {
    profiles.retain(|other| other.name != profile.name);
    profiles.iter_mut().for_each(|other| other.is_chosen = false);
    profiles.insert(0, profile);
    profiles.truncate(Profile::MOST_A_SERVER);
}

/// Replaces one server's profiles.
pub fn keep(drawer: &Drawer, origin: &Origin, mut profiles: Vec<Profile>) -> Result<(), String> {
    let server = origin.to_string();
    profiles.extend(all(drawer).into_iter().filter(|profile| profile.server != server));
    profiles.truncate(MOST);
    drawer.write(FILE, &serde_json::to_vec(&profiles).expect("a profile is plain data"))
}
