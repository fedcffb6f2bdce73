//! The two channels, the messages that a host sends on each, and the limits on their size.

use faracre_rules::PlotId;
use serde::{Deserialize, Serialize};

use super::admission::JoinRefusal;
use super::chat::ChatMessage;
use super::game::{FrameBatch, GameSync, HostHeartbeat};
use super::request::RequestError;
use super::roster::Roster;

/// Host and guest must have the same version. It goes up with any change to the messages or to the rules' behaviour.
pub const VERSION: u32 = 8;

/// Every message fits in one packet, so renet never has to slice one.
pub const MAX_MESSAGE_BYTES: usize = 1100;
/// A message's frames or text may take this much, which leaves room for its other fields.
pub(crate) const MAX_PAYLOAD_BYTES: usize = MAX_MESSAGE_BYTES - 100;
/// A [`ReliableHostMessage`] travels in parts, and is at most this long once they are joined.
pub(crate) const MAX_REASSEMBLED_MESSAGE_BYTES: usize = 128 << 10;

/// Each part of a [`ReliableHostMessage`] starts with this byte or with [`LAST_PART_MARKER`].
pub(crate) const MORE_PARTS_MARKER: u8 = 1;
pub(crate) const LAST_PART_MARKER: u8 = 0;

/// A renet channel. Its number is renet's channel id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Carries each [`UnreliableHostMessage`] and `GuestHeartbeat`. A heartbeat repeats whatever is unacknowledged.
    Unreliable = 0,
    /// Carries the parts of each [`ReliableHostMessage`], and each `Request`, in order.
    Reliable = 1,
}

/// A message from the host to a guest that may be lost, duplicated or reordered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum UnreliableHostMessage {
    Heartbeat(HostHeartbeat),
    /// The host repeats this for a second before it closes the connection.
    Goodbye(JoinRefusal),
}

/// A message from the host to a guest that arrives once and in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReliableHostMessage {
    Roster(Box<Roster>),
    Chat(ChatMessage),
    RequestRefused(RequestError),
    Sync(Box<GameSync>),
    /// Carries the next part of a finished game's file, which reveals the secret.
    GameFilePart {
        is_first: bool,
        is_last: bool,
        bytes: Vec<u8>,
    },
    /// Carries the table's rule file. The host sends it between games, whenever the guest lacks the latest one.
    Rules(String),
    /// Carries frames of which one is too long for a heartbeat, which is possible on a large map.
    Frames(FrameBatch),
    /// Carries every private assay of the guest's side. No other guest is sent them.
    PrivateGrades(Vec<(PlotId, u8)>),
}
