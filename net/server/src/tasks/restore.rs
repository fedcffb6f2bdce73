//! Puts a backup in the live database's place while the server runs.

use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::backups::{self, TempDatabaseCopy};
use crate::database::{self, ConnectionExt};
use crate::error::{AppError, Result, ensure_allowed};
use crate::hosting::{members, tournament_tables};
use crate::model::account_facts;
use crate::state::AppState;

/// This keeps today's sign-ins and blocks, and drops settled reports that hold a deleted account's words.
const CARRY_OVER_FROM_LIVE_SQL: &str = "
    DELETE FROM main.reports WHERE EXISTS (SELECT 1 FROM live.accounts WHERE id IN (reporter, accused) AND name IS NULL)
        AND (reporter, accused) NOT IN (SELECT reporter, accused FROM live.reports);
    DELETE FROM main.sign_ins;
    INSERT INTO main.sign_ins SELECT * FROM live.sign_ins WHERE account IN (SELECT id FROM main.accounts);
    DELETE FROM main.blocks WHERE account IN (SELECT id FROM live.accounts) AND blocked IN (SELECT id FROM live.accounts);
    INSERT INTO main.blocks SELECT * FROM live.blocks
        WHERE account IN (SELECT id FROM main.accounts) AND blocked IN (SELECT id FROM main.accounts);";

/// Backs up the live database first, and returns that backup's name.
pub fn restore_backup(state: &AppState, backup: &Path) -> Result<String> {
    let source = database::connect(backup)?;
    database::check_integrity(&source)?;
    let copy = TempDatabaseCopy::copy_of(&source, state, "restore")?;
    let draft = database::connect(&copy.path)?;
    database::migrate(&draft)?;

    let _scoring = state.scoring_lock.lock();
    let _changes = state.restore_lock.write();
    let live_path = state.config.data.join(database::DATABASE_FILE);
    let mut live = database::connect(&live_path)?;
    account_facts::save_latest_changes(&live)?;
    draft.execute("ATTACH ? AS live", [live_path.to_string_lossy()])?;
    check_same_server(&draft)?;
    account_facts::raise_id_sequences(&draft, "SELECT name, seq FROM live.sqlite_sequence")?;
    draft.execute_batch(&format!("BEGIN; {CARRY_OVER_FROM_LIVE_SQL} COMMIT; DETACH live"))?;
    account_facts::apply_to_backup(&draft, &state.config.data)?;
    // The words of accounts that have been deleted since mustn't come back in the file's free space.
    draft.execute_batch("VACUUM")?;

    let replaced = backups::create_backup(state, "-before-restore")?;
    if Backup::new(&draft, &mut live)?.step(-1)? != StepResult::Done {
        return Err(AppError::unavailable(text!("error-restore-locked")));
    }
    if let Err(cause) = apply_to_live_tables(state, &live) {
        tracing::error!(cause = ?cause.to_string(), "the backup is restored, but the tables haven't all been told");
    }
    Ok(replaced)
}

fn check_same_server(draft: &Connection) -> Result<()> {
    // If two servers of version 1 were set up in the same second, their owners have the same identity, so more must
    // match.
    let has_our_owner = draft.query_exists(
        "SELECT 1 FROM main.accounts past JOIN live.accounts present USING (identity) WHERE present.is_owner
            AND (identity NOT LIKE '1:%' OR past.key = present.key OR past.password = present.password)",
        [],
    )?;
    let has_strangers = draft.query_exists(
        "SELECT 1 FROM main.accounts past JOIN live.accounts present USING (id) WHERE past.identity != present.identity",
        [],
    )?;
    ensure_allowed(has_our_owner && !has_strangers, text!("error-backup-foreign"))
}

fn apply_to_live_tables(state: &AppState, db: &Connection) -> Result<()> {
    state.reload_switches(db)?;
    // The command line may have changed a password while the backup was being prepared.
    account_facts::apply_if_outdated(db)?;
    account_facts::save_latest_changes(db)?;
    members::sync_all_accounts_to_tables(state, db)?;
    tournament_tables::reconcile_with_pairings(state, db)?;
    database::truncate_wal(db)
}
