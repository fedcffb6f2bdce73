//! Keeps what no restore may undo: each account's name, password, role, sanctions and deletion, and the audit log.
//!
//! These facts are copied to a file beside the database, which no backup replaces. Whenever an older database takes
//! the live one's place, by a restore or by hand, they are put back into it.

use std::path::Path;

use rusqlite::Connection;

use super::names::AccountName;
use super::{deletion, messages, sign_ins, tournaments};
use crate::database::{self, ConnectionExt, Pool};
use crate::error::{AppError, Result};
use crate::i18n::Text;

const FACTS_FILE: &str = "facts.sqlite";

/// A data folder may have held more than one server's database, so each numbered row also names its server.
const FACTS_SCHEMA_SQL: &str = "
    PRAGMA facts.secure_delete = ON;
    PRAGMA facts.synchronous = FULL;
    CREATE TABLE IF NOT EXISTS facts.accounts (
        identity TEXT PRIMARY KEY, revision INTEGER NOT NULL, name TEXT, key TEXT, shape TEXT, password TEXT,
        role TEXT NOT NULL, is_owner INTEGER NOT NULL, is_banned INTEGER NOT NULL, muted_until INTEGER NOT NULL,
        chat_removed_through INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE IF NOT EXISTS facts.audit (
        server TEXT NOT NULL, id INTEGER NOT NULL, done_at INTEGER NOT NULL, actor INTEGER, action TEXT NOT NULL,
        subject INTEGER, detail TEXT NOT NULL, PRIMARY KEY (server, id)
    ) STRICT;
    CREATE TABLE IF NOT EXISTS facts.sequences (
        server TEXT NOT NULL, name TEXT NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (server, name)
    ) STRICT;";

/// A server is identified by its first account, whose row is never deleted.
const SERVER_IDENTITY_SQL: &str = "(SELECT identity FROM main.accounts ORDER BY id LIMIT 1)";

const FACT_COLUMNS: &str =
    "name, key, shape, password, role, is_owner, is_banned, muted_until, chat_removed_through";

fn with_facts_attached<T>(db: &Connection, folder: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let path = folder.join(FACTS_FILE);
    database::create_owner_only_file(&path)?;
    db.execute("ATTACH ? AS facts", [path.to_string_lossy()])?;
    let outcome = db.execute_batch(FACTS_SCHEMA_SQL).map_err(AppError::from).and_then(|()| work());
    db.execute_batch("DETACH facts")?;
    outcome
}

fn data_folder_of(db: &Connection) -> &Path {
    db.path().map(Path::new).and_then(Path::parent).unwrap_or(Path::new("."))
}

/// Opens the data folder's database, and brings it up to date if a backup has been copied over it.
pub fn open_database(folder: &Path) -> Result<Pool> {
    let pool = database::open_pool(folder)?;
    apply_if_outdated(&*pool.get()?).map_err(|cause| {
        AppError::unavailable(Text::Verbatim(format!("can't use {:?}: {cause}", folder.join(FACTS_FILE))))
    })?;
    Ok(pool)
}

/// Applies the facts to the live database, if the database is older than the facts.
pub fn apply_if_outdated(db: &Connection) -> Result<()> {
    let was_older = with_facts_attached(db, data_folder_of(db), || {
        db.in_transaction(|| {
            let count = |table: &str| db.query_scalar::<i64>(&format!("SELECT coalesce(max(seq), 0) FROM {table} name = 'unsaved_facts'"), []);
            let is_older = count("main.sqlite_sequence WHERE")? < count(&format!("facts.sequences WHERE server = {SERVER_IDENTITY_SQL} AND"))?;
            if is_older {
                tracing::info!("the database is older than {FACTS_FILE}, so that is applied to it, and everybody signs in again");
                apply_facts(db)?;
                db.execute_cached("DELETE FROM sign_ins", [])?;
            }
            queue_unknown_accounts(db).map(|()| is_older)
        })
    })?;
    if was_older {
        // The words of accounts that have been deleted since mustn't stay in the file's free space.
        db.execute_batch("VACUUM")?;
        database::truncate_wal(db)?;
    }
    Ok(())
}

/// Applies the facts to a copy of a backup that is about to be restored.
pub fn apply_to_backup(draft: &Connection, data: &Path) -> Result<()> {
    with_facts_attached(draft, data, || {
        draft.in_transaction(|| apply_facts(draft).and_then(|()| queue_unknown_accounts(draft)))
    })
}

fn queue_unknown_accounts(db: &Connection) -> Result<()> {
    let sql = "INSERT INTO unsaved_facts (account) SELECT id FROM main.accounts
        WHERE identity NOT IN (SELECT identity FROM facts.accounts)";
    db.execute_cached(sql, []).map(drop)
}

/// Copies the latest changes from the live database to the facts file. Until that succeeds, `unsaved_facts` lists them.
pub fn save_latest_changes(db: &Connection) -> Result<()> {
    if !db.query_exists("SELECT 1 FROM unsaved_facts", [])? {
        return Ok(());
    }
    let copy = format!(
        "INSERT OR REPLACE INTO facts.accounts SELECT identity, max(unsaved_facts.id), {FACT_COLUMNS}
            FROM unsaved_facts JOIN main.accounts ON accounts.id = account WHERE identity IS NOT NULL GROUP BY account;
         INSERT OR IGNORE INTO facts.audit SELECT {SERVER_IDENTITY_SQL}, * FROM main.audit
            WHERE id > (SELECT coalesce(max(id), 0) FROM facts.audit WHERE server = {SERVER_IDENTITY_SQL});
         DELETE FROM facts.audit WHERE server = {SERVER_IDENTITY_SQL} AND id < (SELECT min(id) FROM main.audit);
         INSERT OR IGNORE INTO facts.sequences SELECT {SERVER_IDENTITY_SQL}, name, seq FROM main.sqlite_sequence;
         UPDATE facts.sequences SET seq = max(sequences.seq, live.seq) FROM main.sqlite_sequence live
            WHERE server = {SERVER_IDENTITY_SQL} AND live.name = sequences.name;"
    );
    // A transaction over two files isn't atomic, so `unsaved_facts` is cleared only after the copy is committed.
    let saved_through: Option<i64> = with_facts_attached(db, data_folder_of(db), || {
        db.in_transaction(|| {
            db.execute_batch(&copy)?;
            db.query_scalar("SELECT max(id) FROM unsaved_facts", [])
        })
    })?;
    db.execute_cached("DELETE FROM unsaved_facts WHERE id <= ?", [saved_through]).map(drop)
}

/// Makes sure that no row number is given out twice, because a live table may still refer to it.
pub fn raise_id_sequences(db: &Connection, others: &str) -> Result<()> {
    Ok(db.execute_batch(&format!(
        "DELETE FROM main.sqlite_sequence WHERE seq < (SELECT seq FROM ({others}) other WHERE other.name = sqlite_sequence.name);
         INSERT INTO main.sqlite_sequence SELECT name, seq FROM ({others}) WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);"
    ))?)
}

