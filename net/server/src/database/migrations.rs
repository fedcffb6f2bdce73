//! Brings a database or a backup of any earlier version up to this one.

use faracre_record::{GameFile, replay};
use faracre_rules::{Event, View};
use rusqlite::Connection;

use super::{APPLICATION, Queries};
use crate::problem::Result;

/// A database's version is how many of these it has had. A released one never changes.
const MIGRATIONS: [fn(&Connection) -> Result<()>; 2] = [
    |db| Ok(db.execute_batch(include_str!("../../migrations/0001.sql"))?),
    |db| {
        db.execute_batch(include_str!("../../migrations/0002.sql"))?;
        count_rounds_played(db)
    },
];
pub const LATEST_VERSION: usize = MIGRATIONS.len();

pub fn version(db: &Connection) -> Result<usize> {
    Ok(db.value::<u32>("PRAGMA user_version", [])? as usize)
}

/// All of them or none.
pub fn migrate(db: &Connection) -> Result<()> {
    let found = db.atomically(|| {
        let found = version(db)?;
        for (done, migration) in MIGRATIONS.iter().enumerate().skip(found) {
            migration(db)?;
            db.pragma_update(None, "user_version", done as u32 + 1)?;
            db.pragma_update(None, "application_id", APPLICATION)?;
        }
        Ok(found)
    })?;
    // Version 1 left deleted words in the file's free pages. A disk with no room for this needn't stop the start.
    if found == 1
        && let Err(cause) = db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
    {
        tracing::warn!(%cause, "the database couldn't be compacted, so words that were deleted may still be in it");
    }
    Ok(())
}

/// Version 1 recorded the rounds that a failed colony should have had, and only its replay has those that it did.
fn count_rounds_played(db: &Connection) -> Result<()> {
    for result in
        db.values::<i64>("SELECT id FROM results JOIN replays ON result = id WHERE ending != 'ship'", [])?
    {
        let bytes: Vec<u8> = db.value("SELECT file FROM replays WHERE result = ?", [result])?;
        let file = GameFile::from_bytes(&bytes).ok();
        if let Some(game) = file.and_then(|file| replay(&file, &mut |_: View, _: &[Event]| {}).ok()) {
            db.run("UPDATE results SET rounds = ? WHERE id = ?", (game.view().round(), result))?;
        }
    }
    Ok(())
}
