//! Files that a player drops on the game or picks.

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;

use crate::backend::Backend;
use crate::current::Platform;

#[derive(Message, Clone)]
pub struct OfferedFile {
    pub name: String,
    pub source: FileSource,
}

#[derive(Clone)]
pub enum FileSource {
    Path(PathBuf),
    /// A browser gives a file's contents, and no path.
    Bytes(Vec<u8>),
    /// The page didn't read the file, because it is longer than any that the game takes.
    TooLong,
}

impl OfferedFile {
    pub fn from_path(path: PathBuf) -> Self {
        Self {
            name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            source: FileSource::Path(path),
        }
    }

    /// Reads at most one byte more than `max_bytes` from a path.
    pub fn read(&self, max_bytes: usize) -> io::Result<Vec<u8>> {
        match &self.source {
            FileSource::Path(path) => Platform::read_file(path, max_bytes),
            FileSource::Bytes(bytes) => Ok(bytes.clone()),
            FileSource::TooLong => Err(io::Error::other(t!("file-too-long"))),
        }
    }
}

pub(crate) fn offer_dropped_and_picked_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: MessageWriter<OfferedFile>,
) {
    #[cfg(not(target_family = "wasm"))]
    files.write_batch(crate::file_dialog::take_choice().map(OfferedFile::from_path));
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            files.write(OfferedFile::from_path(path_buf.clone()));
        }
    }
}
