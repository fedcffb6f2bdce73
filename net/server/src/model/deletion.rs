//! Erases an account's rows.

use rusqlite::Connection;

use super::{sign_ins, tournaments};
use crate::database::ConnectionExt;
use crate::error::Result;

/// The account's seats stay in their results, with no name. Open reports stay too, or deleting would be a way out of
/// them.
pub fn erase_account(db: &Connection, account: i64) -> Result<()> {
    tournaments::withdraw_from_unfinished(db, account)?;
    tournaments::end_all_organised_by(db, account)?;
    for sql in [
        "UPDATE accounts SET name = NULL, key = NULL, shape = NULL, password = NULL, guest = NULL, role = 'novice',
            motto = '', victory_line = '' WHERE id = ?1",
        "DELETE FROM messages WHERE sender = ?1 OR recipient = ?1",
        "DELETE FROM daily_results WHERE account = ?1",
        "DELETE FROM blocks WHERE account = ?1 OR blocked = ?1",
        "DELETE FROM reports WHERE outcome IS NOT NULL AND (reporter = ?1 OR accused = ?1)",
        "UPDATE classes SET is_retired = 1, name = 'Retired class ' || id, rules = '' WHERE owner = ?1",
    ] {
        db.execute_cached(sql, [account])?;
    }
    sign_ins::end_all_of_account(db, account, None)
}
