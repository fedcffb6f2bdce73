//! The online table and its guests, who stay in lockstep by following the frames that the host commits.
//!
//! Nothing here has a socket, a file or a clock. Callers pass in the bytes and the time.

mod guest;
pub mod protocol;
mod room;
mod token_bucket;

pub use guest::{Guest, GuestEvent, VerificationError};
pub use room::{
    Checkpoint, FinishedGame, MemberProfile, MessageSink, PeerId, PlayerIdentity, RegisteredNameCheck,
    RestoreError, Room, RoomServices, SeatResult, StorageWrite, TableConfig, TableSummary, TableTerms,
};
pub use token_bucket::TokenBucket;
