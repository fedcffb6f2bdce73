//! What a host and its guests say to each other. `docs/network.md` describes it, with its limits.

mod admission;
mod request;
mod roster;
mod stream;

use serde::{Deserialize, Serialize};

pub use admission::{Application, Refusal, Token};
pub use request::{Chat, Complaint, Request};
pub use roster::{Chair, MemberId, Pause, Presence, Roster, Settings};
pub use stream::{Batch, Beat, Commitment, Pulse, Stamped, Stream, Sync, Tempo};

/// Both ends must have the same. It goes up with any change to these messages or to the rules' behaviour.
pub const VERSION: u32 = 4;

/// No message is longer, so renet never has to slice one.
pub const LONGEST_MESSAGE: usize = 1100;

/// A [`Letter`] is cut into messages, and is at most this long when joined again.
pub(crate) const LONGEST_LETTER: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Unreliable: a [`Flash`] down, a [`Pulse`] up. Each repeats all that is unacknowledged.
    Fast = 0,
    /// Reliable and ordered: pieces of [`Letter`]s down, [`Request`]s up.
    Sure = 1,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flash {
    Beat(Beat),
    /// Repeated for a moment before the host closes the connection.
    Goodbye(Refusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Letter {
    Roster(Roster),
    Chat(Chat),
    Complaint(Complaint),
    Sync(Box<Sync>),
    /// The next part of a finished game's file, which holds the secret.
    Record {
        is_first: bool,
        is_last: bool,
        bytes: Vec<u8>,
    },
    /// Between games, the table's rule file, whenever it is new to the guest.
    Rules(String),
}

/// Each piece of a letter starts with one of these.
pub(crate) const MORE_FOLLOWS: u8 = 1;
pub(crate) const LAST_PIECE: u8 = 0;
