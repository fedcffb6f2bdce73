//! The lobby's chat, whispers, the inbox and blocking.

use faracre_lockstep::protocol::Chat;
use rusqlite::Connection;

use super::{check_voice, has_blocked, send};
use crate::accounts::Account;
use crate::database::Queries;
use crate::problem::{Result, permit, require};
use crate::web::{Reply, Visit};

pub const PHRASES: [&str; 4] = ["Hello!", "Who wants a game?", "Good game!", "Back soon."];
const LONGEST_WHISPER: usize = 500;
const MOST_BLOCKS: i64 = 200;

row! {
    pub struct Message {
        pub id: i64,
        /// None for the server.
        pub sender: Option<i64>,
        pub from: Option<String>,
        pub recipient: Option<i64>,
        pub to: Option<String>,
        pub text: String,
        pub sent_at: i64,
    }
}

/// The newest first, without those whom the reader has blocked.
fn read(db: &Connection, reader: Option<i64>, condition: &str, most: i64) -> Result<Vec<Message>> {
    let sql = format!(
        r#"SELECT messages.*, (SELECT name FROM accounts WHERE id = sender) AS "from",
            (SELECT name FROM accounts WHERE id = recipient) AS "to" FROM messages
           WHERE ({condition}) AND NOT EXISTS (SELECT 1 FROM blocks WHERE account = ?1 AND blocked = sender)
           ORDER BY id DESC LIMIT ?2"#
    );
    db.all(&sql, (reader, most))
}

pub fn lobby_chat(db: &Connection, reader: Option<i64>) -> Result<Vec<Message>> {
    read(db, reader, "recipient IS NULL", 30)
}

pub fn say(visit: &mut Visit) -> Result<Reply> {
    let (you, field) = (visit.you()?, if visit.fields.has("phrase") { "phrase" } else { "message" });
    let text = visit.fields.line(field, 1..=Chat::LONGEST)?;
    check_voice(you)?;
    visit.community.limits.lines.spend(you.id)?;
    send(visit.db, Some(you.id), None, &text)?;
    Reply::go("lobby#chat", "")
}

pub fn whisper(visit: &mut Visit) -> Result<Reply> {
    let (db, you, other) = (visit.db, visit.you()?, Account::find(visit.db, visit.fields.id("player")?)?);
    let text = visit.fields.line("message", 1..=LONGEST_WHISPER)?;
    check_voice(you)?;
    permit(!has_blocked(db, other.id, you.id)?, "That player takes no whispers from you.")?;
    visit.community.limits.lines.spend(you.id)?;
    send(db, Some(you.id), Some(other.id), &text)?;
    Reply::go("inbox", "Your whisper is sent.")
}

pub fn inbox(visit: &mut Visit) -> Result<Reply> {
    let (db, you) = (visit.db, visit.you()?.clone());
    let messages = read(
        db,
        Some(you.id),
        "recipient = ?1 OR (sender = ?1 AND recipient IS NOT NULL)",
        super::MESSAGES_KEPT,
    )?;
    let newest: Option<i64> = db.value("SELECT max(id) FROM messages WHERE recipient = ?", [you.id])?;
    // A full disk needn't keep anybody from reading.
    if let Some(newest) = newest.filter(|&newest| newest > you.read_through) {
        drop(db.run("UPDATE accounts SET read_through = ? WHERE id = ?", (newest, you.id)));
        visit.caller.account.iter_mut().for_each(|account| account.read_through = newest);
    }
    page!(visit, "inbox.html", "Inbox", {
        messages: Vec<Message> = messages,
        read_through: i64 = you.read_through,
    })
}

pub fn block(visit: &mut Visit) -> Result<Reply> {
    let (db, you, other) =
        (visit.db, visit.you()?.id, Account::find(visit.db, visit.fields.id("player")?)?.id);
    let lifts = visit.fields.is_set("lift");
    if lifts {
        db.run("DELETE FROM blocks WHERE account = ? AND blocked = ?", (you, other))?;
    } else {
        require(you != other, "You can't block yourself.")?;
        let count: i64 = db.value("SELECT count(*) FROM blocks WHERE account = ?", [you])?;
        require(count < MOST_BLOCKS, format!("You may block {MOST_BLOCKS} players."))?;
        db.run("INSERT OR IGNORE INTO blocks VALUES (?, ?)", (you, other))?;
    }
    visit.once_written(move |visit| crate::lobby::members::refresh(visit.community, visit.db, you));
    Reply::go(
        format!("players/{other}"),
        if lifts { "The block is lifted." } else { "You won't hear from this player." },
    )
}
