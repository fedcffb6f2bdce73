//! What no restore may undo: each account's name, password, role, sanctions and deletion, and the audit log.
//!
//! They are copied to a file beside the database, which no backup replaces. Whenever an older database takes the
//! live one's place, by a restore or by hand, they are put back into it.

use std::path::Path;

use rusqlite::Connection;

use super::{Name, deletion, sign_ins};
use crate::database::{self, Pool, Queries};
use crate::problem::{Problem, Result};
use crate::{talk, tournaments};

const FILE: &str = "facts.sqlite";

/// A data folder may have held more than one server's database, so rows that go by number say whose they are.
const SCHEMA: &str = "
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

/// A server goes by the identity of its first account, whose row is never deleted.
const SERVER: &str = "(SELECT identity FROM main.accounts ORDER BY id LIMIT 1)";
const COLUMNS: &str =
    "name, key, shape, password, role, is_owner, is_banned, muted_until, chat_removed_through";

fn with_facts<T>(db: &Connection, folder: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let path = folder.join(FILE);
    database::create_private(&path)?;
    db.execute("ATTACH ? AS facts", [path.to_string_lossy()])?;
    let outcome = db.execute_batch(SCHEMA).map_err(Problem::from).and_then(|()| work());
    db.execute_batch("DETACH facts")?;
    outcome
}

fn folder_of(db: &Connection) -> &Path {
    db.path().map(Path::new).and_then(Path::parent).unwrap_or(Path::new("."))
}

/// Opens the data folder's database, and brings it up to date if a backup has been copied over it.
pub fn open_database(folder: &Path) -> Result<Pool> {
    let pool = Pool::open(folder)?;
    catch_up(&*pool.take()?)
        .map_err(|cause| Problem::trouble(format!("can't use {:?}: {cause}", folder.join(FILE))))?;
    Ok(pool)
}

/// Applies the facts to the live database, if it is older than they are.
pub fn catch_up(db: &Connection) -> Result<()> {
    let was_older = with_facts(db, folder_of(db), || {
        db.atomically(|| {
            let count = |table: &str| db.value::<i64>(&format!("SELECT coalesce(max(seq), 0) FROM {table} name = 'unsaved_facts'"), []);
            let is_older = count("main.sqlite_sequence WHERE")? < count(&format!("facts.sequences WHERE server = {SERVER} AND"))?;
            if is_older {
                tracing::info!("the database is older than {FILE}, so that is applied to it, and everybody signs in again");
                apply(db)?;
                db.run("DELETE FROM sign_ins", [])?;
            }
            note_unknown_accounts(db).map(|()| is_older)
        })
    })?;
    if was_older {
        // The words of accounts that have been deleted since mustn't stay in the file's free space.
        db.execute_batch("VACUUM")?;
        database::empty_log(db)?;
    }
    Ok(())
}

/// Applies the facts to a copy of a backup that is about to be restored.
pub fn apply_to(draft: &Connection, data: &Path) -> Result<()> {
    with_facts(draft, data, || draft.atomically(|| apply(draft).and_then(|()| note_unknown_accounts(draft))))
}

fn note_unknown_accounts(db: &Connection) -> Result<()> {
    let sql = "INSERT INTO unsaved_facts (account) SELECT id FROM main.accounts
        WHERE identity NOT IN (SELECT identity FROM facts.accounts)";
    db.run(sql, []).map(drop)
}

/// Copies what has changed in the live database. Until it succeeds, the database remembers what is owed.
pub fn save(db: &Connection) -> Result<()> {
    if !db.has("SELECT 1 FROM unsaved_facts", [])? {
        return Ok(());
    }
    let copy = format!(
        "INSERT OR REPLACE INTO facts.accounts SELECT identity, max(unsaved_facts.id), {COLUMNS}
            FROM unsaved_facts JOIN main.accounts ON accounts.id = account WHERE identity IS NOT NULL GROUP BY account;
         INSERT OR IGNORE INTO facts.audit SELECT {SERVER}, * FROM main.audit
            WHERE id > (SELECT coalesce(max(id), 0) FROM facts.audit WHERE server = {SERVER});
         DELETE FROM facts.audit WHERE server = {SERVER} AND id < (SELECT min(id) FROM main.audit);
         INSERT OR IGNORE INTO facts.sequences SELECT {SERVER}, name, seq FROM main.sqlite_sequence;
         UPDATE facts.sequences SET seq = max(sequences.seq, live.seq) FROM main.sqlite_sequence live
            WHERE server = {SERVER} AND live.name = sequences.name;"
    );
    // A transaction over two files isn't atomic, so the debt is struck off only afterwards.
    let saved_through: Option<i64> = with_facts(db, folder_of(db), || {
        db.atomically(|| {
            db.execute_batch(&copy)?;
            db.value("SELECT max(id) FROM unsaved_facts", [])
        })
    })?;
    db.run("DELETE FROM unsaved_facts WHERE id <= ?", [saved_through]).map(drop)
}

