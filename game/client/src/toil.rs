//! Long work behind a still screen, which never costs it a frame.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use crate::canvas::Canvas;
use crate::platform::{Chore, IS_BROWSER};

/// It goes on only while somebody asks for it, a shift at a time.
pub struct Toil<T> {
    resting: Option<T>,
    shift: Option<Chore<(T, bool)>>,
}

/// A thread can take its time, but in a page a shift is part of the frame.
fn shift_length(frame: Duration, is_resting: bool) -> Duration {
    match (IS_BROWSER, is_resting) {
        (true, true) => Duration::from_millis(100),
        (true, false) => (frame / 3).min(Duration::from_millis(8)),
        (false, true) => Duration::from_millis(450),
        (false, false) => Duration::from_millis(150),
    }
}

impl<T: Send + 'static> Toil<T> {
    pub fn new(work: T) -> Self {
        Self { resting: Some(work), shift: None }
    }

    /// `step` does a little, and says whether there is more. After each shift, gives what `read` makes of the work.
    pub fn go_on<R>(
        &mut self,
        time: &Time<Real>,
        canvas: &Canvas,
        step: fn(&mut T) -> bool,
        read: impl FnOnce(&T) -> R,
    ) -> Option<R> {
        let done = self.shift.as_mut().and_then(Chore::outcome);
        let reading = done.as_ref().map(|(work, _)| read(work));
        if let Some((work, has_more)) = done {
            (self.resting, self.shift) = (has_more.then_some(work), None);
        }
        if let Some(mut work) = self.resting.take_if(|_| !time.delta().is_zero()) {
            let length = shift_length(time.delta(), canvas.is_resting);
            self.shift = Some(Chore::start(move || {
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
