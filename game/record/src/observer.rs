//! How a caller watches a game that is being stepped.

use faracre_rules::{Event, View};

/// Is shown each step that had events.
pub trait StepObserver {
    fn on_step(&mut self, view: View, events: &[Event]);
}

impl<F: FnMut(View, &[Event])> StepObserver for F {
    fn on_step(&mut self, view: View, events: &[Event]) {
        self(view, events);
    }
}
