//! Stores which accounts are signed in on this device, and on which servers. The file holds tokens and never a
//! password.

use faracre_core::text::{Language, to_printable_line};
use faracre_lockstep::protocol::Token;
use faracre_platform::{IS_BROWSER, Storage};
use faracre_rules::Settler;
use faracre_transport::Origin;
use faracre_transport::community::Credentials;
use serde::{Deserialize, Serialize};

use super::guest_tokens;

/// [`Storage`] writes every file so that only its user can read it.
const PROFILES_FILE: &str = "profiles.json";
const MAX_FILE_BYTES: usize = 64 << 10;
/// This limit counts the profiles of all servers together.
const MAX_PROFILES: usize = 64;

#[derive(Clone, Serialize, Deserialize)]
pub struct Profile {
    server: String,
    pub name: String,
    pub token: Token,
    /// Is true for the profile that this device plays under on its server.
    pub is_chosen: bool,
}

impl Profile {
    /// Beyond this many, the profile that was added longest ago is dropped.
    pub const MAX_PER_SERVER: usize = 4;

    pub fn new(origin: &Origin, name: &str, token: Token) -> Self {
        Self {
            server: origin.to_string(),
            name: to_printable_line(name, Settler::MAX_NAME_CHARS),
            token,
            is_chosen: true,
        }
    }
}

/// Reads every profile. An unreadable file counts as empty, since the player only has to sign in again.
fn load_all(storage: &Storage) -> Vec<Profile> {
    let bytes = storage.read(PROFILES_FILE, MAX_FILE_BYTES).ok().flatten();
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// Reads one server's profiles.
pub fn load_for_server(storage: &Storage, origin: &Origin) -> Vec<Profile> {
    let server = origin.to_string();
    load_all(storage)
        .into_iter()
        .filter(|profile| profile.server == server)
        .take(Profile::MAX_PER_SERVER)
        .collect()
}

/// Returns who this device plays as on a server: its chosen profile, or else its guest. A token goes only to the server
/// that it is for.
pub fn credentials(storage: &Storage, origin: &Origin, is_program: bool) -> Credentials {
    let chosen = load_for_server(storage, origin).into_iter().find(|profile| profile.is_chosen);
    Credentials {
        sign_in: chosen.map(|profile| profile.token),
        guest: (!IS_BROWSER).then(|| guest_tokens::find_or_create(storage, origin)),
        language: Some(Language::current().language_tag()),
        is_program,
    }
}

/// Puts a profile first in the list, as the only chosen one.
pub fn add_as_chosen(profiles: &mut Vec<Profile>, profile: Profile) {
    profiles.retain(|other| other.name != profile.name);
    profiles.iter_mut().for_each(|other| other.is_chosen = false);
    profiles.insert(0, profile);
    profiles.truncate(Profile::MAX_PER_SERVER);
}

/// Replaces one server's profiles.
pub fn save_for_server(
    storage: &Storage,
    origin: &Origin,
    mut profiles: Vec<Profile>,
) -> std::io::Result<()> {
    let server = origin.to_string();
    profiles.extend(load_all(storage).into_iter().filter(|profile| profile.server != server));
    profiles.truncate(MAX_PROFILES);
    storage.write(PROFILES_FILE, &serde_json::to_vec(&profiles).expect("a profile is plain data"))
}
