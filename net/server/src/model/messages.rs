//! Keeps the lobby's chat, the inboxes and the block lists.

use rusqlite::Connection;

use super::accounts::Account;
use crate::clock::unix_seconds_now;
use crate::database::ConnectionExt;
use crate::display;
use crate::error::{Result, ensure_allowed};

/// The lobby's chat and each inbox keep this many messages.
const MAX_MESSAGES_KEPT: i64 = 200;

sql_row! {
    pub struct Message {
        pub id: i64,
        /// A notice from the server has no sender.
        pub sender: Option<i64>,
        pub from: Option<String>,
        pub recipient: Option<i64>,
        pub to: Option<String>,
        pub text: String,
        pub sent_at: i64,
    }
}

/// Returns the newest message first, and leaves out senders whom the reader has blocked.
fn visible_messages(
    db: &Connection,
    reader: Option<i64>,
    condition: &str,
    most: i64,
) -> Result<Vec<Message>> {
    let sql = format!(
        r#"SELECT messages.*, (SELECT name FROM accounts WHERE id = sender) AS "from",
            (SELECT name FROM accounts WHERE id = recipient) AS "to" FROM messages
           WHERE ({condition}) AND NOT EXISTS (SELECT 1 FROM blocks WHERE account = ?1 AND blocked = sender)
           ORDER BY id DESC LIMIT ?2"#
    );
    db.query_all(&sql, (reader, most))
}

pub fn lobby_chat_messages(db: &Connection, reader: Option<i64>) -> Result<Vec<Message>> {
    visible_messages(db, reader, "recipient IS NULL", 30)
}

/// Returns the whispers and notices to an account, and the whispers from it.
pub fn inbox_messages(db: &Connection, account: i64) -> Result<Vec<Message>> {
    visible_messages(
        db,
        Some(account),
        "recipient = ?1 OR (sender = ?1 AND recipient IS NOT NULL)",
        MAX_MESSAGES_KEPT,
    )
}

/// Call this before accepting any text that others will read.
pub fn check_not_muted(account: &Account) -> Result<()> {
    ensure_allowed(
        !account.is_muted(),
        text!("error-muted", time = display::format_date_and_time(account.muted_until)),
    )
}

/// A message with no sender is from the server, and one with no recipient goes to the lobby. A deleted account gets
/// nothing.
pub fn send(db: &Connection, sender: Option<i64>, recipient: Option<i64>, text: &str) -> Result<()> {
    db.execute_cached(
        "INSERT INTO messages (sender, recipient, text, sent_at) SELECT ?1, ?2, ?3, ?4
         WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE id = ?2 AND password IS NULL)",
        (sender, recipient, text, unix_seconds_now()),
    )?;
    db.execute_cached(
        "DELETE FROM messages WHERE id IN (SELECT id FROM messages WHERE recipient IS ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (recipient, MAX_MESSAGES_KEPT),
    )
    .map(drop)
}

pub fn unread_count(db: &Connection, account: &Account) -> Result<i64> {
    db.query_scalar(
        "SELECT count(*) FROM messages WHERE recipient = ? AND id > ?",
        (account.id, account.read_through),
    )
}

pub fn has_blocked(db: &Connection, account: i64, other: i64) -> Result<bool> {
    db.query_exists("SELECT 1 FROM blocks WHERE account = ? AND blocked = ?", (account, other))
}

pub fn accounts_blocked_by(db: &Connection, account: i64) -> Result<Vec<i64>> {
    db.query_column("SELECT blocked FROM blocks WHERE account = ?", [account])
}

/// Deletes the account's messages in the lobby that a moderator has removed.
pub fn delete_moderated_chat(db: &Connection, account: i64) -> Result<()> {
    let sql = "DELETE FROM messages WHERE sender = ?1 AND recipient IS NULL
        AND id <= (SELECT chat_removed_through FROM accounts WHERE id = ?1)";
    db.execute_cached(sql, [account]).map(drop)
}
