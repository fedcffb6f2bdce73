//! Keeps sign-ins. Each is a random token that stands for an account on one device until it is revoked.

use faracre_lockstep::protocol::Token;
use rusqlite::Connection;

use super::accounts::Account;
use crate::clock::{SECONDS_PER_DAY, unix_seconds_now};
use crate::database::ConnectionExt;
use crate::error::Result;

/// A sign-in ends when it has gone unused for this long.
pub const IDLE_LIFETIME_SECONDS: i64 = 180 * SECONDS_PER_DAY;
/// Beyond this many, the sign-in that has gone unused longest is ended.
const MAX_SIGN_INS_PER_ACCOUNT: i64 = 20;

sql_row! {
    pub struct SignIn {
        pub id: i64,
        #[serde(skip)]
        pub account: i64,
        pub device: String,
        pub made_at: i64,
        pub used_at: i64,
    }
}

fn token_hash(token: Token) -> [u8; 32] {
    blake3::derive_key("faracre sign-in", &token.0)
}

pub fn begin(db: &Connection, account: i64, device: &str) -> Result<Token> {
    let token = Token(faracre_transport::random_bytes());
    db.execute_cached(
        "INSERT INTO sign_ins (hash, account, device, made_at, used_at) VALUES (?1, ?2, ?3, ?4, ?4)",
        (token_hash(token), account, device, unix_seconds_now()),
    )?;
    db.execute_cached(
        "DELETE FROM sign_ins WHERE id IN
            (SELECT id FROM sign_ins WHERE account = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?)",
        (account, MAX_SIGN_INS_PER_ACCOUNT),
    )?;
    Ok(token)
}

pub fn find(db: &Connection, token: Token) -> Result<Option<SignIn>> {
    db.query_optional(
        "SELECT * FROM sign_ins WHERE hash = ? AND used_at > ?",
        (token_hash(token), unix_seconds_now() - IDLE_LIFETIME_SECONDS),
    )
}

/// Returns the sign-in's number and its account, and notes that the sign-in has been used.
pub fn authenticate(db: &Connection, token: Token) -> Result<Option<(i64, Account)>> {
    let Some(sign_in) = find(db, token)? else { return Ok(None) };
    if sign_in.used_at < unix_seconds_now() - SECONDS_PER_DAY {
        // A failure is ignored, so that a full disk doesn't keep anybody from reading.
        drop(db.execute_cached(
            "UPDATE sign_ins SET used_at = ? WHERE id = ?",
            (unix_seconds_now(), sign_in.id),
        ));
    }
    Account::find(db, sign_in.account).map(|account| Some((sign_in.id, account)))
}

/// Returns those of the given sign-ins that no longer exist.
pub fn ended_among(db: &Connection, numbers: &[i64]) -> Result<Vec<i64>> {
    let sql =
        "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM sign_ins WHERE sign_ins.id = value)";
    db.query_column(sql, [serde_json::json!(numbers).to_string()])
}

pub fn end(db: &Connection, token: Token) -> Result<()> {
    db.execute_cached("DELETE FROM sign_ins WHERE hash = ?", [token_hash(token)]).map(drop)
}

pub fn end_all_of_account(db: &Connection, account: i64, except: Option<Token>) -> Result<()> {
    db.execute_cached(
        "DELETE FROM sign_ins WHERE account = ? AND hash IS NOT ?",
        (account, except.map(token_hash)),
    )
    .map(drop)
}
