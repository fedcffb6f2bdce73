//! Far Acre's music and effects, synthesised from the scores in `assets/sound/`.
//! `docs/sound.md` describes the notation.

mod effect;
mod instrument;
mod mix;
mod note;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod tune;
mod wav;

pub use effect::Effect;
pub use tune::Tune;
pub use wav::wav;

/// Samples a second. All sound is mono.
pub const SAMPLE_RATE: u32 = 32_000;

const RATE: f32 = SAMPLE_RATE as f32;
const SAMPLES_PER_MS: usize = SAMPLE_RATE as usize / 1000;
