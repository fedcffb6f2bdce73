//! Gathers the pending writes to one table's files, and carries them out.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use faracre_lockstep::{Checkpoint, StorageWrite};
use faracre_transport::Code;

pub const LEDGER_EXTENSION: &str = "table";
pub const JOURNAL_EXTENSION: &str = "game";

pub fn file_path(folder: &Path, code: Code, extension: &str) -> PathBuf {
    folder.join(format!("{code}.{extension}"))
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Replace(#[from] faracre_files::Error),
    #[error("can't write {path:?}: {cause}")]
    Append { path: PathBuf, cause: io::Error },
}

/// Holds all that waits to be written for one table. A later write replaces an earlier one, so however slow the disk
/// is, a batch is never much larger than the table's files.
#[derive(Default)]
pub struct WriteBatch {
    removes_files: bool,
    journal: Option<Vec<u8>>,
    journal_tail: Vec<u8>,
    pub ledger: Option<Vec<u8>>,
    pub checkpoint: Option<Checkpoint>,
    pub is_full_rewrite: bool,
}

impl WriteBatch {
    pub fn removing_all_files() -> Self {
        Self { removes_files: true, is_full_rewrite: true, ..Self::default() }
    }

    pub fn extend(&mut self, writes: Vec<StorageWrite>) {
        for write in writes {
            match write {
                StorageWrite::Ledger(bytes) => self.ledger = Some(bytes),
                StorageWrite::Journal(bytes) => (self.journal, self.journal_tail) = (Some(bytes), Vec::new()),
                StorageWrite::JournalAppend(bytes) => self.journal_tail.extend(bytes),
                StorageWrite::Checkpoint(checkpoint) => self.checkpoint = Some(checkpoint),
            }
        }
    }

    /// The journal is written first, so that a ledger never names a game that isn't on disk.
    pub fn write(&self, folder: &Path, code: Code, syncs: bool) -> Result<(), WriteError> {
        let (ledger, journal) =
            (file_path(folder, code, LEDGER_EXTENSION), file_path(folder, code, JOURNAL_EXTENSION));
        if self.removes_files {
            [&ledger, &journal].into_iter().for_each(|file| drop(fs::remove_file(file)));
        }
        let replace = |file: &Path, bytes: &Option<Vec<u8>>| {
            bytes.iter().try_for_each(|bytes| faracre_files::write_atomically(file, bytes))
        };
        replace(&journal, &self.journal)?;
        if !self.journal_tail.is_empty() || (syncs && self.journal.is_none() && journal.exists()) {
            append_to_file(&journal, &self.journal_tail, syncs)
                .map_err(|cause| WriteError::Append { path: journal, cause })?;
        }
        Ok(replace(&ledger, &self.ledger)?)
    }
}

fn append_to_file(path: &Path, bytes: &[u8], syncs: bool) -> io::Result<()> {
    let mut file = OpenOptions::new().append(true).open(path)?;
    file.write_all(bytes)?;
    if syncs { file.sync_data() } else { Ok(()) }
}
