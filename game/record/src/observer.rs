//! The trait through which a caller watches a game as it is stepped.

use faracre_rules::{Event, View};

/// An observer is called after each step that had events.
pub trait StepObserver {
    fn on_step(&mut self, view: View, events: &[Event]);
}

impl<F: FnMut(View, &[Event])> StepObserver for F {
    fn on_step(&mut self, view: View, events: &[Event]) {
        self(view, events);
    }
}
