//! All that the server's threads share.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};

use faracre_tables::Tables;
use rusqlite::Connection;

use crate::accounts::facts;
use crate::admin::chores::Chores;
use crate::config::Config;
use crate::database::{Pool, Queries};
use crate::information::health::Vitals;
use crate::limits::Limits;
use crate::lobby::admissions::Admissions;
use crate::problem::{Problem, Result};

row! {
    #[derive(Clone, Copy)]
    pub struct Switches {
        pub allows_sign_ups: bool,
        pub allows_new_games: bool,
        pub quick_class: i64,
    }
}

pub struct Community {
    pub config: Config,
    pub tables: Tables,
    pub pool: Pool,
    pub limits: Limits,
    pub admissions: Admissions,
    pub chores: Chores,
    pub vitals: Vitals,
    /// Held while a result is recorded, and for the whole of a rebuild or a restore.
    pub scoring: Mutex<()>,
    /// Shared by requests that change anything, and held alone by a restore, which would lose their work.
    pub changes: RwLock<()>,
    /// A copy, for the thread that mustn't wait for the database.
    switches: Mutex<Switches>,
    is_draining: AtomicBool,
}

/// Nothing behind these locks is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// In seconds.
pub const DAY: i64 = 86_400;

/// In seconds since 1970.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

fn read_switches(db: &Connection) -> Result<Switches> {
    db.one("SELECT * FROM switches", [])?.ok_or_else(|| Problem::bug("the switches are missing"))
}

impl Community {
    pub fn found(config: Config, tables: Tables) -> Result<Arc<Self>> {
        let pool = facts::open_database(&config.data)?;
        let switches = Mutex::new(read_switches(&*pool.take()?)?);
        Ok(Arc::new(Self {
            limits: Limits::new(&config),
            config,
            tables,
            pool,
            admissions: Admissions::default(),
            chores: Chores::default(),
            vitals: Vitals::default(),
            scoring: Mutex::default(),
            changes: RwLock::default(),
            switches,
            is_draining: AtomicBool::new(false),
        }))
    }

    pub fn switches(&self) -> Switches {
        *lock(&self.switches)
    }

    pub fn reload_switches(&self, db: &Connection) -> Result<()> {
        *lock(&self.switches) = read_switches(db)?;
        Ok(())
    }

    pub fn is_draining(&self) -> bool {
        self.is_draining.load(Ordering::Relaxed)
    }

    /// No game starts, and the server stops once the last is over.
    pub fn drain(&self, is_draining: bool) {
        self.is_draining.store(is_draining, Ordering::Relaxed);
        self.tables.allow_games(!is_draining);
    }

    pub fn check_new_games(&self) -> Result<()> {
        match () {
            _ if self.is_draining() => {
                Err(Problem::forbidden("The server is about to stop, and opens no new tables."))
            }
            _ if !self.switches().allows_new_games => {
                Err(Problem::forbidden("New tables are switched off for now."))
            }
            _ => Ok(()),
        }
    }
}
