//! Holds all that the server's threads share.

mod admin_job_slot;
mod entry_passes;

use std::sync::atomic::{AtomicBool, Ordering};

use faracre_tables::LiveTables;
use parking_lot::{Mutex, RwLock};
use rusqlite::Connection;

use crate::config::Config;
use crate::database::{ConnectionExt, Pool};
use crate::error::{AppError, Result, ensure_allowed};
use crate::limits::RateLimits;
use crate::metrics::Metrics;
use crate::model::account_facts;
use entry_passes::EntryPasses;

pub use admin_job_slot::{AdminJob, AdminJobSlot};

sql_row! {
    /// The settings that an administrator can change while the server runs.
    #[derive(Clone, Copy)]
    pub struct AdminSwitches {
        pub allows_sign_ups: bool,
        pub allows_new_games: bool,
        pub quick_class: i64,
    }
}

pub struct AppState {
    pub config: Config,
    pub tables: LiveTables,
    pub pool: Pool,
    pub limits: RateLimits,
    pub entry_passes: EntryPasses,
    pub admin_jobs: AdminJobSlot,
    pub metrics: Metrics,
    /// This lock is held while a result is recorded, and for the whole of a rebuild or a restore.
    pub scoring_lock: Mutex<()>,
    /// Anything that changes the database holds a read lock. A restore, which would lose those changes, holds the write
    /// lock.
    pub restore_lock: RwLock<()>,
    /// This copy of the database's row lets a table be opened while the database is locked.
    switches: Mutex<AdminSwitches>,
    is_draining: AtomicBool,
}

fn read_switches(db: &Connection) -> Result<AdminSwitches> {
    db.query_optional("SELECT * FROM switches", [])?
        .ok_or_else(|| AppError::internal("the switches are missing"))
}

impl AppState {
    pub fn open(config: Config, tables: LiveTables) -> Result<Self> {
        let pool = account_facts::open_database(&config.data)?;
        let switches = Mutex::new(read_switches(&*pool.get()?)?);
        Ok(Self {
            limits: RateLimits::new(&config),
            config,
            tables,
            pool,
            entry_passes: EntryPasses::default(),
            admin_jobs: AdminJobSlot::default(),
            metrics: Metrics::default(),
            scoring_lock: Mutex::default(),
            restore_lock: RwLock::default(),
            switches,
            is_draining: AtomicBool::new(false),
        })
    }

    pub fn switches(&self) -> AdminSwitches {
        *self.switches.lock()
    }

    pub fn reload_switches(&self, db: &Connection) -> Result<()> {
        *self.switches.lock() = read_switches(db)?;
        Ok(())
    }

    pub fn is_draining(&self) -> bool {
        self.is_draining.load(Ordering::Relaxed)
    }

    /// While the server drains no game starts, and it stops once the last game is over.
    pub fn set_draining(&self, is_draining: bool) {
        self.is_draining.store(is_draining, Ordering::Relaxed);
        self.tables.set_new_games_allowed(!is_draining);
    }

    pub fn check_new_games_allowed(&self) -> Result<()> {
        ensure_allowed(!self.is_draining(), text!("error-draining"))?;
        ensure_allowed(self.switches().allows_new_games, text!("error-tables-off"))
    }
}
