//! The folder where the game keeps settings, saves and replays. Names are relative to it.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use bevy::prelude::*;
use faracre_rules::Rules;

#[derive(Resource, Clone)]
pub struct Drawer {
    pub folder: PathBuf,
}

impl Default for Drawer {
    fn default() -> Self {
        let usual = dirs::data_local_dir().map_or("faracre-data".into(), |data| data.join("faracre"));
        Self { folder: std::env::var_os("FARACRE_DATA").map_or(usual, PathBuf::from) }
    }
}

impl Drawer {
    /// At most one byte more than `longest`; none if there is no such file.
    pub fn read(&self, name: &str, longest: usize) -> Result<Option<Vec<u8>>, String> {
        match faracre_files::read(&self.folder.join(name), longest) {
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            read => read.map(Some).map_err(|cause| cause.to_string()),
        }
    }

    pub fn rules(&self, name: &str) -> Result<Rules, String> {
        faracre_files::rules(&self.folder.join(name).to_string_lossy()).map_err(|cause| cause.to_string())
    }

    /// All at once, so that a failure leaves the old file whole.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.folder.join(name);
        let folder = path.parent().unwrap_or(&self.folder);
        fs::create_dir_all(folder).map_err(|cause| format!("can't make {folder:?}: {cause}"))?;
        faracre_files::write(&path, bytes).map_err(|cause| cause.to_string())
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        fs::rename(self.folder.join(from), self.folder.join(to)).map_err(|cause| cause.to_string())
    }

    pub fn remove(&self, name: &str) -> Result<(), String> {
        fs::remove_file(self.folder.join(name)).map_err(|cause| cause.to_string())
    }

    /// The names in a folder, each with its age in seconds.
    pub fn list(&self, folder: &str) -> Vec<(String, f64)> {
        let describe = |file: fs::DirEntry| {
            let age = file.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
            Some((format!("{folder}/{}", file.file_name().to_str()?), age.as_secs_f64()))
        };
        fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten().filter_map(describe).collect()
    }

    /// Hands a file to the player, and says what became of it.
    pub fn export(&self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let path = self.folder.join(name);
        if !path.exists() {
            self.write(name, bytes)?;
        }
        Ok(t!("file-is-at", path = path.display().to_string()))
    }
}
