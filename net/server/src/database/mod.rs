//! Opens, checks, migrates and queries the SQLite database.

#[macro_use]
mod queries;

mod connection;
mod migrations;
mod pool;

pub use connection::{DATABASE_FILE, connect, create_owner_only_file, truncate_wal};
pub use migrations::{check_integrity, migrate};
pub use pool::{Pool, open_pool};
pub use queries::{ConnectionExt, FromRow};
