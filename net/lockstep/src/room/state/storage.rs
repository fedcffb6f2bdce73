//! The writes that a room asks its caller to make, so that the table can resume after a restart.

use std::time::Duration;

use faracre_rules::Ticks;

use super::game::Checkpoint;

/// A write to one of a table's two files. The caller must make the writes in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageWrite {
    /// Replaces the ledger, which records the table's settings and members.
    Ledger(Vec<u8>),
    /// Replaces the journal, which is the file of the game so far.
    Journal(Vec<u8>),
    /// Appends to the journal.
    JournalAppend(Vec<u8>),
    /// The caller must sync all earlier writes to the disk, and then call `Room::confirm_stored`.
    Checkpoint(Checkpoint),
}

/// Tracks what a room has written, and holds the writes that its caller has yet to collect.
#[derive(Default)]
pub struct StorageState {
    pub is_ledger_stale: bool,
    pub is_failing: bool,
    pub pending_writes: Vec<StorageWrite>,
    pub ledger_written_at: Option<Duration>,
    pub journal_written_at: Duration,
    /// The journal holds every frame before this tick.
    pub journal_written_until: Ticks,
}
