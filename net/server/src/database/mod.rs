//! The SQLite file: opening it safely, and connections to it.

#[macro_use]
mod queries;

mod migrations;

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

pub use migrations::migrate;
pub use queries::{Queries, Row};

use crate::community::lock;
use crate::problem::{Problem, Result};

pub const FILE: &str = "community.sqlite";
/// "FACR".
const APPLICATION: i32 = 0x4641_4352;
const WAITS_FOR_A_LOCK: Duration = Duration::from_secs(3);

pub struct Pool {
    path: PathBuf,
    /// No more than there are threads that use the database at once.
    idle: Mutex<Vec<Connection>>,
}

pub struct Lent<'a>(Option<Connection>, &'a Pool);

impl Pool {
    /// Makes the database if there is none. One that can't be used is left as it is.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let prepare = || {
            fs::create_dir_all(folder)?;
            let is_emptied =
                fs::metadata(&path).is_ok_and(|file| file.len() == 0) && folder.join("backups").exists();
            if is_emptied {
                return Err(Problem::trouble(
                    "It is empty, but has backups. Copy one over it, or delete it.",
                ));
            }
            create_private(&path)?;
            let db = connect(&path)?;
            inspect(&db)?;
            db.pragma_update(None, "journal_mode", "wal")?;
            migrate(&db).map(|()| db)
        };
        let db = prepare().map_err(|cause| Problem::trouble(format!("can't use {path:?}: {cause}")))?;
        Ok(Self { path, idle: Mutex::new(vec![db]) })
    }

    pub fn take(&self) -> Result<Lent<'_>> {
        let idle = lock(&self.idle).pop();
        Ok(Lent(Some(idle.map_or_else(|| connect(&self.path), Ok)?), self))
    }

    /// The last connection to close folds the log into the file, so that the file alone is whole.
    pub fn close(&self) {
        lock(&self.idle).clear();
    }
}

impl Deref for Lent<'_> {
    type Target = Connection;
    fn deref(&self) -> &Connection {
        self.0.as_ref().expect("it is held until the loan is dropped")
    }
}

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        lock(&self.1.idle).extend(self.0.take().filter(Connection::is_autocommit));
    }
}

/// For the owner's eyes only, since it holds password hashes and whispers.
pub fn create_private(path: &Path) -> std::io::Result<()> {
    // Closing a descriptor would drop this process's locks on the file.
    if path.exists() {
        return Ok(());
    }
    faracre_files::private().append(true).create(true).open(path).map(drop)
}

pub fn connect(path: &Path) -> Result<Connection> {
    let db = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.busy_timeout(WAITS_FOR_A_LOCK)?;
    db.set_prepared_statement_cache_capacity(128);
    db.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
         PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 67108864;",
    )?;
    Ok(db)
}

/// Folds the log into the file and empties it, since it holds old copies of what has been deleted.
pub fn empty_log(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
}

/// Reads all of it, and writes nothing.
pub fn inspect(db: &Connection) -> Result<()> {
    let is_empty = db.value::<i64>("SELECT count(*) FROM sqlite_schema", [])? == 0;
    let (found, known) = (migrations::version(db)?, migrations::LATEST_VERSION);
    if !is_empty && db.value::<i32>("PRAGMA application_id", [])? != APPLICATION {
        Err(Problem::trouble("It is not a Far Acre database."))
    } else if found > known {
        Err(Problem::trouble(format!(
            "It was made by a newer Far Acre (version {found}; this one knows up to {known})."
        )))
    } else if db.value::<String>("PRAGMA quick_check(1)", [])? != "ok" {
        Err(Problem::trouble("The database is corrupt."))
    } else {
        Ok(())
    }
}
