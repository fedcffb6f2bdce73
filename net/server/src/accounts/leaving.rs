//! Taking one's data away, and deleting it.

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value, json};

use super::{password, sign_ins};
use crate::database::{Queries, Row};
use crate::problem::{Result, permit};
use crate::web::{Reply, Visit};

/// Any row, by its columns' names.
struct Record(Map<String, Value>);

impl Row for Record {
    fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let field = |name: &str| {
            let value = match row.get_ref(name)? {
                ValueRef::Integer(number) => json!(number),
                ValueRef::Real(number) => json!(number),
                ValueRef::Text(text) => json!(String::from_utf8_lossy(text)),
                ValueRef::Null | ValueRef::Blob(_) => Value::Null,
            };
            Ok((name.to_owned(), value))
        };
        row.as_ref().column_names().map(field).collect::<rusqlite::Result<_>>().map(Self)
    }
}

const EXPORTED: [(&str, &str); 8] = [
    ("standing", "SELECT * FROM standings WHERE account = ?1"),
    ("sign_ins", "SELECT device, made_at, used_at FROM sign_ins WHERE account = ?1"),
    (
        "games",
        "SELECT hash, ended_at, class_name, ending, colony, kind, place, score, has_abandoned, team,
            rating_after, career_after, points_after, duel_after
         FROM seats JOIN results ON id = result WHERE account = ?1 ORDER BY result",
    ),
    ("messages", "SELECT sender, recipient, text, sent_at FROM messages WHERE sender = ?1 OR recipient = ?1"),
    ("blocks", "SELECT blocked FROM blocks WHERE account = ?1"),
    ("reports", "SELECT accused, reason, made_at, outcome FROM reports WHERE reporter = ?1"),
    ("classes", "SELECT name, rules, is_retired FROM classes WHERE owner = ?1"),
    (
        "tournaments",
        "SELECT name, status, team FROM entrants JOIN tournaments ON id = tournament WHERE account = ?1",
    ),
];

pub fn export(visit: &mut Visit) -> Result<Reply> {
    let you = visit.you()?;
    visit.community.rations.exports.spend(you.id)?;
    let mut all = json!({ "account": you });
    for (name, sql) in EXPORTED {
        all[name] = visit.db.all::<Record>(sql, [you.id])?.into_iter().map(|record| record.0).collect();
    }
    Ok(Reply::Download {
        name: "far-acre-account.json".into(),
        kind: "application/json",
        bytes: format!("{all:#}").into(),
    })
}

pub fn delete(visit: &mut Visit) -> Result<Reply> {
    let you = visit.you()?;
    permit(!you.is_owner, "The owner's account can't be deleted. Make another the owner first.")?;
    password::check(visit, you)?;
    visit.db.atomically(|| erase(visit.db, you.id))?;
    visit.community.tables.each_room(|_, room| room.banish(you.id));
    tracing::info!(account = you.id, "deleted");
    Reply::go("lobby", "Your account is deleted.")
}

/// Its seats stay in their results, with no name.
pub fn erase(db: &Connection, account: i64) -> Result<()> {
    for sql in [
        "UPDATE accounts SET name = NULL, key = NULL, shape = NULL, password = NULL, guest = NULL, role = 'novice',
            motto = '', victory_line = '' WHERE id = ?1",
        "DELETE FROM messages WHERE sender = ?1 OR recipient = ?1",
        "DELETE FROM blocks WHERE account = ?1 OR blocked = ?1",
        "DELETE FROM reports WHERE reporter = ?1 OR accused = ?1",
        "UPDATE classes SET is_retired = 1 WHERE owner = ?1",
    ] {
        db.run(sql, [account])?;
    }
    crate::tournaments::withdraw(db, account)?;
    sign_ins::end_all(db, account, None)
}
