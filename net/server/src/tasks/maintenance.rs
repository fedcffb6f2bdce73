//! Keeps the live tables in step with the database, and deletes rows that have been kept long enough.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use rusqlite::Connection;

use crate::clock::{SECONDS_PER_DAY, unix_seconds_now};
use crate::database::{self, ConnectionExt};
use crate::error::Result;
use crate::hosting::{members, starting, tournament_tables};
use crate::model::{account_facts, sign_ins};
use crate::state::AppState;

type MaintenanceTask = fn(&AppState, &Connection) -> Result<()>;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Each task comes with the time between its runs. A task that fails is run again at its next time.
const MAINTENANCE_TASKS: [(Duration, MaintenanceTask); 6] = [
    (Duration::ZERO, starting::answer_start_requests),
    // This task polls, because the command line also ends sign-ins and has no way to tell the tables.
    (Duration::from_millis(500), members::disconnect_ended_sign_ins),
    (Duration::from_secs(5), |_, db| account_facts::save_latest_changes(db)),
    (Duration::from_secs(60), tournament_tables::reconcile_with_pairings),
    (Duration::from_secs(60), lift_expired_mutes),
    (Duration::from_secs(60 * 60), delete_expired_rows),
];

/// Runs the tasks until the channel closes.
pub fn run_periodic_tasks(state: &AppState, stop: Receiver<()>) {
    let mut due_at = [Instant::now(); MAINTENANCE_TASKS.len()];
    // The first clean-up waits for its interval, so that an old data folder can be seen whole for a while after a
    // start.
    due_at[MAINTENANCE_TASKS.len() - 1] += MAINTENANCE_TASKS[MAINTENANCE_TASKS.len() - 1].0;
    while stop.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        // Nothing runs during a restore, which would lose whatever was written.
        let (Some(_no_restore), Ok(db)) = (state.restore_lock.try_read(), state.pool.get()) else { continue };
        for (due_at, (every, task)) in
            due_at.iter_mut().zip(MAINTENANCE_TASKS).filter(|(due_at, _)| Instant::now() >= **due_at)
        {
            *due_at = Instant::now() + every;
            drop(task(state, &db));
        }
    }
}

/// Gives their voice back to players whose mute ran out while they sat at a table.
fn lift_expired_mutes(state: &AppState, db: &Connection) -> Result<()> {
    let sql = "SELECT id FROM accounts WHERE muted_until BETWEEN ?1 - 300 AND ?1 AND name IS NOT NULL";
    db.query_column(sql, [unix_seconds_now()])?
        .into_iter()
        .try_for_each(|account| members::sync_account_to_tables(state, db, account))
}

fn delete_expired_rows(_: &AppState, db: &Connection) -> Result<()> {
    db.execute_cached(
        "DELETE FROM sign_ins WHERE used_at < ?",
        [unix_seconds_now() - sign_ins::IDLE_LIFETIME_SECONDS],
    )?;
    db.execute_cached(
        "DELETE FROM reports WHERE outcome IS NOT NULL AND made_at < ?",
        [unix_seconds_now() - 365 * SECONDS_PER_DAY],
    )?;
    db.execute_cached("DELETE FROM audit WHERE id <= (SELECT max(id) FROM audit) - 100000", [])?;
    db.execute_cached("DELETE FROM classes WHERE is_retired AND owner IS NOT NULL AND id NOT IN (SELECT class FROM tournaments)", [])?;
    // A private game is deleted if no visitor in it has made an account in 180 days.
    db.execute_cached(
        "DELETE FROM results WHERE id IN (SELECT result FROM seats WHERE guest IS NOT NULL) AND NOT is_public AND ended_at < ?
            AND NOT EXISTS (SELECT 1 FROM seats WHERE result = results.id AND account IS NOT NULL)",
        [unix_seconds_now() - 180 * SECONDS_PER_DAY],
    )?;
    database::truncate_wal(db)
}
