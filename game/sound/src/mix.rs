//! Lays a score's notes out in time and sets its loudness.

use std::collections::HashMap;

use crate::score::{Score, Voice};
use crate::{SAMPLES_PER_MS, synth};

const SOFT_GAIN: f32 = 0.5;
const ECHOES: usize = 2;
const BURST: usize = 50 * SAMPLES_PER_MS;

/// The score played once, to the end of its last tail. Its level is that of its loudest moment.
pub(crate) fn once(score: &Score) -> Vec<f32> {
    let mut samples = play(score);
    let gain = amplitude(score.level) / loudest_rms(&samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

/// The score as a loop, its tails wrapped round to the start. Its level is that of the whole.
pub(crate) fn looped(score: &Score) -> Vec<f32> {
    let mut samples = play(score);
    let len = score.steps() * score.step_ms * SAMPLES_PER_MS;
    for (i, tail) in samples.split_off(len).into_iter().enumerate() {
        samples[i % len] += tail;
    }
    let gain = amplitude(score.level) / rms(&samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

fn play(score: &Score) -> Vec<f32> {
    let step = score.step_ms * SAMPLES_PER_MS;
    let mut samples = vec![0.0; score.steps() * step];
    for voice in &score.voices {
        add_voice(&mut samples, voice, step);
    }
    samples
}

fn add_voice(samples: &mut Vec<f32>, voice: &Voice, step: usize) {
    // Music repeats itself, and adding a note costs far less than rendering it.
    let mut rendered = HashMap::new();
    for strike in &voice.phrase.strikes {
        let note = strike.note;
        let sound =
            rendered.entry(note).or_insert_with(|| synth::render(voice.instrument, note, note.steps * step));
        let mut gain = voice.gain * if strike.soft { SOFT_GAIN } else { 1.0 };
        add(samples, strike.step * step, sound, gain);
        if let Some(echo) = voice.echo {
            for repeat in 1..=ECHOES {
                gain *= echo.gain;
                add(samples, (strike.step + repeat * echo.steps) * step, sound, gain);
            }
        }
    }
}

fn add(samples: &mut Vec<f32>, start: usize, sound: &[f32], gain: f32) {
    samples.resize(samples.len().max(start + sound.len()), 0.0);
    for (sample, added) in samples[start..].iter_mut().zip(sound) {
        *sample += gain * added;
    }
}

fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

fn energy(samples: &[f32]) -> f64 {
    samples.iter().map(|&sample| f64::from(sample * sample)).sum()
}

fn rms(samples: &[f32]) -> f32 {
    (energy(samples) / samples.len() as f64).sqrt() as f32
}

/// A sound shorter than the burst counts as padded with silence, much as the ear takes it.
fn loudest_rms(samples: &[f32]) -> f32 {
    let starts = (0..samples.len()).step_by(BURST / 10);
    let most =
        starts.map(|start| energy(&samples[start..samples.len().min(start + BURST)])).fold(0.0, f64::max);
    (most / BURST as f64).sqrt() as f32
}
