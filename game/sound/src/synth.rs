//! Renders one note.

use std::f32::consts::{PI, TAU};

use crate::instrument::{Instrument, Source, Vibrato};
use crate::note::Note;
use crate::sample_rate::SAMPLE_RATE_F32;

/// No harmonic goes higher, so that nothing aliases even at double playback speed.
const MAX_HARMONIC_HERTZ: f32 = 7000.0;
const WAVETABLE_LEN: usize = 512;
/// Vibrato builds up over this many seconds, so that short notes stay in tune.
const VIBRATO_ONSET_SECONDS: f32 = 0.3;
/// A decay stops at this gain, which is -80 dB. That saves work, and avoids slow subnormal numbers.
const INAUDIBLE_GAIN: f32 = 1e-4;

/// Renders a note that is held for `held` samples, and then fades to silence.
pub(crate) fn render_note(instrument: &Instrument, note: Note, held: usize) -> Vec<f32> {
    let audible = (instrument.decay * -INAUDIBLE_GAIN.ln() * SAMPLE_RATE_F32) as usize;
    let release = (instrument.release * SAMPLE_RATE_F32) as usize;
    let len = held.min(audible) + release;
    let mut samples = match instrument.source {
        Source::Tone { sustained, transient, transient_decay, vibrato } => {
            let top = note.from.hertz().max(note.to.hertz()) * (1.0 + vibrato.depth);
            let (sustained, transient) = (Wavetable::new(sustained, top), Wavetable::new(transient, top));
            let phases = phase_per_sample(frequency_per_sample(note, held), vibrato)
                .zip(exponential_decay(transient_decay));
            phases
                .take(len)
                .map(|(phase, edge)| sustained.sample_at(phase) + edge * transient.sample_at(phase))
                .collect()
        }
        Source::Noise { q } => filtered_noise(note, held, q).take(len).collect::<Vec<_>>(),
    };
    for (sample, gain) in samples.iter_mut().zip(exponential_decay(instrument.decay)) {
        *sample *= gain;
    }
    fade_in(samples.iter_mut(), (instrument.attack * SAMPLE_RATE_F32) as usize);
    fade_in(samples.iter_mut().rev(), release);
    samples
}

fn fade_in<'a>(samples: impl Iterator<Item = &'a mut f32>, len: usize) {
    for (i, sample) in samples.take(len).enumerate() {
        let x = i as f32 / len as f32;
        *sample *= x * x * (3.0 - 2.0 * x);
    }
}

/// Yields a gain for each sample. It starts at 1, and reaches 1/e after `seconds`.
fn exponential_decay(seconds: f32) -> impl Iterator<Item = f32> {
    let ratio = (-1.0 / (seconds * SAMPLE_RATE_F32)).exp();
    std::iter::successors(Some(1.0), move |gain| {
        Some(if *gain > INAUDIBLE_GAIN { gain * ratio } else { 0.0 })
    })
}

/// Yields the note's frequency at each sample, in cycles per sample.
fn frequency_per_sample(note: Note, held: usize) -> impl Iterator<Item = f32> {
    // In f32 the ratio of a slow slide is too near 1 to land in tune.
    let (from, to) =
        (f64::from(note.from.hertz() / SAMPLE_RATE_F32), f64::from(note.to.hertz() / SAMPLE_RATE_F32));
    let ratio = (to / from).powf(1.0 / held as f64);
    (0..).scan(from, move |frequency, i: usize| {
        if i < held {
            *frequency *= ratio;
        }
        Some(*frequency as f32)
    })
}

/// Yields the position in the waveform's cycle at each sample. A whole cycle is 2^32.
fn phase_per_sample(frequencies: impl Iterator<Item = f32>, vibrato: Vibrato) -> impl Iterator<Item = u32> {
    let turn = TAU * vibrato.hertz / SAMPLE_RATE_F32;
    let (mut phase, mut sine, mut cosine, mut onset) = (0_u32, 0.0, 1.0, 0.0_f32);
    frequencies.map(move |frequency| {
        sine += turn * cosine;
        cosine -= turn * sine;
        onset = (onset + 1.0 / (VIBRATO_ONSET_SECONDS * SAMPLE_RATE_F32)).min(1.0);
        let cycles = frequency * (1.0 + vibrato.depth * onset * sine);
        phase = phase.wrapping_add((cycles * u32::MAX as f32) as u32);
        phase
    })
}

/// One cycle of a waveform.
struct Wavetable([f32; WAVETABLE_LEN]);

impl Wavetable {
    fn new(harmonics: &[f32], hertz: f32) -> Self {
        let mut table = [0.0; WAVETABLE_LEN];
        for (number, amplitude) in (1..=(MAX_HARMONIC_HERTZ / hertz) as usize).zip(harmonics) {
            for (i, sample) in table.iter_mut().enumerate() {
                *sample += amplitude * (TAU * (i * number) as f32 / WAVETABLE_LEN as f32).sin();
            }
        }
        Self(table)
    }

    fn sample_at(&self, phase: u32) -> f32 {
        const PHASE_PER_ENTRY: u32 = 1 << (32 - WAVETABLE_LEN.ilog2());
        let i = (phase / PHASE_PER_ENTRY) as usize;
        let (here, next) = (self.0[i], self.0[(i + 1) % WAVETABLE_LEN]);
        here + (next - here) * (phase % PHASE_PER_ENTRY) as f32 / PHASE_PER_ENTRY as f32
    }
}

/// Passes white noise through a state-variable band-pass filter, and then a two-pole low-pass that removes the hiss.
fn filtered_noise(note: Note, held: usize, q: f32) -> impl Iterator<Item = f32> {
    let mut random = 0x9E37_79B9_u32.wrapping_mul(u32::from(note.from.0));
    let (mut low, mut band, mut smooth, mut smoother) = (0.0, 0.0, 0.0, 0.0);
    frequency_per_sample(note, held).map(move |frequency| {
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
