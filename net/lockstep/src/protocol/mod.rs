//! What a host and its guests say to each other. `docs/network.md` describes it, with its limits.

mod admission;
mod request;
mod roster;
mod stream;

use serde::{Deserialize, Serialize};

pub use admission::{JoinRequest, Refusal, Token};
pub use request::{ChatMessage, Request, RequestError};
pub use roster::{Chair, MemberId, MemberInfo, Pause, Roster, TableSettings};
pub use stream::{
    ClockMode, Commitment, FrameBatch, GameSync, GuestHeartbeat, HostHeartbeat, InputBatch, StampedInput,
};

/// Both ends must have the same. It goes up with any change to these messages or to the rules' behaviour.
pub const VERSION: u32 = 4;

/// No message is longer, so renet never has to slice one.
pub const MAX_MESSAGE_BYTES: usize = 1100;

/// A [`ReliableHostMessage`] is cut into messages, and is at most this long when joined again.
pub(crate) const MAX_JOINED_MESSAGE_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Unreliable: a [`UnreliableHostMessage`] down, a [`GuestHeartbeat`] up. Each repeats all that is unacknowledged.
    Unreliable = 0,
    /// Reliable and ordered: pieces of [`ReliableHostMessage`]s down, [`Request`]s up.
    Reliable = 1,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum UnreliableHostMessage {
    Heartbeat(HostHeartbeat),
    /// Repeated for a moment before the host closes the connection.
    Goodbye(Refusal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReliableHostMessage {
    Roster(Roster),
    Chat(ChatMessage),
    RequestRefused(RequestError),
    Sync(Box<GameSync>),
    /// The next part of a finished game's file, which holds the secret.
    GameFilePart {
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

// TRANSITIONAL
pub use {
    ChatMessage as Chat, JoinRequest as Application, MAX_MESSAGE_BYTES as LONGEST_MESSAGE,
    MemberInfo as Presence, RequestError as Complaint, TableSettings as Settings,
};
