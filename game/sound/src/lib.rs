//! Far Acre's music and effects, synthesised in stereo from scores.
//! `docs/modding/sound.md` describes the notation.

mod arranger;
mod effect;
mod error;
mod instrument;
mod mixer;
mod music;
mod note;
mod one_shot;
mod parser;
mod phrase;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod tune;
mod wavetable;

pub use effect::Effect;
pub use error::ScoreError;
pub use music::Music;
pub use score::Score;
pub use tune::Tune;
