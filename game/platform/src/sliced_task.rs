//! Runs long work in short slices, so that it never makes a frame late, even in a browser with no threads.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use faracre_core::IsMenuIdle;

use crate::current::IS_BROWSER;
use crate::task::BackgroundTask;

/// Work that goes on, a slice at a time, only while [`Self::run_next_slice`] is being called.
pub struct SlicedTask<T> {
    paused: Option<T>,
    slice: Option<BackgroundTask<(T, bool)>>,
    is_awaited: bool,
}

/// A slice on a thread can be long, but in a page it is part of the frame.
fn slice_duration(frame: Duration, is_idle: bool, is_awaited: bool) -> Duration {
    match (IS_BROWSER, is_idle) {
        (true, true) => Duration::from_millis(100),
        (true, false) if is_awaited => Duration::from_millis(25),
        (true, false) => (frame / 3).min(Duration::from_millis(8)),
        (false, true) => Duration::from_millis(450),
        (false, false) => Duration::from_millis(150),
    }
}

impl<T: Send + 'static> SlicedTask<T> {
    pub fn new(work: T) -> Self {
        Self { paused: Some(work), slice: None, is_awaited: false }
    }

    /// Gives the work most of each frame, for a screen that shows nothing but its progress.
    pub fn awaited(self) -> Self {
        Self { is_awaited: true, ..self }
    }

    /// Starts the next slice, which calls `step` until it returns false or the time is up. When a slice has just
    /// finished, this returns what `read` makes of the work so far.
    pub fn run_next_slice<R>(
        &mut self,
        time: &Time<Real>,
        idle: &IsMenuIdle,
        step: fn(&mut T) -> bool,
        read: impl FnOnce(&T) -> R,
    ) -> Option<R> {
        let done = self.slice.as_mut().and_then(BackgroundTask::poll);
        let reading = done.as_ref().map(|(work, _)| read(work));
        if let Some((work, has_more)) = done {
            (self.paused, self.slice) = (has_more.then_some(work), None);
        }
        if let Some(mut work) = self.paused.take_if(|_| !time.delta().is_zero()) {
            let length = slice_duration(time.delta(), idle.0, self.is_awaited);
            self.slice = Some(BackgroundTask::start(move || {
                let (began, mut has_more) = (Instant::now(), step(&mut work));
                while has_more && began.elapsed() < length {
                    has_more = step(&mut work);
                }
                (work, has_more)
            }));
        }
        reading
    }
}
