//! Sign-ins: random tokens, each of which stands for an account on one device until it is revoked.

use faracre_lockstep::protocol::Token;
use rusqlite::Connection;

use super::Account;
use crate::community::{DAY, now};
use crate::database::Queries;
use crate::problem::Result;

/// Unused.
pub const LASTS: i64 = 180 * DAY;
/// For an account. The longest unused gives way.
const MOST: i64 = 20;

row! {
    pub struct SignIn {
        pub id: i64,
        #[serde(skip)]
        pub account: i64,
        pub device: String,
        pub made_at: i64,
        pub used_at: i64,
    }
}

fn hash(token: Token) -> [u8; 32] {
    blake3::derive_key("faracre sign-in", &token.0)
}

pub fn begin(db: &Connection, account: i64, device: &str) -> Result<Token> {
    let token = Token(faracre_transport::random());
    db.run(
        "INSERT INTO sign_ins (hash, account, device, made_at, used_at) VALUES (?1, ?2, ?3, ?4, ?4)",
        (hash(token), account, device, now()),
    )?;
    db.run(
        "DELETE FROM sign_ins WHERE id IN
            (SELECT id FROM sign_ins WHERE account = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?)",
        (account, MOST),
    )?;
    Ok(token)
}

pub fn find(db: &Connection, token: Token) -> Result<Option<SignIn>> {
    db.one("SELECT * FROM sign_ins WHERE hash = ? AND used_at > ?", (hash(token), now() - LASTS))
}

/// The sign-in's number, and its account.
pub fn holder(db: &Connection, token: Token) -> Result<Option<(i64, Account)>> {
    let Some(sign_in) = find(db, token)? else { return Ok(None) };
    if sign_in.used_at < now() - DAY {
        // A full disk needn't keep anybody from reading.
        drop(db.run("UPDATE sign_ins SET used_at = ? WHERE id = ?", (now(), sign_in.id)));
    }
    Account::find(db, sign_in.account).map(|account| Some((sign_in.id, account)))
}

/// Those of these sign-ins that are no more.
pub fn ended(db: &Connection, numbers: &[i64]) -> Result<Vec<i64>> {
    let sql =
        "SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM sign_ins WHERE sign_ins.id = value)";
    db.values(sql, [serde_json::json!(numbers).to_string()])
}

pub fn end(db: &Connection, token: Token) -> Result<()> {
    db.run("DELETE FROM sign_ins WHERE hash = ?", [hash(token)]).map(drop)
}

pub fn end_all(db: &Connection, account: i64, but: Option<Token>) -> Result<()> {
    db.run("DELETE FROM sign_ins WHERE account = ? AND hash IS NOT ?", (account, but.map(hash))).map(drop)
}
