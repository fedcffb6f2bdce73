//! The messages that a host and its guests exchange. `docs/developing/network.md` describes them and their limits.

mod admission;
mod chat;
mod game;
mod message;
mod request;
mod roster;

pub use admission::{InvalidToken, JoinRefusal, JoinRequest, Token};
pub use chat::ChatMessage;
pub use game::{
    ClockMode, Commitment, FrameBatch, GameSync, GuestHeartbeat, HeartbeatRate, HostHeartbeat, InputBatch,
    StampedInput,
};
pub use message::{Channel, MAX_MESSAGE_BYTES, ReliableHostMessage, UnreliableHostMessage, VERSION};
pub(crate) use message::{
    LAST_PART_MARKER, MAX_PAYLOAD_BYTES, MAX_REASSEMBLED_MESSAGE_BYTES, MORE_PARTS_MARKER,
};
pub use request::{Request, RequestError};
pub use roster::{Chair, MemberId, MemberInfo, Pause, Roster, TableSettings};
