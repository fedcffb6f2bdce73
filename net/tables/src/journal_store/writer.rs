//! Puts some of the tables' entries on disk, from a thread of its own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use faracre_lockstep::Checkpoint;
use faracre_transport::Code;
use parking_lot::{Condvar, Mutex};

use super::batch::WriteBatch;

/// A power cut loses about this much of a game that is being played.
const DISK_SYNC_INTERVAL: Duration = Duration::from_secs(5);

/// News of a table's files that the table must be told.
pub enum StorageEvent {
    Stored(Checkpoint),
    CannotSave(bool),
}

#[derive(Default)]
pub struct WriteOutcomes {
    pub events: Vec<(Code, StorageEvent)>,
    /// Holds the error message for each table whose files are behind. Nothing is appended until they are rewritten.
    pub failures: BTreeMap<Code, String>,
}

#[derive(Default)]
struct PendingWrites {
    batches: BTreeMap<Code, WriteBatch>,
    is_closed: bool,
}

pub struct WriterThread {
    queue: Arc<(Mutex<PendingWrites>, Condvar)>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl WriterThread {
    pub fn start(folder: PathBuf, outcomes: Arc<Mutex<WriteOutcomes>>) -> Self {
        let queue = Arc::<(Mutex<PendingWrites>, Condvar)>::default();
        let own = queue.clone();
        let thread = thread::spawn(move || {
            let mut synced_at = BTreeMap::<Code, Instant>::new();
            while let Some(batches) = wait_for_batches(&own) {
                synced_at.retain(|_, synced| synced.elapsed() < DISK_SYNC_INTERVAL);
                for (code, batch) in batches {
                    // A ledger forces a sync, because a game that pauses writes its ledger and then nothing more.
                    let syncs = batch.checkpoint.is_some()
                        || batch.ledger.is_some()
                        || !synced_at.contains_key(&code);
                    synced_at.extend(syncs.then(|| (code, Instant::now())));
                    write_batch(&folder, code, &batch, syncs, &outcomes);
                }
            }
        });
        Self { queue, thread: Some(thread).into() }
    }

    pub fn queue_write(&self, code: Code, change: impl FnOnce(&mut WriteBatch)) {
        change(self.queue.0.lock().batches.entry(code).or_default());
        self.queue.1.notify_one();
    }

    pub fn wait_for_writes(&self) {
        self.queue.0.lock().is_closed = true;
        self.queue.1.notify_one();
        self.thread.lock().take().map(JoinHandle::join);
    }
}

impl Drop for WriterThread {
    fn drop(&mut self) {
        self.wait_for_writes();
    }
}

/// Waits for work. It returns `None` once the queue is closed and empty.
fn wait_for_batches(
    (queue, has_work): &(Mutex<PendingWrites>, Condvar),
) -> Option<BTreeMap<Code, WriteBatch>> {
    let mut queue = queue.lock();
    has_work.wait_while(&mut queue, |queue| queue.batches.is_empty() && !queue.is_closed);
    Some(std::mem::take(&mut queue.batches)).filter(|batches| !batches.is_empty())
}

fn write_batch(folder: &Path, code: Code, batch: &WriteBatch, syncs: bool, outcomes: &Mutex<WriteOutcomes>) {
    // After a failed write the journal has a gap, so anything appended to it would be misread.
    if !batch.is_full_rewrite && outcomes.lock().failures.contains_key(&code) {
        return;
    }
    let (result, mut outcomes) = (batch.write(folder, code, syncs), outcomes.lock());
    match result {
        Ok(()) => {
            if outcomes.failures.remove(&code).is_some() {
                tracing::info!("table {code} is on disk again");
                outcomes.events.push((code, StorageEvent::CannotSave(false)));
            }
            outcomes
                .events
                .extend(batch.checkpoint.map(|checkpoint| (code, StorageEvent::Stored(checkpoint))));
        }
        Err(cause) => {
            if outcomes.failures.insert(code, cause.to_string()).is_none() {
                tracing::error!("table {code} plays on, but its ending waits until this is mended: {cause}");
                outcomes.events.push((code, StorageEvent::CannotSave(true)));
            }
        }
    }
}
