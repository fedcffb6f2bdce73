//! The points in a game that must be on disk before any guest sees them.
//!
//! Without them, a crash could rewind a game whose players have already seen its result or its secret.

use crate::protocol::Commitment;

/// A point in a game. The caller passes it to `Room::confirm_stored` once every earlier write is on disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub(super) game: Commitment,
    pub(super) milestone: StorageMilestone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StorageMilestone {
    Begun,
    /// The last report shows the result, some time before the game is over.
    Decided,
    Over,
}
