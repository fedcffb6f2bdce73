//! Plays a score for ever.

use crate::arranger::{Arranger, Passage};
use crate::mixer::Mixer;
use crate::score::Score;

/// An endless stream of stereo samples, left first. It synthesises a millisecond at a time, as it is pulled.
pub struct Music {
    score: Score,
    arranger: Arranger,
    passage: Passage,
    next_step: usize,
    /// This counts in thousandths of a frame, so that a step is a whole number of them at any rate.
    time_to_next_step: i64,
    mixer: Mixer,
    next_sample: usize,
}

impl Music {
    /// The seed decides the arrangement. A rate outside 8,000 to 384,000 is taken as the nearer of those.
    pub fn new(score: Score, sample_rate: u32, seed: u64) -> Self {
        let mut arranger = Arranger::new(&score, seed);
        let passage = arranger.next_passage(&score);
        let mixer = Mixer::new(sample_rate, score.amplitude());
        let next_sample = mixer.block().len();
        Self { score, arranger, passage, next_step: 0, time_to_next_step: 0, mixer, next_sample }
    }

    fn start_next_step(&mut self) {
        if self.next_step == self.score.sections[self.passage.section].steps {
            self.passage = self.arranger.next_passage(&self.score);
            self.next_step = 0;
        }
        for part in &self.passage.parts {
            let line = &self.score.sections[self.passage.section].lines_by_voice[part.voice][part.line];
            for placed in line.notes_starting_at(self.next_step) {
                self.mixer.start_note(&self.score, *part, line, placed, 0);
            }
        }
        self.next_step += 1;
    }

    fn mix_next_block(&mut self) {
        if self.time_to_next_step <= 0 {
            self.start_next_step();
            self.time_to_next_step += self.score.step_ms as i64 * i64::from(self.mixer.sample_rate());
        }
        self.time_to_next_step -= 1000 * (self.mixer.block().len() / 2) as i64;
        self.mixer.mix_next_block();
        self.next_sample = 0;
    }
}

impl Iterator for Music {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.next_sample == self.mixer.block().len() {
            self.mix_next_block();
        }
        self.next_sample += 1;
        // The game's own scores stay far below this limit, but someone else's may not.
        Some(self.mixer.block()[self.next_sample - 1].clamp(-1.0, 1.0))
    }
}
