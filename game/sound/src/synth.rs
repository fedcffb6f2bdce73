//! Synthesises one note. Its pitch and loudness are worked out once a block, which is far cheaper than once a sample.

use std::f32::consts::{PI, TAU};

use crate::instrument::{Instrument, Source, Vibrato};
use crate::note::Note;
use crate::wavetable::Wavetables;

/// No harmonic goes higher, so that the sound is soft, and an effect doesn't alias when the game raises its pitch.
const MAX_HARMONIC_HERTZ: f32 = 7000.0;
/// Nothing goes above this share of the sample rate, since half of it is where aliasing starts.
const MAX_CYCLES_PER_FRAME: f32 = 0.45;
/// Noise is dulled above this frequency, which removes its hiss.
const MAX_NOISE_HERTZ: f32 = 3500.0;
/// Vibrato builds up over this many seconds, so that short notes stay in tune.
const VIBRATO_ONSET_SECONDS: f32 = 0.3;
/// A decay has reached -60 dB after this many of its time constants. Ending the note there saves work.
const AUDIBLE_DECAYS: f32 = 6.9;

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub hertz: f32,
    pub block_seconds: f32,
}

pub(crate) struct SoundingNote {
    instrument: &'static Instrument,
    clock: Clock,
    oscillator: Oscillator,
    hertz: f32,
    /// The pitch rises by this many octaves over the `held` seconds.
    slide: f32,
    held: f32,
    /// This is negative while the note waits to start.
    age_in_blocks: i32,
    /// This is the amplitude that the last block ended with.
    envelope: f32,
    channel_gains: [f32; 2],
}

enum Oscillator {
    Tone { table: usize, phase: u32, transient: f32, transient_ratio: f32, vibrato: Vibrato },
    Noise { random: u32, q: f32, filter: [f32; 4] },
}

impl SoundingNote {
    /// Notes with different `serial` numbers get unrelated noise, which sounds wide when they are panned apart.
    pub fn new(
        instrument: &'static Instrument,
        note: Note,
        held: f32,
        clock: Clock,
        wavetables: &mut Wavetables,
        serial: u32,
    ) -> Self {
        let oscillator = match instrument.source {
            Source::Tone { sustained, transient, transient_decay, vibrato } => {
                let top = note.from.hertz().max(note.to.hertz()) * (1.0 + vibrato.depth);
                let harmonics = MAX_HARMONIC_HERTZ.min(MAX_CYCLES_PER_FRAME * clock.hertz) / top;
                let table = wavetables.find_or_make(instrument, [sustained, transient], harmonics as usize);
                let transient_ratio = (-clock.block_seconds / transient_decay).exp();
                Oscillator::Tone { table, phase: 0, transient: 1.0, transient_ratio, vibrato }
            }
            Source::Noise { q } => {
                Oscillator::Noise { random: serial.wrapping_mul(0x9E37_79B9) | 1, q, filter: [0.0; 4] }
            }
        };
        let (hertz, slide) = (note.from.hertz(), (f32::from(note.to.0) - f32::from(note.from.0)) / 12.0);
        Self {
            instrument,
            clock,
            oscillator,
            hertz,
            slide,
            held,
            age_in_blocks: 0,
            envelope: 0.0,
            channel_gains: [1.0; 2],
        }
    }

    pub fn placed(self, delay_seconds: f32, channel_gains: [f32; 2]) -> Self {
        Self {
            age_in_blocks: -(delay_seconds / self.clock.block_seconds + 0.5) as i32,
            channel_gains,
            ..self
        }
    }

    /// Returns false once the note has faded to silence.
    pub fn add_next_block(&mut self, block: &mut [[f32; 2]], wavetables: &Wavetables) -> bool {
        self.age_in_blocks += 1;
        if self.age_in_blocks <= 0 {
            return true;
        }
        let Instrument { attack, decay, release, .. } = *self.instrument;
        let age = self.age_in_blocks as f32 * self.clock.block_seconds;
        let remaining = self.held.min(AUDIBLE_DECAYS * decay) + release - age;
        let start = self.envelope;
        self.envelope = (-age / decay).exp() * fade(age / attack) * fade(remaining / release);
        let mut hertz = self.hertz;
        if self.slide != 0.0 {
            hertz *= (self.slide * (age / self.held).min(1.0)).exp2();
        }

        let (per_frame, [left, right]) = (1.0 / block.len() as f32, self.channel_gains);
        let (mut gain, gain_change) = (start, (self.envelope - start) * per_frame);
        match &mut self.oscillator {
            Oscillator::Tone { table, phase, transient, transient_ratio, vibrato } => {
                if vibrato.depth > 0.0 {
                    hertz *= 1.0
                        + vibrato.depth
                            * (age / VIBRATO_ONSET_SECONDS).min(1.0)
                            * (TAU * vibrato.hertz * age).sin();
                }
                let (table, phase_change) =
                    (wavetables.get(*table), (hertz / self.clock.hertz * u32::MAX as f32) as u32);
                let mut edge = start * *transient;
                // The transient stops at zero, because subnormal numbers are slow.
                *transient = if *transient > 1e-4 { *transient * *transient_ratio } else { 0.0 };
                let edge_change = (self.envelope * *transient - edge) * per_frame;
                for frame in block {
                    let [sustained, transient] = table.sample_at(*phase);
                    let sample = gain * sustained + edge * transient;
                    *frame = [frame[0] + left * sample, frame[1] + right * sample];
                    (*phase, gain, edge) =
                        (phase.wrapping_add(phase_change), gain + gain_change, edge + edge_change);
                }
            }
            // White noise passes through a state-variable band-pass filter, in the trapezoidal form that is stable
            // at any rate, and then through a two-pole low-pass.
            Oscillator::Noise { random, q, filter: [band_state, low_state, smooth, smoother] } => {
                let cycles = (hertz / self.clock.hertz).min(MAX_CYCLES_PER_FRAME);
                let tuning = (PI * cycles).tan();
                let feedback = 1.0 / (1.0 + tuning * (tuning + 1.0 / *q));
                let smoothing = 1.0 - (-TAU * (2.0 * hertz).min(MAX_NOISE_HERTZ) / self.clock.hertz).exp();
                // A lower band is narrower, so it needs more gain to match a tone.
                let input_gain = 0.6 / (cycles * *q).sqrt() / i32::MAX as f32;
                for frame in block {
                    *random ^= *random << 13;
                    *random ^= *random >> 17;
                    *random ^= *random << 5;
                    let band =
                        feedback * (*band_state + tuning * (*random as i32 as f32 * input_gain - *low_state));
                    *band_state = 2.0 * band - *band_state;
                    *low_state += 2.0 * tuning * band;
                    *smooth += smoothing * (band - *smooth);
                    *smoother += smoothing * (*smooth - *smoother);
                    *frame = [frame[0] + left * gain * *smoother, frame[1] + right * gain * *smoother];
                    gain += gain_change;
                }
            }
        }
        remaining > 0.0
    }
}

/// Rises smoothly from 0 to 1 as `progress` does.
fn fade(progress: f32) -> f32 {
    let x = progress.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}
