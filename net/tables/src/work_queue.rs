//! Runs blocking work on worker threads, so that the thread which carries the WebSockets never waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

/// The wait is long because a whole school class may sign up at once, and passwords are hashed one at a time.
const MAX_WAIT_FOR_WORKER: Duration = Duration::from_secs(30);
const MAX_WAITING_JOBS: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkError {
    #[error("the queue is full, or the wait for a worker was too long")]
    Busy,
    #[error("the work panicked")]
    Panicked,
}

/// A bounded first-in, first-out queue with workers of its own. A queue that is stuck holds up no other queue.
pub struct WorkQueue {
    name: &'static str,
    workers: Arc<Semaphore>,
    waiting_slots: Semaphore,
    /// Logging can block, so refusals are only counted here, and the next job's worker logs them.
    unlogged_refusals: Arc<AtomicUsize>,
}

impl WorkQueue {
    pub fn new(name: &'static str, workers: usize) -> Self {
        Self {
            name,
            workers: Arc::new(Semaphore::new(workers)),
            waiting_slots: Semaphore::new(MAX_WAITING_JOBS),
            unlogged_refusals: Arc::default(),
        }
    }

    /// Work that has begun runs to its end and keeps its worker, even if this future is dropped.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        let wait_for_worker = async {
            let _slot = self.waiting_slots.try_acquire().ok()?;
            timeout(MAX_WAIT_FOR_WORKER, self.workers.clone().acquire_owned()).await.ok()?.ok()
        };
        let Some(worker) = wait_for_worker.await else {
            self.unlogged_refusals.fetch_add(1, Ordering::Relaxed);
            return Err(WorkError::Busy);
        };
        let (queue, unlogged_refusals) = (self.name, self.unlogged_refusals.clone());
        let job = move || {
            let _worker = worker;
            if let count @ 1.. = unlogged_refusals.swap(0, Ordering::Relaxed) {
                tracing::error!(queue, count, "requests were refused, because the server was busy");
            }
            work()
        };
        spawn_blocking(job).await.map_err(|_| WorkError::Panicked)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_stuck_queue_holds_2048_jobs_refuses_the_next_and_recovers() {
        let (queue, (release, released)) = (WorkQueue::new("test", 1), std::sync::mpsc::channel::<()>());
        let mut stuck = Box::pin(queue.run(move || released.recv()));
        assert!(tokio::task::unconstrained(&mut stuck).now_or_never().is_none());
        let mut waiting: Vec<_> =
            (0..2048).map(|_| Box::pin(tokio::task::unconstrained(queue.run(|| ())))).collect();
        assert!(waiting.iter_mut().all(|job| job.now_or_never().is_none()));
        assert_eq!(queue.run(|| ()).now_or_never(), Some(Err(WorkError::Busy)));
        drop((waiting, release));
        assert_eq!(queue.run(|| 7).await, Ok(7));
    }
}
