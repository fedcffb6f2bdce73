//! Notes laid out in time.

use crate::note::{Chord, Note};

#[derive(Clone, Default)]
pub(crate) struct Phrase {
    /// These are in the order in which they start.
    pub notes: Vec<PlacedNote>,
    pub steps: usize,
}

/// A note at its place in a phrase.
#[derive(Clone, Copy)]
pub(crate) struct PlacedNote {
    pub step: usize,
    pub note: Note,
    pub soft: bool,
}

impl From<Chord> for Phrase {
    fn from(chord: Chord) -> Self {
        let notes = chord.notes.iter().map(|&note| PlacedNote { step: 0, note, soft: chord.soft });
        Self { notes: notes.collect(), steps: chord.steps.into() }
    }
}

impl Phrase {
    pub fn append(&mut self, other: &Self) {
        let shifted = |placed: &PlacedNote| PlacedNote { step: self.steps + placed.step, ..*placed };
        self.notes.extend(other.notes.iter().map(shifted));
        self.steps += other.steps;
    }

    pub fn notes_starting_at(&self, step: usize) -> impl Iterator<Item = &PlacedNote> {
        let first = self.notes.partition_point(|placed| placed.step < step);
        self.notes[first..].iter().take_while(move |placed| placed.step == step)
    }
}
