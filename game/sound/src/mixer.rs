//! Adds up the notes that are sounding, a block at a time.

use crate::arranger::Part;
use crate::phrase::{Phrase, PlacedNote};
use crate::score::Score;
use crate::synth::{Clock, SoundingNote};
use crate::wavetable::Wavetables;

const SOFT_NOTE_GAIN: f32 = 0.5;
/// An echo comes first from the side away from its voice, and then from the other side.
const ECHO_PAN: f32 = 0.7;
/// Notes and echoes beyond this many are dropped, so that no score can take unbounded time or memory.
const MAX_NOTES: usize = 64;

pub(crate) struct Mixer {
    sample_rate: u32,
    clock: Clock,
    gain: f32,
    wavetables: Wavetables,
    notes: Vec<SoundingNote>,
    notes_started: u32,
    block: Vec<[f32; 2]>,
}

impl Mixer {
    pub fn new(sample_rate: u32, gain: f32) -> Self {
        let sample_rate = sample_rate.clamp(8_000, 384_000);
        let frames = sample_rate as usize / 1000;
        Self {
            sample_rate,
            clock: Clock { hertz: sample_rate as f32, block_seconds: frames as f32 / sample_rate as f32 },
            gain,
            wavetables: Wavetables::new(),
            notes: Vec::with_capacity(MAX_NOTES),
            notes_started: 0,
            block: vec![[0.0; 2]; frames],
        }
    }

    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Returns the block that was mixed last, as interleaved samples.
    #[inline]
    pub fn block(&self) -> &[f32] {
        self.block.as_flattened()
    }

    pub fn is_silent(&self) -> bool {
        self.notes.is_empty()
    }

    /// Starts one of the line's notes after `delay` steps, and its echoes after that.
    pub fn start_note(
        &mut self,
        score: &Score,
        part: Part,
        line: &Phrase,
        placed: &PlacedNote,
        mut delay: usize,
    ) {
        let voice = &score.voices[part.voice];
        let (instrument, gain) = voice.instruments[part.instrument];
        let mut gain = self.gain * gain * if placed.soft { SOFT_NOTE_GAIN } else { 1.0 };
        let last_step = line.notes.last().map_or(0, |last| last.step).max(1);
        let [from, to] = voice.pan;
        let mut pan = from + (to - from) * placed.step as f32 / last_step as f32;
        let held = score.seconds(placed.note.steps.into());
        for _ in 0..3.min(MAX_NOTES - self.notes.len()) {
            self.notes_started = self.notes_started.wrapping_add(1);
            let note = SoundingNote::new(
                instrument,
                placed.note,
                held,
                self.clock,
                &mut self.wavetables,
                self.notes_started,
            );
            // The two channels' power adds up to the same wherever the note is.
            self.notes.push(note.placed(
                score.seconds(delay),
                [gain * (1.0 - pan).max(0.0).sqrt(), gain * (1.0 + pan).max(0.0).sqrt()],
            ));
            let Some(echo) = voice.echo else { break };
            (delay, gain, pan) = (delay + echo.steps, gain * echo.gain, ECHO_PAN.copysign(-pan));
        }
    }

    pub fn mix_next_block(&mut self) {
        self.block.fill([0.0; 2]);
        self.notes.retain_mut(|note| note.add_next_block(&mut self.block, &self.wavetables));
    }
}
