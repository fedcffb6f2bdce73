//! Adds short ways of running a query to a connection.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Transaction, TransactionBehavior};

use crate::error::Result;

pub trait FromRow: Sized {
    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self>;
}

/// Defines a struct that is read from columns with the same names as its fields, and that can be given as JSON.
macro_rules! sql_row {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident { $($(#[$field_attribute:meta])* $field_visibility:vis $field:ident: $kind:ty,)* }) => {
        #[derive(serde::Serialize)]
        $(#[$attribute])*
        $visibility struct $name { $($(#[$field_attribute])* $field_visibility $field: $kind,)* }

        impl $crate::database::FromRow for $name {
            fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
                Ok(Self { $($field: row.get(stringify!($field))?,)* })
            }
        }
    };
}

pub trait ConnectionExt {
    fn query_all<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Vec<T>>;
    fn query_optional<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Option<T>>;
    /// Returns the first column of every row.
    fn query_column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>>;
    /// Returns the first column of the first row. It fails if there is no row.
    fn query_scalar<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T>;
    fn query_exists(&self, sql: &str, values: impl Params) -> Result<bool>;
    /// Returns whether any row was changed.
    fn execute_cached(&self, sql: &str, values: impl Params) -> Result<bool>;
    fn in_transaction<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T>;
}

impl ConnectionExt for Connection {
    fn query_all<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        Ok(self.prepare_cached(sql)?.query_map(values, T::read)?.collect::<rusqlite::Result<_>>()?)
    }

    fn query_optional<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.prepare_cached(sql)?.query_row(values, T::read).optional()?)
    }

    fn query_column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        Ok(self.prepare_cached(sql)?.query_map(values, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }

    fn query_scalar<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<T> {
        Ok(self.prepare_cached(sql)?.query_row(values, |row| row.get(0))?)
    }

    fn query_exists(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.prepare_cached(sql)?.exists(values)?)
    }

    fn execute_cached(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.prepare_cached(sql)?.execute(values)? > 0)
    }

    fn in_transaction<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(self, TransactionBehavior::Immediate)?;
        let outcome = work()?;
        transaction.commit()?;
        Ok(outcome)
    }
}
