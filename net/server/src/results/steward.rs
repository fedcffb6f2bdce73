//! The thread that takes results from the tables to the database.
//!
//! A table holds its result until it is told that it is recorded, and the database takes each game once.
//! So wherever the server is killed, the result counts exactly once.

use std::sync::TryLockError;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use faracre_transport::Code;

use super::record::record;
use crate::community::Community;
use crate::database::Queries;
use crate::lobby::Listing;
use crate::problem::Result;

const LOOKS_EVERY: Duration = Duration::from_millis(100);
const RETRIES_AFTER: Duration = Duration::from_secs(2);

/// Until the channel closes.
pub fn work(community: &Community, stop: Receiver<()>) {
    let mut rest = Duration::ZERO;
    while stop.recv_timeout(rest) == Err(RecvTimeoutError::Timeout) {
        // During a rebuild or a restore, the tables keep their results.
        let scoring = community.scoring.try_lock();
        if matches!(scoring, Err(TryLockError::WouldBlock)) {
            rest = LOOKS_EVERY;
            continue;
        }
        let failures = community.tables.owing().into_iter().filter_map(|code| collect(community, code).err());
        let trouble = failures.reduce(|first, _| first);
        rest = if trouble.is_some() { RETRIES_AFTER } else { LOOKS_EVERY };
        community.vitals.note_recording(trouble);
    }
}

fn collect(community: &Community, code: Code) -> Result<()> {
    let found = community.tables.with_room(code, |room| Some((room.finished()?, Listing::of(room.terms()))));
    let (Some((game, listing)), db) = (found.flatten(), community.pool.take()?) else { return Ok(()) };
    if db.atomically(|| record(&db, code, &listing, &game, community.config.replays_kept))? {
        community.vitals.count_result();
        tracing::info!(table = %code, "recorded");
    }
    community.tables.with_room(code, |room| room.mark_recorded(game.commitment));
    Ok(())
}
