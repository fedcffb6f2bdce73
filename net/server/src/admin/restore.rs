//! Putting a backup in the live database's place, while the server runs.

use std::path::Path;
use std::sync::{Arc, PoisonError};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::backups::{self, Draft};
use crate::accounts::facts;
use crate::community::{Community, lock};
use crate::database::{self, Queries};
use crate::lobby::members;
use crate::problem::{Problem, Result, permit};
use crate::tournaments;

/// No sign-in that has ended comes back, nor a settled report with a deleted account's words, and no block is lifted.
const CARRIED_OVER: &str = "
    DELETE FROM main.reports WHERE EXISTS (SELECT 1 FROM live.accounts WHERE id IN (reporter, accused) AND name IS NULL)
        AND (reporter, accused) NOT IN (SELECT reporter, accused FROM live.reports);
    DELETE FROM main.sign_ins;
    INSERT INTO main.sign_ins SELECT * FROM live.sign_ins WHERE account IN (SELECT id FROM main.accounts);
    DELETE FROM main.blocks WHERE account IN (SELECT id FROM live.accounts) AND blocked IN (SELECT id FROM live.accounts);
    INSERT INTO main.blocks SELECT * FROM live.blocks
        WHERE account IN (SELECT id FROM main.accounts) AND blocked IN (SELECT id FROM main.accounts);";

/// Gives the name of the backup of what it replaced.
pub fn restore(community: &Arc<Community>, backup: &Path) -> Result<String> {
    let source = database::connect(backup)?;
    database::inspect(&source)?;
    let copy = Draft::copy_of(&source, community, "restore")?;
    let draft = database::connect(&copy.path)?;
    database::migrate(&draft)?;

    let _scoring = lock(&community.scoring);
    let _changes = community.changes.write().unwrap_or_else(PoisonError::into_inner);
    let live_path = community.config.data.join(database::FILE);
    let mut live = database::connect(&live_path)?;
    facts::save(&live)?;
    draft.execute("ATTACH ? AS live", [live_path.to_string_lossy()])?;
    check_origin(&draft)?;
    facts::raise_sequences(&draft, "SELECT name, seq FROM live.sqlite_sequence")?;
    draft.execute_batch(&format!("BEGIN; {CARRIED_OVER} COMMIT; DETACH live"))?;
    facts::apply_to(&draft, &community.config.data)?;
    // The words of accounts that have been deleted since mustn't come back in the file's free space.
    draft.execute_batch("VACUUM")?;

    let replaced = backups::make(community, "-before-restore")?;
    if Backup::new(&draft, &mut live)?.step(-1)? != StepResult::Done {
        return Err(Problem::trouble("The database was locked, so nothing was restored."));
    }
    if let Err(cause) = follow_through(community, &live) {
        tracing::error!(cause = ?cause.to_string(), "the backup is restored, but the tables haven't all been told");
    }
    Ok(replaced)
}

fn check_origin(draft: &Connection) -> Result<()> {
    // Two servers of version 1 that were set up in the same second gave their owners the same identity.
    let has_our_owner = draft.has(
        "SELECT 1 FROM main.accounts past JOIN live.accounts present USING (identity) WHERE present.is_owner
            AND (identity NOT LIKE '1:%' OR past.key = present.key OR past.password = present.password)",
        [],
    )?;
    let has_strangers = draft.has(
        "SELECT 1 FROM main.accounts past JOIN live.accounts present USING (id) WHERE past.identity != present.identity",
        [],
    )?;
    permit(
        has_our_owner && !has_strangers,
        "That backup is another server’s, or is from before this one’s owner signed up. Nothing was restored. The manual says how to move a server.",
    )
}

fn follow_through(community: &Arc<Community>, db: &Connection) -> Result<()> {
    community.reload_switches(db)?;
    // The command line may have changed a password while the backup was being prepared.
    facts::catch_up(db)?;
    facts::save(db)?;
    members::refresh_all(community, db)?;
    tournaments::tables::reconcile(community, db)?;
    database::empty_log(db)
}
