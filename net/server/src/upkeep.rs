//! The thread that keeps the live tables in step with the database, and clears out what has been kept long enough.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use crate::accounts::{facts, sign_ins};
use crate::community::{Community, DAY, now};
use crate::database::{self, Queries};
use crate::lobby::{members, starting};
use crate::problem::Result;
use crate::tournaments;

type Task = fn(&Community, &Connection) -> Result<()>;

const LOOKS_EVERY: Duration = Duration::from_millis(50);
/// Each with the time between its runs. One that fails is simply run again in its time.
const TASKS: [(Duration, Task); 6] = [
    (Duration::ZERO, starting::answer_tables),
    // The command line ends sign-ins too, and has no way to tell the tables.
    (Duration::from_millis(500), members::drop_ended_sign_ins),
    (Duration::from_secs(5), |_, db| facts::save(db)),
    (Duration::from_secs(60), tournaments::tables::reconcile),
    (Duration::from_secs(60), lift_mutes),
    (Duration::from_secs(60 * 60), tidy),
];

/// Until the channel closes.
pub fn work(community: &Community, stop: Receiver<()>) {
    let mut due_at = [Instant::now(); TASKS.len()];
    // What was stored long ago is shown whole for a while after a start, before it is tidied.
    due_at[TASKS.len() - 1] += TASKS[TASKS.len() - 1].0;
    while stop.recv_timeout(LOOKS_EVERY) == Err(RecvTimeoutError::Timeout) {
        // A restore would lose whatever was written while it ran.
        let (Ok(_share), Ok(db)) = (community.changes.try_read(), community.pool.take()) else { continue };
        for (due_at, (every, task)) in
            due_at.iter_mut().zip(TASKS).filter(|(due_at, _)| Instant::now() >= **due_at)
        {
            *due_at = Instant::now() + every;
            drop(task(community, &db));
        }
    }
}

/// For those who have sat at a table while theirs ran out.
fn lift_mutes(community: &Community, db: &Connection) -> Result<()> {
    let sql = "SELECT id FROM accounts WHERE muted_until BETWEEN ?1 - 300 AND ?1 AND name IS NOT NULL";
    db.values(sql, [now()])?.into_iter().try_for_each(|account| members::refresh(community, db, account))
}

fn tidy(_: &Community, db: &Connection) -> Result<()> {
    db.run("DELETE FROM sign_ins WHERE used_at < ?", [now() - sign_ins::LASTS])?;
    db.run("DELETE FROM reports WHERE outcome IS NOT NULL AND made_at < ?", [now() - 365 * DAY])?;
    db.run("DELETE FROM audit WHERE id <= (SELECT max(id) FROM audit) - 100000", [])?;
    db.run("DELETE FROM classes WHERE is_retired AND owner IS NOT NULL AND id NOT IN (SELECT class FROM tournaments)", [])?;
    // A private game that no guest has claimed is of use to nobody.
    db.run(
        "DELETE FROM results WHERE id IN (SELECT result FROM seats WHERE guest IS NOT NULL) AND NOT is_public AND ended_at < ?
            AND NOT EXISTS (SELECT 1 FROM seats WHERE result = results.id AND account IS NOT NULL)",
        [now() - 180 * DAY],
    )?;
    database::empty_log(db)
}
