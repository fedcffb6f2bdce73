//! What a score holds once it has been read.

use crate::instrument::Instrument;
use crate::phrase::Phrase;

/// A piece of music, parsed from the notation of `docs/modding/sound.md`.
#[derive(Clone, Default)]
pub struct Score {
    pub(crate) step_ms: usize,
    /// This is a tune's `gain`, or an effect's `level`.
    pub(crate) decibels: f32,
    pub(crate) voices: Vec<Voice>,
    /// A parsed score has at least one section, and each has at least one step.
    pub(crate) sections: Vec<Section>,
    pub(crate) first_section: Option<usize>,
}

impl Score {
    pub(crate) fn amplitude(&self) -> f32 {
        10_f32.powf(self.decibels / 20.0)
    }

    pub(crate) fn seconds(&self, steps: usize) -> f32 {
        steps as f32 * self.step_ms as f32 / 1000.0
    }
}

#[derive(Clone, Default)]
pub(crate) struct Voice {
    /// A passage uses one of these. Each has its own gain, because a held note is louder than a struck one.
    pub instruments: Vec<(&'static Instrument, f32)>,
    /// The voice moves from the first place to the second over each line. Left is -1, and right is 1.
    pub pan: [f32; 2],
    pub echo: Option<Echo>,
    pub optional: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Echo {
    pub steps: usize,
    pub gain: f32,
}

#[derive(Clone)]
pub(crate) struct Section {
    pub steps: usize,
    /// Each voice has a list of lines to choose from, which is empty if it rests here.
    pub lines_by_voice: Vec<Vec<Phrase>>,
}
