//! Fingerprints of a game's state and of other bytes.

use std::fmt;

use faracre_rules::Snapshot;
use serde::{Deserialize, Serialize};

use crate::{codec, format1};

/// A fingerprint of a game's public state. Two machines that have played the same game get the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash([u8; 8]);

impl Hash {
    /// A game that format 1 can hold is hashed in that format's layout, so that stored games keep their hashes.
    pub fn of_snapshot(snapshot: &Snapshot) -> Self {
        Self::of_bytes(&match format1::Snapshot::from_snapshot(snapshot) {
            Some(frozen) => codec::encode(&frozen),
            None => codec::encode(snapshot),
        })
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(digest(bytes))
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Returns the first `N` bytes of the BLAKE3 hash. `N` is at most 32.
pub fn digest<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let hash = blake3::hash(bytes);
    std::array::from_fn(|index| hash.as_bytes()[index])
}
