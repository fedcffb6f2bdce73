//! Far Acre's music and effects, synthesised from the scores in `assets/sound/`.
//! `docs/modding/sound.md` describes the notation.

mod effect;
mod instrument;
mod mix;
mod note;
mod sample_rate;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod tune;
mod wav;

pub use effect::Effect;
pub use sample_rate::SAMPLE_RATE;
pub use tune::{Tune, TuneSynthesis};
pub use wav::encode_wav;
