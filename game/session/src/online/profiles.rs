//! Who is signed in on this device, and where. The file holds tokens and never a password.

use faracre_core::text::sanitize;
use faracre_lockstep::protocol::Token;
use faracre_platform::Storage;
use faracre_rules::Settler;
use faracre_transport::Origin;
use faracre_transport::community::Credentials;
use serde::{Deserialize, Serialize};

/// The drawer writes every file so that only its user can read it.
const FILE: &str = "profiles.json";
const MAX_FILE_BYTES: usize = 64 << 10;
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
    pub const MAX_PER_SERVER: usize = 4;

    pub fn new(origin: &Origin, name: &str, token: Token) -> Self {
        Self {
            server: origin.to_string(),
            name: sanitize(name, Settler::MAX_NAME_CHARS),
            token,
            is_chosen: true,
        }
    }

    pub fn credentials(&self, is_program: bool) -> Credentials {
        Credentials { sign_in: self.token, is_program }
    }
}

/// A file that makes no sense costs only signing in again.
fn all(storage: &Storage) -> Vec<Profile> {
    let bytes = storage.read(FILE, MAX_FILE_BYTES).ok().flatten();
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

pub fn at(storage: &Storage, origin: &Origin) -> Vec<Profile> {
    let server = origin.to_string();
    all(storage)
        .into_iter()
        .filter(|profile| profile.server == server)
        .take(Profile::MAX_PER_SERVER)
        .collect()
}

/// A token goes only to the server that gave it.
pub fn credentials(storage: &Storage, origin: &Origin, is_program: bool) -> Option<Credentials> {
    at(storage, origin)
        .iter()
        .find(|profile| profile.is_chosen)
        .map(|profile| profile.credentials(is_program))
}

pub fn add(profiles: &mut Vec<Profile>, profile: Profile) {
    profiles.retain(|other| other.name != profile.name);
    profiles.iter_mut().for_each(|other| other.is_chosen = false);
    profiles.insert(0, profile);
    profiles.truncate(Profile::MAX_PER_SERVER);
}

/// Replaces one server's profiles.
pub fn keep(storage: &Storage, origin: &Origin, mut profiles: Vec<Profile>) -> std::io::Result<()> {
    let server = origin.to_string();
    profiles.extend(all(storage).into_iter().filter(|profile| profile.server != server));
    profiles.truncate(MOST);
    storage.write(FILE, &serde_json::to_vec(&profiles).expect("a profile is plain data"))
}
