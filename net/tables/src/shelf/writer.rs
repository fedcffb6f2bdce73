//! A thread that puts some tables' entries on disk.

use std::collections::BTreeMap;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use faracre_lockstep::{Checkpoint, Entry};
use faracre_transport::Code;
use parking_lot::{Condvar, Mutex};

use super::{JOURNAL, LEDGER, Outcomes, Report, path};

/// A power cut loses about this much of a game that is being played.
const SYNCS_EVERY: Duration = Duration::from_secs(5);

/// All that waits to be written for one table. A later entry takes an earlier one's place, so however slow the
/// disk, a batch is never much larger than the table's files.
#[derive(Default)]
pub struct Batch {
    removes_files: bool,
    journal: Option<Vec<u8>>,
    more: Vec<u8>,
    ledger: Option<Vec<u8>>,
    checkpoint: Option<Checkpoint>,
    pub is_whole: bool,
}

impl Batch {
    pub fn removal() -> Self {
        Self { removes_files: true, is_whole: true, ..Self::default() }
    }

    pub fn extend(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            match entry {
                Entry::Ledger(bytes) => self.ledger = Some(bytes),
                Entry::Journal(bytes) => (self.journal, self.more) = (Some(bytes), Vec::new()),
                Entry::More(bytes) => self.more.extend(bytes),
                Entry::Checkpoint(checkpoint) => self.checkpoint = Some(checkpoint),
            }
        }
    }

    /// The journal goes first, so that a ledger never names a game that isn't there.
    fn write(&self, folder: &Path, code: Code, syncs: bool) -> Result<(), String> {
        let (ledger, journal) = (path(folder, code, LEDGER), path(folder, code, JOURNAL));
        if self.removes_files {
            [&ledger, &journal].into_iter().for_each(|file| drop(fs::remove_file(file)));
        }
        let replace = |file: &Path, bytes: &Option<Vec<u8>>| {
            bytes
                .iter()
                .try_for_each(|bytes| faracre_files::write(file, bytes))
                .map_err(|cause| cause.to_string())
        };
        replace(&journal, &self.journal)?;
        if !self.more.is_empty() || (syncs && self.journal.is_none() && journal.exists()) {
            append(&journal, &self.more, syncs)
                .map_err(|cause| format!("can't write {journal:?}: {cause}"))?;
        }
        replace(&ledger, &self.ledger)
    }
}

fn append(path: &Path, bytes: &[u8], syncs: bool) -> io::Result<()> {
    let mut file = OpenOptions::new().append(true).open(path)?;
    file.write_all(bytes)?;
    if syncs { file.sync_data() } else { Ok(()) }
}

#[derive(Default)]
struct Queue {
    batches: BTreeMap<Code, Batch>,
    is_closed: bool,
}

pub struct Writer {
    queue: Arc<(Mutex<Queue>, Condvar)>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Writer {
    pub fn start(folder: PathBuf, outcomes: Arc<Mutex<Outcomes>>) -> Self {
        let queue = Arc::<(Mutex<Queue>, Condvar)>::default();
        let own = queue.clone();
        let thread = thread::spawn(move || {
            let mut synced_at = BTreeMap::<Code, Instant>::new();
            while let Some(batches) = next_batches(&own) {
                synced_at.retain(|_, synced| synced.elapsed() < SYNCS_EVERY);
                for (code, batch) in batches {
                    // A game that pauses writes its ledger, and then nothing more that would sync its journal.
                    let syncs = batch.checkpoint.is_some()
                        || batch.ledger.is_some()
                        || !synced_at.contains_key(&code);
                    synced_at.extend(syncs.then(|| (code, Instant::now())));
                    store(&folder, code, &batch, syncs, &outcomes);
                }
            }
        });
        Self { queue, thread: Some(thread).into() }
    }

    pub fn queue(&self, code: Code, change: impl FnOnce(&mut Batch)) {
        change(self.queue.0.lock().batches.entry(code).or_default());
        self.queue.1.notify_one();
    }

    pub fn finish(&self) {
        self.queue.0.lock().is_closed = true;
        self.queue.1.notify_one();
        self.thread.lock().take().map(JoinHandle::join);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Waits for work, and gives none once the queue is closed and empty.
fn next_batches((queue, has_work): &(Mutex<Queue>, Condvar)) -> Option<BTreeMap<Code, Batch>> {
    let mut queue = queue.lock();
    has_work.wait_while(&mut queue, |queue| queue.batches.is_empty() && !queue.is_closed);
    Some(std::mem::take(&mut queue.batches)).filter(|batches| !batches.is_empty())
}

fn store(folder: &Path, code: Code, batch: &Batch, syncs: bool, outcomes: &Mutex<Outcomes>) {
    // After a failed write the journal has a gap, and whatever went on its end would be misread.
    if !batch.is_whole && outcomes.lock().failures.contains_key(&code) {
        return;
    }
    let (result, mut outcomes) = (batch.write(folder, code, syncs), outcomes.lock());
    match result {
        Ok(()) => {
            if outcomes.failures.remove(&code).is_some() {
                tracing::info!("table {code} is on disk again");
                outcomes.reports.push((code, Report::CannotSave(false)));
            }
            outcomes.reports.extend(batch.checkpoint.map(|checkpoint| (code, Report::Stored(checkpoint))));
        }
        Err(cause) => {
            if outcomes.failures.insert(code, cause.clone()).is_none() {
                tracing::error!("table {code} plays on, but its ending waits until this is mended: {cause}");
                outcomes.reports.push((code, Report::CannotSave(true)));
            }
        }
    }
}
