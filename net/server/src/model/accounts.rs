//! Finds and creates accounts.

use faracre_rules::{Seat, SeatCount, Species};
use rusqlite::Connection;
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};

use super::names::{self, AccountName};
use super::role::AccountRole;
use crate::clock::unix_seconds_now;
use crate::database::ConnectionExt;
use crate::error::{AppError, Result};

sql_row! {
    /// Only the account's holder and moderators may see all of this. Others see a public profile.
    #[derive(Clone)]
    pub struct Account {
        pub id: i64,
        pub name: String,
        /// This is the appointed role. [`Self::effective_role`] also counts the career score.
        pub role: AccountRole,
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

/// A species that the database stores as a number, and that JSON gives by name.
#[derive(Clone, Copy, serde::Serialize)]
pub struct StoredSpecies(pub Species);

impl FromSql for StoredSpecies {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Ok(Self(Species::ALL[usize::from(u8::column_result(value)?) % Species::ALL.len()]))
    }
}

impl Account {
    const SELECT_SQL: &str =
        "SELECT accounts.*, career FROM accounts LEFT JOIN standings ON account = id WHERE name IS NOT NULL";

    pub fn find(db: &Connection, id: i64) -> Result<Self> {
        db.query_optional(&format!("{} AND id = ?", Self::SELECT_SQL), [id])?
            .ok_or_else(|| AppError::not_found("player"))
    }

    pub fn named(db: &Connection, name: &str) -> Result<Option<Self>> {
        db.query_optional(&format!("{} AND key = ?", Self::SELECT_SQL), [names::uniqueness_key(name)])
    }

    pub fn create(db: &Connection, name: &AccountName, password_hash: &str) -> Result<i64> {
        name.check_not_taken(db, None)?;
        let [species, colour] = faracre_transport::random_bytes::<2>().map(usize::from);
        db.execute_cached(
            "INSERT INTO accounts (identity, name, key, shape, password, joined_at, species, colour)
             VALUES (hex(randomblob(16)), ?, ?, ?, ?, ?, ?, ?)",
            (
                &name.shown,
                &name.key,
                &name.shape,
                password_hash,
                unix_seconds_now(),
                Species::WITHOUT_HANDICAP[species % Species::WITHOUT_HANDICAP.len()] as u8,
                (colour % SeatCount::STANDARD.get()) as u8,
            ),
        )?;
        Ok(db.last_insert_rowid())
    }

    pub fn effective_role(&self) -> AccountRole {
        self.role.earned_by_career_score(self.career.unwrap_or_default())
    }

    pub fn is_muted(&self) -> bool {
        self.muted_until > unix_seconds_now() || self.role == AccountRole::Restricted
    }

    pub fn appearance(&self) -> (Species, Seat) {
        (self.species.0, SeatCount::MAX.seat(self.colour.into()).unwrap_or(Seat::FIRST))
    }
}

pub fn has_owner(db: &Connection) -> Result<bool> {
    db.query_exists("SELECT 1 FROM accounts WHERE is_owner", [])
}
