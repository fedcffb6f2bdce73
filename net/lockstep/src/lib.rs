//! The online table and its guests, who stay in lockstep by following the frames that the host commits.
//!
//! Nothing here has a socket, a file or a clock. Callers pass in the bytes and the time.

mod guest;
pub mod protocol;
mod room;
mod token_bucket;

pub use guest::{Cheat, Guest, GuestEvent};
pub use room::{
    Checkpoint, Entry, Finished, Finisher, Introduction, NameCheck, Patron, Peer, Post, RestoreError, Room,
    Services, Summary, TableConfig, Terms,
};
pub use token_bucket::TokenBucket;
