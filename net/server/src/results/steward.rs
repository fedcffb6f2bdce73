//! The thread that takes results from the tables to the database, and tidies up.
//!
//! A table holds its result until it is told that it is recorded, and the database takes each game once.
//! So wherever the server is killed, the result counts exactly once.

use std::sync::TryLockError;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use faracre_transport::Code;

use super::record::record;
use crate::accounts::sign_ins;
use crate::community::{Community, DAY, now};
use crate::database::Queries;
use crate::lobby::Listing;
use crate::problem::Result;

const LOOKS_EVERY: Duration = Duration::from_millis(100);
const RETRIES_AFTER: Duration = Duration::from_secs(2);
const TIDIES_EVERY: Duration = Duration::from_secs(60 * 60);

/// Until the channel closes.
pub fn work(community: &Community, stop: Receiver<()>) {
    let (mut rest, mut tidied_at, mut minded_at) = (Duration::ZERO, Instant::now(), now());
    while stop.recv_timeout(rest) == Err(RecvTimeoutError::Timeout) {
        // During a rebuild or a restore, the tables keep their results.
        let scoring = community.scoring.try_lock();
        if matches!(scoring, Err(TryLockError::WouldBlock)) {
            rest = LOOKS_EVERY;
            continue;
        }
        let failures = community.tables.owing().into_iter().filter_map(|code| collect(community, code).err());
        let trouble = failures.map(|problem| problem.text).reduce(|first, _| first);
        rest = if trouble.is_some() { RETRIES_AFTER } else { LOOKS_EVERY };
        community.vitals.note_recording(trouble);
        // Either is tried again in its time.
        if now() >= minded_at + 60 {
            drop(lift_mutes(community, std::mem::replace(&mut minded_at, now())));
        }
        if tidied_at.elapsed() >= TIDIES_EVERY {
            tidied_at = Instant::now();
            drop(tidy(community));
        }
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

/// For those who have sat at a table while theirs ran out.
fn lift_mutes(community: &Community, since: i64) -> Result<()> {
    let db = community.pool.take()?;
    let lifted = db.values("SELECT id FROM accounts WHERE muted_until BETWEEN ? AND ?", (since, now()))?;
    lifted.into_iter().try_for_each(|account| crate::talk::tell_tables(community, &db, account))
}

fn tidy(community: &Community) -> Result<()> {
    let db = community.pool.take()?;
    db.run("DELETE FROM sign_ins WHERE used_at < ?", [now() - sign_ins::LASTS])?;
    db.run("DELETE FROM reports WHERE outcome IS NOT NULL AND made_at < ?", [now() - 365 * DAY])?;
    db.run("DELETE FROM audit WHERE id <= (SELECT max(id) FROM audit) - 100000", [])?;
    db.run("DELETE FROM classes WHERE is_retired AND owner IS NOT NULL AND id NOT IN (SELECT class FROM tournaments)", [])?;
    // Private games that no guest has claimed.
    db.run(
        "DELETE FROM results WHERE id IN (SELECT result FROM seats WHERE guest IS NOT NULL) AND NOT is_public AND ended_at < ?
            AND NOT EXISTS (SELECT 1 FROM seats WHERE result = results.id AND account IS NOT NULL)",
        [now() - 180 * DAY],
    )
    .map(drop)
}
