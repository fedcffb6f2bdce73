//! Copies of the database, made while the server runs. No running game's secret is in one.

use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use serde::Serialize;

use crate::community::{Community, now};
use crate::database;
use crate::problem::{Problem, Result, require};

const MOST: usize = 50;
const SUFFIX: &str = ".sqlite";
const DRAFTS: &str = "drafts";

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

/// For those that a crash has left.
pub fn discard_drafts(community: &Community) {
    drop(fs::remove_dir_all(folder(community).join(DRAFTS)));
}

/// A copy in a folder of its own, so that dropping it also removes whatever files SQLite has put beside it.
pub struct Draft {
    pub path: PathBuf,
}

impl Draft {
    /// As the source stood at one moment. Only its rows are copied, and so nothing that has been deleted.
    pub fn copy_of(source: &Connection, community: &Community, name: &str) -> Result<Self> {
        let own_folder = folder(community).join(DRAFTS).join(name);
        let draft = Self { path: own_folder.join("draft") };
        fs::create_dir_all(own_folder)?;
        database::create_private(&draft.path)?;
        source.execute("VACUUM INTO ?", [draft.path.to_string_lossy()])?;
        Ok(draft)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut folders = self.path.ancestors().skip(1);
        drop(folders.next().map(fs::remove_dir_all));
        // This one stays while it holds another draft.
        drop(folders.next().map(fs::remove_dir));
    }
}

/// Gives its name.
pub fn make(community: &Community, label: &str) -> Result<String> {
    require(list(community).len() < MOST, format!("There are {MOST} backups. Discard one first."))?;
    let draft = Draft::copy_of(&*community.pool.take()?, community, "backup")?;
    let name = |time| format!("{}{label}{SUFFIX}", crate::text::stamp(time, "%Y-%m-%d-%H%M%S"));
    let name = (now()..).map(name).find(|name| !folder(community).join(name).exists()).unwrap_or_default();
    let path = folder(community).join(&name);
    fs::OpenOptions::new().append(true).open(&draft.path)?.sync_all()?;
    fs::rename(&draft.path, &path)?;
    faracre_files::sync_folder_of(&path)?;
    Ok(name)
}
