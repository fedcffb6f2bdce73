//! The host's side of an online table: its members and seats, its game, and what each guest has yet to be sent.
//!
//! The room never waits for a guest, and queues nothing for one. It remembers how far each guest has got, and sends
//! the rest when the connection has space. [`state`] holds the data, and [`systems`] holds the code that drives it.

mod state;
mod systems;
#[cfg(test)]
mod tests;

pub use state::{
    Checkpoint, MemberProfile, MessageSink, PeerId, PlayerIdentity, RegisteredNameCheck, RestoreError, Room,
    RoomServices, StorageWrite, TableConfig, TableTerms,
};
pub use systems::{FinishedGame, SeatResult, TableSummary};
