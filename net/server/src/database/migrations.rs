//! Checks a database or a backup, and brings one of any earlier version up to this version.

use faracre_record::{GameFile, replay};
use faracre_rules::{Event, View};
use rusqlite::Connection;

use super::queries::ConnectionExt;
use crate::error::{AppError, Result};

/// This marks a file as ours. It spells "FACR" in ASCII.
const APPLICATION_ID: i32 = 0x4641_4352;
/// A database's version is the number of these that it has had. A released migration must never change.
const MIGRATIONS: [fn(&Connection) -> Result<()>; 4] = [
    |db| Ok(db.execute_batch(include_str!("../../migrations/0001.sql"))?),
    |db| {
        db.execute_batch(include_str!("../../migrations/0002.sql"))?;
        correct_stored_round_counts(db)
    },
    |db| Ok(db.execute_batch(include_str!("../../migrations/0003.sql"))?),
    |db| Ok(db.execute_batch(include_str!("../../migrations/0004.sql"))?),
];

pub const LATEST_VERSION: usize = MIGRATIONS.len();

pub fn schema_version(db: &Connection) -> Result<usize> {
    Ok(db.query_scalar::<u32>("PRAGMA user_version", [])? as usize)
}

/// Applies the missing migrations in one transaction.
pub fn migrate(db: &Connection) -> Result<()> {
    let found = db.in_transaction(|| {
        let found = schema_version(db)?;
        for (done, migration) in MIGRATIONS.iter().enumerate().skip(found) {
            migration(db)?;
            db.pragma_update(None, "user_version", done as u32 + 1)?;
            db.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        Ok(found)
    })?;
    // Version 1 left deleted words in the file's free pages. If the disk has no room to compact it, the server starts
    // anyway.
    if found == 1
        && let Err(cause) = db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
    {
        tracing::warn!(%cause, "the database couldn't be compacted, so words that were deleted may still be in it");
    }
    Ok(())
}

/// Version 1 recorded a failed colony's planned number of rounds. Only its replay shows how many were played.
fn correct_stored_round_counts(db: &Connection) -> Result<()> {
    for result in db.query_column::<i64>(
        "SELECT id FROM results JOIN replays ON result = id WHERE ending != 'ship'",
        [],
    )? {
        let bytes: Vec<u8> = db.query_scalar("SELECT file FROM replays WHERE result = ?", [result])?;
        let file = GameFile::from_bytes(&bytes).ok();
        if let Some(game) = file.and_then(|file| replay(&file, &mut |_: View, _: &[Event]| {}).ok()) {
            db.execute_cached("UPDATE results SET rounds = ? WHERE id = ?", (game.view().round(), result))?;
        }
    }
    Ok(())
}

/// Refuses a database that is foreign, newer or corrupt. It reads the whole file and writes nothing.
pub fn check_integrity(db: &Connection) -> Result<()> {
    let is_empty = db.query_scalar::<i64>("SELECT count(*) FROM sqlite_schema", [])? == 0;
    let (found, known) = (schema_version(db)?, LATEST_VERSION);
    if !is_empty && db.query_scalar::<i32>("PRAGMA application_id", [])? != APPLICATION_ID {
        Err(AppError::unavailable(text!("error-database-foreign")))
    } else if found > known {
        Err(AppError::unavailable(text!("error-database-newer", found = found, known = known)))
    } else if db.query_scalar::<String>("PRAGMA quick_check(1)", [])? != "ok" {
        Err(AppError::unavailable(text!("error-database-corrupt")))
    } else {
        Ok(())
    }
}