sql_row! {
    struct OutdatedAccount {
        id: i64,
        revision: i64,
        name: Option<String>,
        key: Option<String>,
        shape: Option<String>,
        is_banned: bool,
    }
}

fn apply_facts(db: &Connection) -> Result<()> {
    raise_id_sequences(
        db,
        &format!("SELECT name, seq FROM facts.sequences WHERE server = {SERVER_IDENTITY_SQL}"),
    )?;
    let audit = format!(
        "SELECT id, done_at, actor, action, subject, detail FROM facts.audit WHERE server = {SERVER_IDENTITY_SQL}"
    );
    db.execute_cached(&format!("INSERT OR IGNORE INTO main.audit {audit}"), [])?;
    let outdated: Vec<OutdatedAccount> = db.query_all(
        &format!(
            "SELECT past.id, fact.* FROM main.accounts past JOIN facts.accounts fact USING (identity)
             WHERE (past.{}) IS NOT (fact.{}) ORDER BY revision",
            FACT_COLUMNS.replace(", ", ", past."),
            FACT_COLUMNS.replace(", ", ", fact.")
        ),
        [],
    )?;
    // All the old names are cleared before any is set, because two accounts may have swapped names.
    for account in &outdated {
        db.execute_cached(
            "UPDATE main.accounts SET name = NULL, key = NULL, shape = NULL,
                (password, role, is_owner, is_banned, muted_until, chat_removed_through) =
                (SELECT password, role, is_owner, is_banned, muted_until, chat_removed_through
                    FROM facts.accounts fact WHERE fact.identity = main.accounts.identity)
             WHERE id = ?",
            [account.id],
        )?;
    }
    outdated.into_iter().try_for_each(|account| update_account(db, account))
}

fn update_account(db: &Connection, account: OutdatedAccount) -> Result<()> {
    let OutdatedAccount { id, revision, name: Some(shown), key: Some(key), shape: Some(shape), is_banned } =
        account
    else {
        return deletion::erase_account(db, account.id);
    };
    messages::delete_moderated_chat(db, id)?;
    if is_banned {
        sign_ins::end_all_of_account(db, id, None)?;
        tournaments::withdraw_from_unfinished(db, id)?;
    }
    // Somebody else may have taken the name while an earlier restore had removed this account.
    let holders = "SELECT id FROM main.accounts holder LEFT JOIN facts.accounts fact USING (identity)
        WHERE (holder.key = ?1 OR holder.shape = ?2) AND coalesce(revision, 0) >= ?3";
    if db.query_exists(holders, (&key, &shape, revision))? {
        return assign_fallback_name(db, id);
    }
    db.query_column(holders, (&key, &shape, 0))?
        .into_iter()
        .try_for_each(|holder| assign_fallback_name(db, holder))?;
    AccountName { shown, key, shape }.assign_to(db, id)
}

fn assign_fallback_name(db: &Connection, account: i64) -> Result<()> {
    for number in account.. {
        let name = AccountName::new(&format!("Settler {number}"))?;
        if name.is_free(db, Some(account))? {
            name.assign_to(db, account)?;
            break;
        }
    }
    tracing::warn!(account, "its name has gone to another, so it has a new one");
    messages::send(
        db,
        None,
        Some(account),
        "A backup was restored, and your name has since gone to another player. Choose a new one under Account.",
    )
}
