//! Short ways to ask the database things.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Transaction, TransactionBehavior};

use crate::problem::Result;

pub trait Row: Sized {
    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self>;
}

/// A struct whose fields are columns of the same names. The API gives it as JSON.
macro_rules! row {
    ($(#[$about:meta])* $scope:vis struct $name:ident { $($(#[$note:meta])* $seen:vis $field:ident: $kind:ty,)* }) => {
        #[derive(serde::Serialize)]
        $(#[$about])*
        $scope struct $name { $($(#[$note])* $seen $field: $kind,)* }

        impl $crate::database::Row for $name {
            fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
                Ok(Self { $($field: row.get(stringify!($field))?,)* })
            }
        }
    };
}

pub trait Queries {
    fn all<T: Row>(&self, sql: &str, values: impl Params) -> Result<Vec<T>>;
    fn one<T: Row>(&self, sql: &str, values: impl Params) -> Result<Option<T>>;
    /// Of the first column.
    fn values<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>>;
    /// Of a query that always has a row.
    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T>;
    fn has(&self, sql: &str, values: impl Params) -> Result<bool>;
    /// Says whether a row was changed.
    fn run(&self, sql: &str, values: impl Params) -> Result<bool>;
    fn atomically<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T>;
}

impl Queries for Connection {
    fn all<T: Row>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        Ok(self.prepare_cached(sql)?.query_map(values, T::read)?.collect::<rusqlite::Result<_>>()?)
    }

    fn one<T: Row>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.prepare_cached(sql)?.query_row(values, T::read).optional()?)
    }

    fn values<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        Ok(self.prepare_cached(sql)?.query_map(values, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        Ok(self.prepare_cached(sql)?.query_row(values, |row| row.get(0))?)
    }

    fn has(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.prepare_cached(sql)?.exists(values)?)
    }

    fn run(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.prepare_cached(sql)?.execute(values)? > 0)
    }

    fn atomically<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(self, TransactionBehavior::Immediate)?;
        let outcome = work()?;
        transaction.commit()?;
        Ok(outcome)
    }
}
