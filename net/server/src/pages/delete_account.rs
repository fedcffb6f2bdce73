//! Deletes an account, so that its words can't be read again.

use super::password_checks;
use crate::database::{self, ConnectionExt};
use crate::error::{Result, ensure_allowed};
use crate::hosting::{members, tournament_tables};
use crate::model::accounts::Account;
use crate::model::deletion;
use crate::web::{Reply, RequestContext};

/// SQLite wipes the rows that it deletes, but not the stale copies that it left when it moved rows between pages.
const SCRUB_STALE_COPIES_SQL: &str = "
    CREATE TEMP TABLE kept AS SELECT * FROM messages;
    DELETE FROM messages;
    INSERT INTO messages SELECT * FROM kept;
    DROP TABLE kept;
    REINDEX accounts;";

pub fn delete_own_account(context: &mut RequestContext) -> Result<Reply> {
    password_checks::check_account_password(context, context.require_account()?)?;
    delete_and_scrub_account(context, context.require_account()?)
}

/// A banned player can't sign in, so they give their name and password instead.
pub fn delete_by_password(context: &mut RequestContext) -> Result<Reply> {
    delete_and_scrub_account(context, &password_checks::account_for_name_and_password(context)?)
}

fn delete_and_scrub_account(context: &RequestContext, account: &Account) -> Result<Reply> {
    let (db, id) = (context.db, account.id);
    ensure_allowed(!account.is_owner, text!("error-delete-owner"))?;
    db.in_transaction(|| {
        deletion::erase_account(db, id).and_then(|()| Ok(db.execute_batch(SCRUB_STALE_COPIES_SQL)?))
    })?;
    tracing::info!(account = id, "deleted");
    context.after_commit(move |context| {
        members::sync_account_to_tables(context.state, context.db, id)?;
        tournament_tables::reconcile_with_pairings(context.state, context.db)?;
        database::truncate_wal(context.db)
    });
    Reply::redirect("lobby", text!("notice-account-deleted"))
}
