//! Talk outside the tables, and who has to hear whom.

pub mod messages;
pub mod reports;

use rusqlite::Connection;

use crate::accounts::Account;
use crate::database::Queries;
use crate::problem::{Result, permit};

/// In the lobby's chat, and in each inbox.
const MESSAGES_KEPT: i64 = 200;

/// For anything that others will read.
pub fn check_voice(account: &Account) -> Result<()> {
    permit(
        !account.is_muted(),
        format!("A moderator has muted you until {}.", crate::text::moment(account.muted_until)),
    )
}

/// With no sender it is the server's, and with no recipient it goes to the lobby. A deleted account gets nothing.
pub fn send(db: &Connection, sender: Option<i64>, recipient: Option<i64>, text: &str) -> Result<()> {
    db.run(
        "INSERT INTO messages (sender, recipient, text, sent_at) SELECT ?1, ?2, ?3, ?4
         WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE id = ?2 AND password IS NULL)",
        (sender, recipient, text, crate::community::now()),
    )?;
    db.run(
        "DELETE FROM messages WHERE id IN (SELECT id FROM messages WHERE recipient IS ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (recipient, MESSAGES_KEPT),
    )
    .map(drop)
}

pub fn unread(db: &Connection, account: &Account) -> Result<i64> {
    db.value(
        "SELECT count(*) FROM messages WHERE recipient = ? AND id > ?",
        (account.id, account.read_through),
    )
}

pub fn has_blocked(db: &Connection, account: i64, other: i64) -> Result<bool> {
    db.has("SELECT 1 FROM blocks WHERE account = ? AND blocked = ?", (account, other))
}

pub fn blocked_by(db: &Connection, account: i64) -> Result<Vec<i64>> {
    db.values("SELECT blocked FROM blocks WHERE account = ?", [account])
}

/// Deletes the lines of an account's in the lobby that a moderator has removed.
pub fn drop_removed_chat(db: &Connection, account: i64) -> Result<()> {
    let sql = "DELETE FROM messages WHERE sender = ?1 AND recipient IS NULL
        AND id <= (SELECT chat_removed_through FROM accounts WHERE id = ?1)";
    db.run(sql, [account]).map(drop)
}
