//! Shows the audit log.

use crate::database::ConnectionExt;
use crate::error::Result;
use crate::web::{Reply, RequestContext};

const PAGE_SIZE: usize = 100;

sql_row! {
    struct AuditEntry {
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

pub fn show_audit_log_page(context: &mut RequestContext) -> Result<Reply> {
    let entries: Vec<AuditEntry> = context.db.query_all(
        "SELECT audit.*, (SELECT name FROM accounts WHERE id = actor) AS actors_name,
            (SELECT name FROM accounts WHERE id = subject) AS subjects_name FROM audit WHERE id < ? ORDER BY id DESC LIMIT ?",
        (context.page_cursor()?, PAGE_SIZE as i64),
    )?;
    page!(context, "audit.html", text!("audit-log"), {
        older: Option<i64> = entries.get(PAGE_SIZE - 1).map(|entry| entry.id),
        entries: Vec<AuditEntry> = entries,
    })
}
