//! Writes the log of all that moderators and administrators do.

use rusqlite::Connection;

use crate::clock::unix_seconds_now;
use crate::database::ConnectionExt;
use crate::error::Result;

/// An `actor` of `None` means that the action came from the command line.
pub fn record_action(
    db: &Connection,
    actor: Option<i64>,
    action: &str,
    subject: Option<i64>,
    detail: &str,
) -> Result<()> {
    db.execute_cached(
        "INSERT INTO audit (done_at, actor, action, subject, detail) VALUES (?, ?, ?, ?, ?)",
        (unix_seconds_now(), actor, action, subject, detail),
    )?;
    tracing::info!(actor, action, subject, ?detail, "audit");
    Ok(())
}
