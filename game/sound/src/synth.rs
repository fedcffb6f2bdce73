//! Renders one note.

use std::f32::consts::{PI, TAU};

use crate::RATE;
use crate::instrument::{Instrument, Source, Vibrato};
use crate::note::Note;

/// No harmonic goes higher, so that nothing aliases even at double playback speed.
const CEILING_HERTZ: f32 = 7000.0;
const TABLE_LEN: usize = 512;
/// Vibrato waits, as a player's does, so that short notes stay in tune.
const VIBRATO_ONSET: f32 = 0.3;
/// 80 dB down. Stopping here saves work and keeps clear of slow subnormal numbers.
const INAUDIBLE: f32 = 1e-4;

/// The note held for `held` samples, then released to silence.
pub(crate) fn render(instrument: &Instrument, note: Note, held: usize) -> Vec<f32> {
    let audible = (instrument.decay * -INAUDIBLE.ln() * RATE) as usize;
    let release = (instrument.release * RATE) as usize;
    let len = held.min(audible) + release;
    let mut samples = match instrument.source {
        Source::Tone { body, bite, bite_decay, vibrato } => {
            let top = note.from.hertz().max(note.to.hertz()) * (1.0 + vibrato.depth);
            let (body, bite) = (Table::new(body, top), Table::new(bite, top));
            let phases = phases(slide(note, held), vibrato).zip(fall(bite_decay));
            phases.take(len).map(|(phase, edge)| body.at(phase) + edge * bite.at(phase)).collect()
        }
        Source::Noise { q } => noise(note, held, q).take(len).collect::<Vec<_>>(),
    };
    for (sample, gain) in samples.iter_mut().zip(fall(instrument.decay)) {
        *sample *= gain;
    }
    fade_in(samples.iter_mut(), (instrument.attack * RATE) as usize);
    fade_in(samples.iter_mut().rev(), release);
    samples
}

fn fade_in<'a>(samples: impl Iterator<Item = &'a mut f32>, len: usize) {
    for (i, sample) in samples.take(len).enumerate() {
        let x = i as f32 / len as f32;
        *sample *= x * x * (3.0 - 2.0 * x);
    }
}

/// An exponential fall from 1 that reaches 1/e after `seconds`.
fn fall(seconds: f32) -> impl Iterator<Item = f32> {
    let ratio = (-1.0 / (seconds * RATE)).exp();
    std::iter::successors(Some(1.0), move |gain| Some(if *gain > INAUDIBLE { gain * ratio } else { 0.0 }))
}

/// The note's frequency at each sample, in cycles a sample.
fn slide(note: Note, held: usize) -> impl Iterator<Item = f32> {
    // In f32 the ratio of a slow slide is too near 1 to land in tune.
    let (from, to) = (f64::from(note.from.hertz() / RATE), f64::from(note.to.hertz() / RATE));
    let ratio = (to / from).powf(1.0 / held as f64);
    (0..).scan(from, move |frequency, i: usize| {
        if i < held {
            *frequency *= ratio;
        }
        Some(*frequency as f32)
    })
}

/// The place in the cycle at each sample, with a whole cycle as 2^32.
fn phases(frequencies: impl Iterator<Item = f32>, vibrato: Vibrato) -> impl Iterator<Item = u32> {
    let turn = TAU * vibrato.hertz / RATE;
    let (mut phase, mut sine, mut cosine, mut onset) = (0_u32, 0.0, 1.0, 0.0_f32);
    frequencies.map(move |frequency| {
        sine += turn * cosine;
        cosine -= turn * sine;
        onset = (onset + 1.0 / (VIBRATO_ONSET * RATE)).min(1.0);
        let cycles = frequency * (1.0 + vibrato.depth * onset * sine);
        phase = phase.wrapping_add((cycles * u32::MAX as f32) as u32);
        phase
    })
}

/// One cycle of a waveform.
struct Table([f32; TABLE_LEN]);

impl Table {
    fn new(harmonics: &[f32], hertz: f32) -> Self {
        let mut table = [0.0; TABLE_LEN];
        for (number, amplitude) in (1..=(CEILING_HERTZ / hertz) as usize).zip(harmonics) {
            for (i, sample) in table.iter_mut().enumerate() {
                *sample += amplitude * (TAU * (i * number) as f32 / TABLE_LEN as f32).sin();
            }
        }
        Self(table)
    }

    fn at(&self, phase: u32) -> f32 {
        const SPAN: u32 = 1 << (32 - TABLE_LEN.ilog2());
        let i = (phase / SPAN) as usize;
        let (here, next) = (self.0[i], self.0[(i + 1) % TABLE_LEN]);
        here + (next - here) * (phase % SPAN) as f32 / SPAN as f32
    }
}

/// White noise through a state-variable band-pass, with two more poles to take off the hiss.
fn noise(note: Note, held: usize, q: f32) -> impl Iterator<Item = f32> {
    let mut random = 0x9E37_79B9_u32.wrapping_mul(u32::from(note.from.0));
    let (mut low, mut band, mut smooth, mut smoother) = (0.0, 0.0, 0.0, 0.0);
    slide(note, held).map(move |frequency| {
        random ^= random << 13;
        random ^= random >> 17;
        random ^= random << 5;
        let white = random as i32 as f32 / i32::MAX as f32;
        let tuning = 2.0 * (PI * frequency).sin();
        low += tuning * band;
        band += tuning * (white - low - band / q);
        let smoothing = (2.0 * tuning).min(0.5);
        smooth += smoothing * (band - smooth);
        smoother += smoothing * (smooth - smoother);
        // A lower band is narrower, so it needs more gain to match a tone.
        smoother / (frequency * q).sqrt() * 0.6
    })
}
