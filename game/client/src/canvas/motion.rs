//! Easing. Everything goes by the clock, so it looks the same at any frame rate.

use std::hash::{BuildHasher, Hash};

use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::Canvas;

/// 0 until `start`, and 1 from `length` later.
pub fn progress(age: f32, start: f32, length: f32) -> f32 {
    ((age - start) / length).clamp(0.0, 1.0)
}

pub fn ease(progress: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(progress)
}

/// Overshoots a little, like something popping up.
pub fn spring(progress: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped(progress)
}

/// Between -1 and 1, so many times a second.
pub fn wave(now: f32, hertz: f32) -> f32 {
    (now * hertz * std::f32::consts::TAU).sin()
}

/// A number in 0..1 that looks random and is always the same for a key.
pub fn scatter(key: impl Hash) -> f32 {
    (FixedHasher.hash_one(key).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as f32 / (1 << 24) as f32
}

/// Values on their way to a target. One that isn't asked for in a frame is forgotten.
#[derive(Default)]
pub struct Glides {
    last: HashMap<u64, Vec2>,
    next: HashMap<u64, Vec2>,
    delta: f32,
}

impl Glides {
    pub fn begin_frame(&mut self, delta: f32) {
        (self.last, self.delta) = (std::mem::take(&mut self.next), delta);
    }
}

impl Canvas {
    /// Follows `target`, closing most of the gap in `lag` seconds.
    pub fn glide(&mut self, key: impl Hash, target: Vec2, lag: f32) -> Vec2 {
        let key = FixedHasher.hash_one(key);
        let last = self.glides.last.get(&key).copied().unwrap_or(target);
        let value = target.lerp(last, (-3.0 * self.glides.delta / lag).exp());
        let value = if value.distance(target) < 0.01 { target } else { value };
        self.glides.next.insert(key, value);
        value
    }

    /// Glides, but jumps a gap longer than `leap`, as through a tunnel or round the world.
    pub fn trail(&mut self, key: impl Hash, target: Vec2, lag: f32, leap: f32) -> Vec2 {
        let hash = FixedHasher.hash_one(&key);
        if self.glides.last.get(&hash).is_some_and(|last| last.distance(target) > leap) {
            self.glides.last.remove(&hash);
        }
        self.glide(key, target, lag)
    }

    pub fn glide_number(&mut self, key: impl Hash, target: f32, lag: f32) -> f32 {
        self.glide(key, vec2(target, 0.0), lag).x
    }
}
