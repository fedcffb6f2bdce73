//! The tables' files: `CODE.table` is a ledger and `CODE.game` a journal. A thread of its own writes them,
//! so a slow disk never makes a tick late.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use faracre_lockstep::{Entry, GameFile};
use faracre_transport::Code;
use parking_lot::{Mutex, MutexGuard};

const LEDGER: &str = "table";
const JOURNAL: &str = "game";
const LONGEST_LEDGER: usize = 256 << 10;
/// A few seconds of a full server's writing.
const LONGEST_QUEUE: usize = 16 << 10;

enum Job {
    Write(Code, Entry),
    /// All of its files are about to be written afresh.
    Retry(Code),
    Remove(Code),
    Finish,
}

/// The tables whose files are behind, and why. Their journals aren't added to until they are written afresh.
#[derive(Clone, Default)]
struct Failures(Arc<Mutex<BTreeMap<Code, String>>>);

impl Failures {
    fn list(&self) -> MutexGuard<'_, BTreeMap<Code, String>> {
        self.0.lock()
    }

    fn note(&self, code: Code, cause: String) {
        if self.list().insert(code, cause.clone()).is_none() {
            tracing::error!("table {code} plays on, but can't be resumed until this is mended: {cause}");
        }
    }
}

pub struct Shelf {
    folder: PathBuf,
    jobs: SyncSender<Job>,
    writer: Mutex<Option<JoinHandle<()>>>,
    failures: Failures,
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
        let (jobs, queue) = sync_channel(LONGEST_QUEUE);
        let failures = Failures::default();
        let (own_folder, own_failures) = (folder.to_owned(), failures.clone());
        let writer = thread::spawn(move || work(&own_folder, &queue, &own_failures));
        Ok(Self { folder: folder.into(), jobs, writer: Some(writer).into(), failures, _lock: lock })
    }

    pub fn codes(&self) -> Vec<Code> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        files
            .filter_map(|file| {
                file.file_name().to_str()?.strip_suffix(LEDGER)?.strip_suffix('.')?.parse().ok()
            })
            .collect()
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

    pub fn write(&self, code: Code, entry: Entry) {
        if !self.submit(Job::Write(code, entry)) {
            self.failures.note(code, "the disk can't keep up".into());
        }
    }

    pub fn retry(&self, code: Code) {
        self.submit(Job::Retry(code));
    }

    pub fn remove(&self, code: Code) {
        self.submit(Job::Remove(code));
    }

    pub fn failures(&self) -> Vec<(Code, String)> {
        self.failures.list().clone().into_iter().collect()
    }

    /// Waits for all that is queued to be written.
    pub fn finish(&self) {
        if let Some(writer) = self.writer.lock().take() {
            drop(self.jobs.send(Job::Finish));
            drop(writer.join());
        }
    }

    fn submit(&self, job: Job) -> bool {
        self.jobs.try_send(job).is_ok()
    }
}

fn work(folder: &Path, queue: &Receiver<Job>, failures: &Failures) {
    for job in queue {
        let (code, kind, result) = match job {
            Job::Write(code, Entry::Ledger(bytes)) => {
                (code, LEDGER, replace(&path(folder, code, LEDGER), &bytes))
            }
            Job::Write(code, Entry::Journal(bytes)) => {
                (code, JOURNAL, replace(&path(folder, code, JOURNAL), &bytes))
            }
            Job::Finish => return,
            Job::Retry(code) => {
                failures.list().remove(&code);
                continue;
            }
            Job::Write(code, Entry::More(_)) if failures.list().contains_key(&code) => continue,
            Job::Write(code, Entry::More(bytes)) => {
                let file = OpenOptions::new().append(true).open(path(folder, code, JOURNAL));
                (code, JOURNAL, file.and_then(|mut file| file.write_all(&bytes)))
            }
            Job::Remove(code) => {
                [LEDGER, JOURNAL]
                    .into_iter()
                    .for_each(|kind| drop(fs::remove_file(path(folder, code, kind))));
                failures.list().remove(&code);
                continue;
            }
        };
        if let Err(cause) = result {
            failures.note(code, format!("can't write {:?}: {cause}", path(folder, code, kind)));
        }
    }
}

/// All at once, and for the owner's eyes only, since a journal holds the secret. It doesn't wait for the
/// disk: one table's wait would hold up every other's journal.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("draft");
    faracre_files::private().write(true).create(true).truncate(true).open(&draft)?.write_all(bytes)?;
    fs::rename(draft, path)
}
