//! Provides easing curves for animations. They all go by the clock, so they look the same at any frame rate.

use std::hash::{BuildHasher, Hash};

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

/// Returns 0 until `start`, and rises evenly to 1 over the next `length`.
pub fn animation_progress(age: f32, start: f32, length: f32) -> f32 {
    ((age - start) / length).clamp(0.0, 1.0)
}

pub fn ease(progress: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(progress)
}

/// Overshoots a little, like something popping up.
pub fn ease_with_overshoot(progress: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped(progress)
}

/// Returns a sine wave that swings between -1 and 1, `hertz` times a second.
pub fn sine_wave(now: f32, hertz: f32) -> f32 {
    (now * hertz * std::f32::consts::TAU).sin()
}

/// Returns a number in 0..1 that looks random and is always the same for a key.
pub fn hashed_fraction(key: impl Hash) -> f32 {
    (FixedHasher.hash_one(key).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as f32 / (1 << 24) as f32
}
