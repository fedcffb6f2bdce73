//! The rate at which all sound is synthesised.

/// All sound is mono, with this many samples a second.
pub const SAMPLE_RATE: u32 = 32_000;

pub(crate) const SAMPLE_RATE_F32: f32 = SAMPLE_RATE as f32;
pub(crate) const SAMPLES_PER_MS: usize = SAMPLE_RATE as usize / 1000;
