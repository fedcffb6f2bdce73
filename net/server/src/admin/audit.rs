//! The log of all that moderators and administrators do.

use rusqlite::Connection;

use crate::community::now;
use crate::database::Queries;
use crate::problem::Result;
use crate::web::{Reply, Visit};

const A_PAGE: usize = 100;

/// With no actor, the command line did it.
pub fn note(
    db: &Connection,
    actor: Option<i64>,
    action: &str,
    subject: Option<i64>,
    detail: &str,
) -> Result<()> {
    db.run(
        "INSERT INTO audit (done_at, actor, action, subject, detail) VALUES (?, ?, ?, ?, ?)",
        (now(), actor, action, subject, detail),
    )?;
    tracing::info!(actor, action, subject, ?detail, "audit");
    Ok(())
}

row! {
    struct Entry {
        id: i64,
        done_at: i64,
        actor: Option<i64>,
        actors_name: Option<String>,
        action: String,
        subject: Option<i64>,
        subjects_name: Option<String>,
        detail: String,
    }
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let entries: Vec<Entry> = visit.db.all(
        "SELECT audit.*, (SELECT name FROM accounts WHERE id = actor) AS actors_name,
            (SELECT name FROM accounts WHERE id = subject) AS subjects_name FROM audit WHERE id < ? ORDER BY id DESC LIMIT ?",
        (crate::results::cards::before(visit)?, A_PAGE as i64),
    )?;
    page!(visit, "audit.html", "Audit log", {
        older: Option<i64> = entries.get(A_PAGE - 1).map(|entry| entry.id),
        entries: Vec<Entry> = entries,
    })
}
