//! Keeps the token by which each community server knows this device's guest. No two servers get the same one.

use faracre_lockstep::protocol::Token;
use faracre_platform::Storage;
use faracre_transport::{Origin, random_bytes};

const GUEST_TOKENS_FILE: &str = "guests.json";
const MAX_FILE_BYTES: usize = 256 << 10;
/// Beyond this many servers, the one that was first met longest ago is forgotten.
const MAX_SERVERS: usize = 256;

fn load_all(storage: &Storage) -> Vec<(String, Token)> {
    let bytes = storage.read(GUEST_TOKENS_FILE, MAX_FILE_BYTES).ok().flatten();
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

pub fn find_or_create(storage: &Storage, origin: &Origin) -> Token {
    let known = load_all(storage).into_iter().find(|(server, _)| *server == origin.to_string());
    known.map_or_else(|| renew(storage, origin), |(_, token)| token)
}

/// Starts a new guest, who has no history. If the token can't be stored, they can still play.
pub fn renew(storage: &Storage, origin: &Origin) -> Token {
    let (server, token, mut all) = (origin.to_string(), Token(random_bytes()), load_all(storage));
    all.retain(|(other, _)| *other != server);
    all.insert(0, (server, token));
    all.truncate(MAX_SERVERS);
    drop(storage.write(GUEST_TOKENS_FILE, &serde_json::to_vec(&all).expect("a token is plain data")));
    token
}
