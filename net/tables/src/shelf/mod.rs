//! The tables' files: `CODE.table` is a ledger and `CODE.game` a journal. Threads of their own write them,
//! so a slow disk never makes a tick late.

mod writer;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use faracre_lockstep::{Checkpoint, Entry};
use faracre_record::GameFile;
use faracre_transport::Code;
use parking_lot::Mutex;

use writer::{Batch, Writer};

const LEDGER: &str = "table";
const JOURNAL: &str = "game";
const LONGEST_LEDGER: usize = 256 << 10;
/// A disk syncs several files in about the time of one.
const WRITERS: usize = 4;

/// What a table must be told of its files.
pub enum Report {
    Stored(Checkpoint),
    CannotSave(bool),
}

/// What the writers have found out.
#[derive(Default)]
struct Outcomes {
    reports: Vec<(Code, Report)>,
    /// The tables whose files are behind, and why. Nothing is added to those until they are written afresh.
    failures: BTreeMap<Code, String>,
}

pub struct Shelf {
    folder: PathBuf,
    writers: Vec<Writer>,
    spreader: RandomState,
    outcomes: Arc<Mutex<Outcomes>>,
    /// Keeps a second server out of the folder.
    _lock: File,
}

fn path(folder: &Path, code: Code, kind: &str) -> PathBuf {
    folder.join(format!("{code}.{kind}"))
}

impl Shelf {
    pub fn open(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().map_err(|_| io::Error::other("another Far Acre is using it"))?;
        faracre_files::sync_folder_of(folder)?;
        let outcomes = Arc::<Mutex<Outcomes>>::default();
        let writers = (0..WRITERS).map(|_| Writer::start(folder.into(), outcomes.clone())).collect();
        Ok(Self { folder: folder.into(), writers, spreader: RandomState::new(), outcomes, _lock: lock })
    }

    pub fn codes(&self) -> Vec<Code> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let code = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok()?;
            name.get(..6)?.parse().ok().filter(|code| name == format!("{code}.{LEDGER}"))
        };
        files.filter_map(code).collect()
    }

    pub fn holds(&self, code: Code) -> bool {
        path(&self.folder, code, LEDGER).exists()
    }

    /// A table's ledger, and its journal if it has one.
    pub fn read(&self, code: Code) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let ledger = faracre_files::read(&path(&self.folder, code, LEDGER), LONGEST_LEDGER)?;
        match faracre_files::read(&path(&self.folder, code, JOURNAL), GameFile::LONGEST) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok((ledger, Vec::new())),
            journal => Ok((ledger, journal?)),
        }
    }

    pub fn write(&self, code: Code, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.queue(code, |batch| batch.extend(entries));
        }
    }

    /// For entries that hold all of a table, and so make good any earlier failure.
    pub fn write_afresh(&self, code: Code, entries: Vec<Entry>) {
        self.queue(code, |batch| {
            batch.extend(entries);
            batch.is_whole = true;
        });
    }

    pub fn remove(&self, code: Code) {
        self.queue(code, |batch| *batch = Batch::removal());
    }

    pub fn take_reports(&self) -> Vec<(Code, Report)> {
        std::mem::take(&mut self.outcomes.lock().reports)
    }

    pub fn failures(&self) -> Vec<(Code, String)> {
        self.outcomes.lock().failures.clone().into_iter().collect()
    }

    /// Waits for all that is queued to be written.
    pub fn finish(&self) {
        self.writers.iter().for_each(Writer::finish);
    }

    /// A table always has the same writer, which keeps its writes in order.
    fn queue(&self, code: Code, change: impl FnOnce(&mut Batch)) {
        self.writers[self.spreader.hash_one(code) as usize % WRITERS].queue(code, change);
    }
}
