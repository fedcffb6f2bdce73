//! Shares database connections between threads.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::connection::{DATABASE_FILE, connect, create_owner_only_file};
use super::migrations::{check_integrity, migrate};
use crate::error::{AppError, Result};
use crate::i18n::Text;

/// This is more than all the server's threads can hold at once, so that a table's thread never waits for one.
const MAX_CONNECTIONS: u32 = 64;
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(3);

/// Dropping the last clone closes the connections, and SQLite then folds its write-ahead log into the file.
pub type Pool = r2d2::Pool<ConnectionManager>;

pub struct ConnectionManager(PathBuf);

impl r2d2::ManageConnection for ConnectionManager {
    type Connection = Connection;
    type Error = AppError;

    fn connect(&self) -> Result<Connection> {
        connect(&self.0)
    }

    fn is_valid(&self, _: &mut Connection) -> Result<()> {
        Ok(())
    }

    /// A connection that comes back in the middle of a transaction is not reused.
    fn has_broken(&self, db: &mut Connection) -> bool {
        !db.is_autocommit()
    }
}

/// Creates the database if there is none. A database that can't be used is left as it is.
pub fn open_pool(folder: &Path) -> Result<Pool> {
    let path = folder.join(DATABASE_FILE);
    let prepare = || {
        fs::create_dir_all(folder)?;
        let is_emptied =
            fs::metadata(&path).is_ok_and(|file| file.len() == 0) && folder.join("backups").exists();
        if is_emptied {
            return Err(AppError::unavailable(Text::Verbatim(
                "It is empty, but has backups. Copy one over it, or delete it.".into(),
            )));
        }
        create_owner_only_file(&path)?;
        let db = connect(&path)?;
        check_integrity(&db)?;
        db.pragma_update(None, "journal_mode", "wal")?;
        migrate(&db)?;
        let builder = Pool::builder().max_size(MAX_CONNECTIONS).min_idle(Some(0)).max_lifetime(None);
        Ok(builder
            .idle_timeout(None)
            .connection_timeout(CONNECTION_TIMEOUT)
            .build(ConnectionManager(path.clone()))?)
    };
    prepare().map_err(|cause| AppError::unavailable(Text::Verbatim(format!("can't use {path:?}: {cause}"))))
}
