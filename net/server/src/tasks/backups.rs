//! Copies the database while the server runs. The database never holds a running game's secret, so neither does a copy.

use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use serde::Serialize;

use crate::clock::unix_seconds_now;
use crate::error::{AppError, Result, ensure_valid};
use crate::state::AppState;
use crate::{database, display};

const MAX_BACKUPS: usize = 50;
const BACKUP_SUFFIX: &str = ".sqlite";
const DRAFTS_FOLDER: &str = "drafts";

#[derive(Serialize)]
pub struct BackupFile {
    pub name: String,
    pub kilobytes: i64,
}

fn backups_folder(state: &AppState) -> PathBuf {
    state.config.data.join("backups")
}

/// Returns the backups, starting with the newest.
pub fn list_backups(state: &AppState) -> Vec<BackupFile> {
    let backup = |file: fs::DirEntry| {
        let name = file.file_name().into_string().ok().filter(|name| name.ends_with(BACKUP_SUFFIX))?;
        Some(BackupFile { name, kilobytes: (file.metadata().ok()?.len() >> 10) as i64 })
    };
    let mut all: Vec<_> =
        fs::read_dir(backups_folder(state)).into_iter().flatten().flatten().filter_map(backup).collect();
    all.sort_by(|a, b| b.name.cmp(&a.name));
    all
}

/// Only the name of an existing backup is accepted, so a request can't name any other path.
pub fn find_backup_path(state: &AppState, name: &str) -> Result<PathBuf> {
    let is_listed = list_backups(state).iter().any(|backup| backup.name == name);
    is_listed.then(|| backups_folder(state).join(name)).ok_or_else(|| AppError::not_found("backup"))
}

/// Removes the half-made copies that a crash has left.
pub fn discard_drafts(state: &AppState) {
    drop(fs::remove_dir_all(backups_folder(state).join(DRAFTS_FOLDER)));
}

/// A copy of a database. It has a folder of its own, so that dropping it also removes the files that SQLite put beside
/// it.
pub struct TempDatabaseCopy {
    pub path: PathBuf,
}

impl TempDatabaseCopy {
    /// Copies the source as it stands at one moment. Only live rows are copied, so nothing that was deleted is in the
    /// copy. It is made in a scratch folder of this name, and deleted when dropped.
    pub fn copy_of(source: &Connection, state: &AppState, folder_name: &str) -> Result<Self> {
        let own_folder = backups_folder(state).join(DRAFTS_FOLDER).join(folder_name);
        let draft = Self { path: own_folder.join("draft") };
        fs::create_dir_all(own_folder)?;
        database::create_owner_only_file(&draft.path)?;
        source.execute("VACUUM INTO ?", [draft.path.to_string_lossy()])?;
        Ok(draft)
    }
}

impl Drop for TempDatabaseCopy {
    fn drop(&mut self) {
        let mut folders = self.path.ancestors().skip(1);
        drop(folders.next().map(fs::remove_dir_all));
        // The outer folder stays if it still holds another copy.
        drop(folders.next().map(fs::remove_dir));
    }
}

/// Makes a backup, and returns its file name.
pub fn create_backup(state: &AppState, label: &str) -> Result<String> {
    ensure_valid(list_backups(state).len() < MAX_BACKUPS, text!("error-backup-limit", count = MAX_BACKUPS))?;
    let draft = TempDatabaseCopy::copy_of(&*state.pool.get()?, state, "backup")?;
    let name = |time| format!("{}{label}{BACKUP_SUFFIX}", display::format_time(time, "%Y-%m-%d-%H%M%S"));
    let name = (unix_seconds_now()..)
        .map(name)
        .find(|name| !backups_folder(state).join(name).exists())
        .unwrap_or_default();
    let path = backups_folder(state).join(&name);
    fs::OpenOptions::new().append(true).open(&draft.path)?.sync_all()?;
    fs::rename(&draft.path, &path)?;
    faracre_files::sync_folder_of(&path)?;
    Ok(name)
}
