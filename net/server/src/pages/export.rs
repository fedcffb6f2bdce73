//! Gives a player all that is kept of their account.

use rusqlite::types::ValueRef;
use serde_json::{Map, Value, json};

use super::password_checks;
use crate::database::{ConnectionExt, FromRow};
use crate::error::Result;
use crate::model::accounts::Account;
use crate::web::{Reply, RequestContext};

/// Any database row, as a JSON object that is keyed by column name.
struct JsonRow(Map<String, Value>);

impl FromRow for JsonRow {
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

const EXPORT_QUERIES: [(&str, &str); 11] = [
    ("standing", "SELECT * FROM standings WHERE account = ?1"),
    ("sign_ins", "SELECT device, made_at, used_at FROM sign_ins WHERE account = ?1"),
    (
        "games",
        "SELECT hash, ended_at, class_name, ending, colony, kind, place, score, has_abandoned, team,
            rating_after, career_after, points_after, duel_after
         FROM seats JOIN results ON id = result WHERE account = ?1 ORDER BY result",
    ),
    (
        "messages",
        "SELECT sender, (SELECT name FROM accounts WHERE id = sender) AS senders_name,
            recipient, (SELECT name FROM accounts WHERE id = recipient) AS recipients_name, text, sent_at
         FROM messages WHERE sender = ?1 OR recipient = ?1",
    ),
    ("daily_challenges", "SELECT challenge, score, hash FROM daily_results JOIN results ON id = result WHERE account = ?1"),
    ("blocks", "SELECT blocked, name FROM blocks JOIN accounts ON id = blocked WHERE account = ?1"),
    (
        "reports",
        "SELECT accused, (SELECT name FROM accounts WHERE id = accused) AS accuseds_name, reason, made_at, outcome
         FROM reports WHERE reporter = ?1",
    ),
    ("classes", "SELECT name, rules, is_retired FROM classes WHERE owner = ?1"),
    ("tournaments", "SELECT name, status, team FROM entrants JOIN tournaments ON id = tournament WHERE account = ?1"),
    (
        "tournaments_organised",
        "SELECT name, description, (SELECT name FROM classes WHERE id = class) AS class_name, rounds, round, is_over
         FROM tournaments WHERE organiser = ?1",
    ),
    // The moderator's note is left out, because it may quote a report and so reveal who wrote it.
    ("moderation", "SELECT done_at, action FROM audit WHERE subject = ?1 AND action NOT LIKE 'dismissed%'"),
];

pub fn export_own_account(context: &mut RequestContext) -> Result<Reply> {
    export_account_as_json(context, context.require_account()?)
}

/// A banned player can't sign in, so they give their name and password instead.
pub fn export_by_password(context: &mut RequestContext) -> Result<Reply> {
    export_account_as_json(context, &password_checks::account_for_name_and_password(context)?)
}

fn export_account_as_json(context: &RequestContext, account: &Account) -> Result<Reply> {
    context.state.limits.exports.spend(account.id)?;
    let mut all = json!({ "account": account });
    for (name, sql) in EXPORT_QUERIES {
        all[name] =
            context.db.query_all::<JsonRow>(sql, [account.id])?.into_iter().map(|row| row.0).collect();
    }
    Ok(Reply::Download {
        name: "far-acre-account.json".into(),
        content_type: "application/json",
        bytes: format!("{all:#}").into(),
    })
}
