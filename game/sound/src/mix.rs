//! Lays a score's notes out in time and sets its loudness.

use std::collections::HashMap;

use crate::note::Note;
use crate::sample_rate::SAMPLES_PER_MS;
use crate::score::{PlacedNote, Score};
use crate::synth;

const SOFT_NOTE_GAIN: f32 = 0.5;
const ECHO_REPEATS: usize = 2;
const LOUDNESS_WINDOW_SAMPLES: usize = 50 * SAMPLES_PER_MS;

/// Plays the score once, until its last note has faded. The score's level applies to its loudest moment.
pub(crate) fn mix_once(score: &Score) -> Vec<f32> {
    let mut samples = Mixer::new(score).mix_remaining_notes(score);
    let gain = decibels_to_amplitude(score.level) / loudest_rms(&samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

/// Plays the score as a loop, in which the last notes fade out over the start. The score's level applies to the whole.
pub(crate) fn mix_loop(score: &Score, mixer: Mixer) -> Vec<f32> {
    let mut samples = mixer.mix_remaining_notes(score);
    let len = score.steps() * score.step_ms * SAMPLES_PER_MS;
    for (i, tail) in samples.split_off(len).into_iter().enumerate() {
        samples[i % len] += tail;
    }
    let gain = decibels_to_amplitude(score.level) / rms(&samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

/// Adds up a score's notes one at a time, so that its caller can stop between any two.
#[derive(Default)]
pub(crate) struct Mixer {
    samples: Vec<f32>,
    next_voice: usize,
    next_note: usize,
    /// Music repeats itself, and adding a note costs far less than rendering it. These are the current voice's notes.
    rendered: HashMap<Note, Vec<f32>>,
}

impl Mixer {
    pub fn new(score: &Score) -> Self {
        Self { samples: vec![0.0; score.steps() * score.step_ms * SAMPLES_PER_MS], ..Self::default() }
    }

    /// Returns false once there is nothing left to mix.
    pub fn mix_next_note(&mut self, score: &Score) -> bool {
        let Some(voice) = score.voices.get(self.next_voice) else { return false };
        let Some(&PlacedNote { step, note, soft }) = voice.phrase.notes.get(self.next_note) else {
            (self.next_voice, self.next_note) = (self.next_voice + 1, 0);
            self.rendered.clear();
            return true;
        };
        self.next_note += 1;
        let per_step = score.step_ms * SAMPLES_PER_MS;
        let render = || synth::render_note(voice.instrument, note, note.steps * per_step);
        let sound = self.rendered.entry(note).or_insert_with(render);
        let mut gain = voice.gain * if soft { SOFT_NOTE_GAIN } else { 1.0 };
        mix_in_at(&mut self.samples, step * per_step, sound, gain);
        if let Some(echo) = voice.echo {
            for repeat in 1..=ECHO_REPEATS {
                gain *= echo.gain;
                mix_in_at(&mut self.samples, (step + repeat * echo.steps) * per_step, sound, gain);
            }
        }
        true
    }

    fn mix_remaining_notes(mut self, score: &Score) -> Vec<f32> {
        while self.mix_next_note(score) {}
        self.samples
    }
}

fn mix_in_at(samples: &mut Vec<f32>, start: usize, sound: &[f32], gain: f32) {
    samples.resize(samples.len().max(start + sound.len()), 0.0);
    for (sample, added) in samples[start..].iter_mut().zip(sound) {
        *sample += gain * added;
    }
}

fn decibels_to_amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

fn sum_of_squares(samples: &[f32]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample * sample)).sum()
}

fn rms(samples: &[f32]) -> f32 {
    (sum_of_squares(samples) / samples.len() as f64).sqrt() as f32
}

/// A sound shorter than the window is padded with silence, because the ear also hears very short sounds as quieter.
fn loudest_rms(samples: &[f32]) -> f32 {
    let starts = (0..samples.len()).step_by(LOUDNESS_WINDOW_SAMPLES / 10);
    let max_energy = starts
        .map(|start| sum_of_squares(&samples[start..samples.len().min(start + LOUDNESS_WINDOW_SAMPLES)]))
        .fold(0.0, f64::max);
    (max_energy / LOUDNESS_WINDOW_SAMPLES as f64).sqrt() as f32
}
