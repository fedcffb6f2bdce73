//! Work that may take longer than a frame.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use crate::backend::Backend;
use crate::current::Platform;

/// The mutex is only there because a Bevy resource must be `Sync`.
pub struct BackgroundTask<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        Platform::run_in_background(move || drop(sender.send(work())));
        Self(Mutex::new(receiver))
    }

    /// Gives the result once, when the work is done.
    pub fn poll(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }

    /// Blocks until the work is done.
    pub fn wait(self) -> Option<T> {
        self.0.into_inner().ok()?.recv().ok()
    }
}
