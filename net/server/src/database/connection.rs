//! Opens a connection with the server's settings.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use crate::error::Result;

pub const DATABASE_FILE: &str = "community.sqlite";
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// Creates a file that only the server's user can read, because it will hold password hashes and whispers.
pub fn create_owner_only_file(path: &Path) -> std::io::Result<()> {
    // Opening and closing an existing file would drop the locks that SQLite holds on it in this process.
    if path.exists() {
        return Ok(());
    }
    faracre_files::private_file_options().append(true).create(true).open(path).map(drop)
}

pub fn connect(path: &Path) -> Result<Connection> {
    let db = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.busy_timeout(LOCK_TIMEOUT)?;
    db.set_prepared_statement_cache_capacity(128);
    db.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
         PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 67108864;",
    )?;
    Ok(db)
}

/// Folds the write-ahead log into the file and empties the log, which holds old copies of deleted rows.
pub fn truncate_wal(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
}