/// Makes sure that no number is given out twice, since a live table may still go by it.
pub fn raise_sequences(db: &Connection, others: &str) -> Result<()> {
    Ok(db.execute_batch(&format!(
        "DELETE FROM main.sqlite_sequence WHERE seq < (SELECT seq FROM ({others}) other WHERE other.name = sqlite_sequence.name);
         INSERT INTO main.sqlite_sequence SELECT name, seq FROM ({others}) WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);"
    ))?)
}

row! {
    struct Outdated {
        id: i64,
        revision: i64,
        name: Option<String>,
        key: Option<String>,
        shape: Option<String>,
        is_banned: bool,
    }
}

fn apply(db: &Connection) -> Result<()> {
    raise_sequences(db, &format!("SELECT name, seq FROM facts.sequences WHERE server = {SERVER}"))?;
    let audit = format!(
        "SELECT id, done_at, actor, action, subject, detail FROM facts.audit WHERE server = {SERVER}"
    );
    db.run(&format!("INSERT OR IGNORE INTO main.audit {audit}"), [])?;
    let outdated: Vec<Outdated> = db.all(
        &format!(
            "SELECT past.id, fact.* FROM main.accounts past JOIN facts.accounts fact USING (identity)
             WHERE (past.{}) IS NOT (fact.{}) ORDER BY revision",
            COLUMNS.replace(", ", ", past."),
            COLUMNS.replace(", ", ", fact.")
        ),
        [],
    )?;
    // Names are set once all the old ones are given up, since two accounts may have swapped theirs.
    for account in &outdated {
        db.run(
            "UPDATE main.accounts SET name = NULL, key = NULL, shape = NULL,
                (password, role, is_owner, is_banned, muted_until, chat_removed_through) =
                (SELECT password, role, is_owner, is_banned, muted_until, chat_removed_through
                    FROM facts.accounts fact WHERE fact.identity = main.accounts.identity)
             WHERE id = ?",
            [account.id],
        )?;
    }
    outdated.into_iter().try_for_each(|account| bring_up_to_date(db, account))
}

fn bring_up_to_date(db: &Connection, account: Outdated) -> Result<()> {
    let Outdated { id, revision, name: Some(shown), key: Some(key), shape: Some(shape), is_banned } = account
    else {
        return deletion::erase(db, account.id);
    };
    talk::drop_removed_chat(db, id)?;
    if is_banned {
        sign_ins::end_all(db, id, None)?;
        tournaments::withdraw(db, id)?;
    }
    // The name may have gone to somebody else while a restore had taken this account away.
    let holders = "SELECT id FROM main.accounts holder LEFT JOIN facts.accounts fact USING (identity)
        WHERE (holder.key = ?1 OR holder.shape = ?2) AND coalesce(revision, 0) >= ?3";
    if db.has(holders, (&key, &shape, revision))? {
        return give_way(db, id);
    }
    db.values(holders, (&key, &shape, 0))?.into_iter().try_for_each(|holder| give_way(db, holder))?;
    Name { shown, key, shape }.give_to(db, id)
}

fn give_way(db: &Connection, account: i64) -> Result<()> {
    for number in account.. {
        let name = Name::new(&format!("Settler {number}"))?;
        if name.is_free(db, Some(account))? {
            name.give_to(db, account)?;
            break;
        }
    }
    tracing::warn!(account, "its name has gone to another, so it has a new one");
    talk::send(
        db,
        None,
        Some(account),
        "A backup was restored, and your name has since gone to another player. Choose a new one under Account.",
    )
}
