//! Deleting an account, so that its words can't be read again.

use rusqlite::Connection;

use super::{Account, password, sign_ins};
use crate::database::{self, Queries};
use crate::lobby::members;
use crate::problem::{Result, permit};
use crate::tournaments;
use crate::web::{Reply, Visit};

/// SQLite wipes what it deletes, but not the stale copies that it left behind when it moved rows between pages.
const REWRITE: &str = "
    CREATE TEMP TABLE kept AS SELECT * FROM messages;
    DELETE FROM messages;
    INSERT INTO messages SELECT * FROM kept;
    DROP TABLE kept;
    REINDEX accounts;";

pub fn own(visit: &mut Visit) -> Result<Reply> {
    password::check(visit, visit.you()?)?;
    delete(visit, visit.you()?)
}

/// For a banned player, who has no sign-in.
pub fn by_password(visit: &mut Visit) -> Result<Reply> {
    delete(visit, &password::identify(visit)?)
}

fn delete(visit: &Visit, account: &Account) -> Result<Reply> {
    let (db, id) = (visit.db, account.id);
    permit(!account.is_owner, "The owner's account can't be deleted. Make another the owner first.")?;
    db.atomically(|| erase(db, id).and_then(|()| Ok(db.execute_batch(REWRITE)?)))?;
    tracing::info!(account = id, "deleted");
    visit.once_written(move |visit| {
        members::refresh(visit.community, visit.db, id)?;
        tournaments::tables::reconcile(visit.community, visit.db)?;
        database::empty_log(visit.db)
    });
    Reply::go("lobby", "Your account is deleted.")
}

/// Its seats stay in their results, with no name. Open reports stay, or deleting would be a way out of them.
pub fn erase(db: &Connection, account: i64) -> Result<()> {
    tournaments::withdraw(db, account)?;
    tournaments::call_off_all_run_by(db, account)?;
    for sql in [
        "UPDATE accounts SET name = NULL, key = NULL, shape = NULL, password = NULL, guest = NULL, role = 'novice',
            motto = '', victory_line = '' WHERE id = ?1",
        "DELETE FROM messages WHERE sender = ?1 OR recipient = ?1",
        "DELETE FROM blocks WHERE account = ?1 OR blocked = ?1",
        "DELETE FROM reports WHERE outcome IS NOT NULL AND (reporter = ?1 OR accused = ?1)",
        "UPDATE classes SET is_retired = 1, name = 'Retired class ' || id, rules = '' WHERE owner = ?1",
    ] {
        db.run(sql, [account])?;
    }
    sign_ins::end_all(db, account, None)
}
