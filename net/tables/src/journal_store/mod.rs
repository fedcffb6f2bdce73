//! Stores the tables' files: `CODE.table` is a table's ledger, and `CODE.game` is its game's journal.
//!
//! Separate threads write them, so a slow disk never makes a tick late.

mod batch;
mod writer;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use faracre_lockstep::StorageWrite;
use faracre_record::GameFile;
use faracre_transport::Code;
use parking_lot::Mutex;

pub use writer::StorageEvent;

use batch::{JOURNAL_EXTENSION, LEDGER_EXTENSION, WriteBatch, file_path};
use writer::{WriteOutcomes, WriterThread};
const MAX_LEDGER_BYTES: usize = 256 << 10;
/// A disk can sync several files in about the time that it takes to sync one.
const WRITER_THREADS: usize = 4;

pub struct JournalStore {
    folder: PathBuf,
    writers: Vec<WriterThread>,
    hasher: RandomState,
    outcomes: Arc<Mutex<WriteOutcomes>>,
    /// This lock keeps a second server out of the folder.
    _lock: File,
}

impl JournalStore {
    pub fn open(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().map_err(|_| io::Error::other("another Far Acre is using it"))?;
        faracre_files::sync_folder_of(folder)?;
        let outcomes = Arc::<Mutex<WriteOutcomes>>::default();
        let writers =
            (0..WRITER_THREADS).map(|_| WriterThread::start(folder.into(), outcomes.clone())).collect();
        Ok(Self { folder: folder.into(), writers, hasher: RandomState::new(), outcomes, _lock: lock })
    }

    pub fn stored_table_codes(&self) -> Vec<Code> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let code = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            name.get(..6)?.parse().ok().filter(|code| name == format!("{code}.{LEDGER_EXTENSION}"))
        };
        files.filter_map(code).collect()
    }

    pub fn contains(&self, code: Code) -> bool {
        file_path(&self.folder, code, LEDGER_EXTENSION).exists()
    }

    /// Returns a table's ledger and its journal. The journal is empty if the table has none.
    pub fn read(&self, code: Code) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let ledger =
            faracre_files::read_at_most(&file_path(&self.folder, code, LEDGER_EXTENSION), MAX_LEDGER_BYTES)?;
        match faracre_files::read_at_most(
            &file_path(&self.folder, code, JOURNAL_EXTENSION),
            GameFile::MAX_BYTES,
        ) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok((ledger, Vec::new())),
            journal => Ok((ledger, journal?)),
        }
    }

    pub fn write(&self, code: Code, writes: Vec<StorageWrite>) {
        if !writes.is_empty() {
            self.queue_write(code, |batch| batch.extend(writes));
        }
    }

    /// The entries must hold the whole table, because they make good any earlier failure to write it.
    pub fn rewrite(&self, code: Code, writes: Vec<StorageWrite>) {
        self.queue_write(code, |batch| {
            batch.extend(writes);
            batch.is_full_rewrite = true;
        });
    }

    pub fn remove(&self, code: Code) {
        self.queue_write(code, |batch| *batch = WriteBatch::removing_all_files());
    }

    pub fn take_storage_events(&self, is_wanted: impl Fn(Code) -> bool) -> Vec<(Code, StorageEvent)> {
        self.outcomes.lock().events.extract_if(.., |(code, _)| is_wanted(*code)).collect()
    }

    pub fn write_failures(&self) -> Vec<(Code, String)> {
        self.outcomes.lock().failures.clone().into_iter().collect()
    }

    /// Waits until all that is queued has been written.
    pub fn wait_for_writes(&self) {
        self.writers.iter().for_each(WriterThread::wait_for_writes);
    }

    /// A table always gets the same writer, which keeps its writes in order.
    fn queue_write(&self, code: Code, change: impl FnOnce(&mut WriteBatch)) {
        self.writers[self.hasher.hash_one(code) as usize % WRITER_THREADS].queue_write(code, change);
    }
}
