//! Accounts: who has one, and what their role lets them do.

pub mod console;
pub mod deletion;
pub mod entry;
pub mod export;
pub mod facts;
mod names;
pub mod password;
pub mod profile;
mod role;
pub mod settings;
pub mod sign_ins;

use faracre_rules::{Seat, Species};
use rusqlite::Connection;
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};

pub use names::{Name, is_registered};
pub use role::Role;

use crate::community::now;
use crate::database::Queries;
use crate::problem::{Problem, Result};

/// Stands where a deleted account's name was.
pub const DEPARTED: &str = "Departed";

row! {
    /// For its holder and for moderators: others see a profile.
    #[derive(Clone)]
    pub struct Account {
        pub id: i64,
        pub name: String,
        /// As appointed. [`Self::title`] counts the career too.
        pub role: Role,
        pub is_owner: bool,
        pub is_banned: bool,
        pub muted_until: i64,
        pub has_accepted_terms: bool,
        pub joined_at: i64,
        pub species: StoredSpecies,
        pub colour: u8,
        pub motto: String,
        pub victory_line: String,
        pub read_through: i64,
        pub career: Option<f64>,
    }
}

/// Stored as its number, and given by name.
#[derive(Clone, Copy, serde::Serialize)]
pub struct StoredSpecies(pub Species);

impl FromSql for StoredSpecies {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Ok(Self(Species::ALL[usize::from(u8::column_result(value)?) % Species::ALL.len()]))
    }
}

impl Account {
    const ALL: &str =
        "SELECT accounts.*, career FROM accounts LEFT JOIN standings ON account = id WHERE name IS NOT NULL";

    pub fn find(db: &Connection, id: i64) -> Result<Self> {
        db.one(&format!("{} AND id = ?", Self::ALL), [id])?.ok_or_else(|| Problem::missing("player"))
    }

    pub fn named(db: &Connection, name: &str) -> Result<Option<Self>> {
        db.one(&format!("{} AND key = ?", Self::ALL), [names::key(name)])
    }

    pub fn create(db: &Connection, name: &Name, password_hash: &str) -> Result<i64> {
        name.check_free(db, None)?;
        let [species, colour] = faracre_transport::random::<2>().map(usize::from);
        db.run(
            "INSERT INTO accounts (identity, name, key, shape, password, joined_at, species, colour)
             VALUES (hex(randomblob(16)), ?, ?, ?, ?, ?, ?, ?)",
            (
                &name.shown,
                &name.key,
                &name.shape,
                password_hash,
                now(),
                Species::PLAIN[species % Species::PLAIN.len()] as u8,
                (colour % Seat::ALL.len()) as u8,
            ),
        )?;
        Ok(db.last_insert_rowid())
    }

    pub fn title(&self) -> Role {
        self.role.with_career(self.career.unwrap_or_default())
    }

    pub fn is_muted(&self) -> bool {
        self.muted_until > now() || self.role == Role::Restricted
    }

    pub fn look(&self) -> (Species, Seat) {
        (self.species.0, Seat::ALL[usize::from(self.colour) % Seat::ALL.len()])
    }
}
