//! Copies of the database, made and restored while the server runs. No running game's secret is in one.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use serde::Serialize;

use crate::accounts::leaving;
use crate::community::{Community, lock, now};
use crate::database::{self, Queries};
use crate::problem::{Problem, Result, permit, require};

const MOST: usize = 50;
const SUFFIX: &str = ".sqlite";

#[derive(Serialize)]
pub struct Kept {
    pub name: String,
    pub kilobytes: i64,
}

fn folder(community: &Community) -> PathBuf {
    community.config.data.join("backups")
}

/// The newest first.
pub fn list(community: &Community) -> Vec<Kept> {
    let kept = |file: fs::DirEntry| {
        let name = file.file_name().into_string().ok().filter(|name| name.ends_with(SUFFIX))?;
        Some(Kept { name, kilobytes: (file.metadata().ok()?.len() >> 10) as i64 })
    };
    let mut all: Vec<_> =
        fs::read_dir(folder(community)).into_iter().flatten().flatten().filter_map(kept).collect();
    all.sort_by(|a, b| b.name.cmp(&a.name));
    all
}

/// Only a name on the list leads anywhere.
pub fn find(community: &Community, name: &str) -> Result<PathBuf> {
    let is_kept = list(community).iter().any(|kept| kept.name == name);
    is_kept.then(|| folder(community).join(name)).ok_or_else(|| Problem::missing("backup"))
}

/// A file that is removed unless it has been renamed.
struct Draft(PathBuf);

impl Draft {
    /// As the source stood at one moment, and in steps, so that the disk is left to others too.
    fn copy_of(source: &Connection, community: &Community, name: &str) -> Result<(Self, Connection)> {
        fs::create_dir_all(folder(community))?;
        let draft = Self(folder(community).join(name));
        drop(fs::remove_file(&draft.0));
        database::create_private(&draft.0)?;
        let mut copy = database::connect(&draft.0)?;
        let moment = source.unchecked_transaction()?;
        moment.value::<i64>("SELECT count(*) FROM sqlite_schema", [])?;
        Backup::new(&moment, &mut copy)?.run_to_completion(256, Duration::from_millis(2), None)?;
        copy.pragma_update(None, "journal_mode", "delete")?;
        Ok((draft, copy))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        drop(fs::remove_file(&self.0));
    }
}

/// Gives its name.
pub fn make(community: &Community, label: &str) -> Result<String> {
    require(list(community).len() < MOST, format!("There are {MOST} backups. Discard one first."))?;
    let (draft, copy) = Draft::copy_of(&*community.pool.take()?, community, "backup.draft")?;
    drop(copy);
    let name = |time| format!("{}{label}{SUFFIX}", crate::text::stamp(time, "%Y-%m-%d-%H%M%S"));
    let name = (now()..).map(name).find(|name| !folder(community).join(name).exists()).unwrap_or_default();
    fs::rename(&draft.0, folder(community).join(&name))?;
    Ok(name)
}

/// Gives the name of the backup of what it replaced.
pub fn restore(community: &Community, backup: &Path) -> Result<String> {
    let source = database::connect(backup)?;
    database::inspect(&source)?;
    let (_draft, draft) = Draft::copy_of(&source, community, "restore.draft")?;
    database::migrate(&draft)?;

    let _scoring = lock(&community.scoring);
    let _changes = community.changes.write().unwrap_or_else(PoisonError::into_inner);
    let live = community.config.data.join(database::FILE);
    let owner = |db: &Connection| db.values::<i64>("SELECT id FROM accounts WHERE is_owner", []);
    permit(
        owner(&draft)? == owner(&*community.pool.take()?)?,
        "That backup has another owner, or none. Only the command line changes the owner.",
    )?;
    let replaced = make(community, "-before-restore")?;
    draft.execute("ATTACH ? AS live", [folder(community).join(&replaced).to_string_lossy()])?;
    let departed = draft.values("SELECT id FROM live.accounts present JOIN main.accounts USING (id, joined_at) WHERE present.name IS NULL", [])?;
    draft.execute_batch(CARRIED_OVER)?;
    draft.atomically(|| departed.into_iter().try_for_each(|account| leaving::erase(&draft, account)))?;

    let mut live = database::connect(&live)?;
    if Backup::new(&draft, &mut live)?.step(-1)? != StepResult::Done {
        return Err(Problem::trouble("The database was locked, so nothing was restored."));
    }
    community.reload_switches(&live)?;
    Ok(replaced)
}

/// No old password, role, sanction or sign-in comes back, the audit log stays whole, and no number that a table may hold is
/// given out again.
const CARRIED_OVER: &str = "
    BEGIN;
    UPDATE main.accounts AS past SET password = present.password, role = present.role,
        is_banned = present.is_banned, muted_until = present.muted_until FROM live.accounts present
        WHERE present.id = past.id AND present.joined_at = past.joined_at AND past.name IS NOT NULL;
    DELETE FROM main.sign_ins;
    INSERT INTO main.sign_ins SELECT sign_in.* FROM live.sign_ins sign_in
        JOIN live.accounts present ON present.id = sign_in.account
        JOIN main.accounts past ON past.id = present.id AND past.joined_at = present.joined_at
        WHERE past.name IS NOT NULL AND NOT past.is_banned;
    INSERT OR REPLACE INTO main.audit SELECT * FROM live.audit;
    DELETE FROM main.sqlite_sequence WHERE seq < (SELECT seq FROM live.sqlite_sequence other WHERE other.name = sqlite_sequence.name);
    INSERT INTO main.sqlite_sequence SELECT * FROM live.sqlite_sequence WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);
    COMMIT;
    DETACH live;";
