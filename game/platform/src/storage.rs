//! Where the game keeps settings, saves and replays.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use bevy::prelude::*;

use crate::backend::{Backend, LockedFile};
use crate::current::{IS_BROWSER, Platform};
use crate::offered_file::{FileSource, OfferedFile};

/// The game's data folder, or its stand-in in a browser. Every `name` is relative to it, such as `saves/x.faracre`.
#[derive(Resource, Clone)]
pub struct Storage {
    pub folder: PathBuf,
}

impl Default for Storage {
    fn default() -> Self {
        Self { folder: Platform::data_folder() }
    }
}

impl Storage {
    /// Reads at most one byte more than `max_bytes`. A missing file is `None`, and no error.
    pub fn read(&self, name: &str, max_bytes: usize) -> io::Result<Option<Vec<u8>>> {
        match Platform::read_file(&self.folder.join(name), max_bytes) {
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            read => read.map(Some),
        }
    }

    /// Reads a file that has just been listed, so that it is an error if it has gone.
    pub fn read_existing(&self, name: &str, max_bytes: usize) -> io::Result<Vec<u8>> {
        self.read(name, max_bytes)?.ok_or_else(|| io::Error::new(ErrorKind::NotFound, t!("file-gone")))
    }

    /// Replaces the file all at once, so that a failure leaves the old one whole.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        Platform::write_file(&self.folder.join(name), bytes)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        Platform::rename_file(&self.folder.join(from), &self.folder.join(to))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        Platform::remove_file(&self.folder.join(name))
    }

    /// Gives the names of a folder's files with their ages in seconds, the latest first.
    pub fn list_newest_first(&self, folder: &str) -> Vec<(String, f64)> {
        let mut files = Platform::list_files(&self.folder.join(folder));
        files.sort_by(|a, b| a.1.total_cmp(&b.1));
        files.into_iter().map(|(file, age)| (format!("{folder}/{file}"), age)).collect()
    }

    /// Hands a file to the player, and returns a sentence that says where it went.
    pub fn export_to_player(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        Platform::export_file(&self.folder.join(name), bytes)
    }

    /// Gives a stored file as if the player had dropped it on the game.
    pub fn as_offered_file(&self, name: &str) -> OfferedFile {
        let file = OfferedFile::from_path(self.folder.join(name));
        if IS_BROWSER {
            OfferedFile { source: FileSource::Bytes(file.read(usize::MAX).unwrap_or_default()), ..file }
        } else {
            file
        }
    }

    /// Opens a small file and gives its contents, unless another window of the game has it open.
    pub fn lock_and_read(&self, name: &str) -> Option<(Box<dyn LockedFile>, Vec<u8>)> {
        Platform::lock_file(&self.folder.join(name))
    }
}
