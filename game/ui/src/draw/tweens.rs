//! Moves values smoothly towards a target from frame to frame.

use std::hash::{BuildHasher, Hash};

use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

/// Holds the values that are on their way to a target. One that isn't asked for in a frame is forgotten.
#[derive(Default)]
pub struct Tweens {
    last: HashMap<u64, Vec2>,
    next: HashMap<u64, Vec2>,
    delta: f32,
}

impl Tweens {
    pub fn begin_frame(&mut self, delta: f32) {
        (self.last, self.delta) = (std::mem::take(&mut self.next), delta);
    }
}

impl Tweens {
    /// Follows `target`, closing most of the gap in `lag` seconds.
    pub fn tween(&mut self, key: impl Hash, target: Vec2, lag: f32) -> Vec2 {
        let key = FixedHasher.hash_one(key);
        let last = self.last.get(&key).copied().unwrap_or(target);
        let value = target.lerp(last, (-3.0 * self.delta / lag).exp());
        let value = if value.distance(target) < 0.01 { target } else { value };
        self.next.insert(key, value);
        value
    }

    /// Works like [`Self::tween`], but jumps a gap longer than `max_glide`, as through a tunnel or round the world.
    pub fn tween_or_jump(&mut self, key: impl Hash, target: Vec2, lag: f32, max_glide: f32) -> Vec2 {
        let hash = FixedHasher.hash_one(&key);
        if self.last.get(&hash).is_some_and(|last| last.distance(target) > max_glide) {
            self.last.remove(&hash);
        }
        self.tween(key, target, lag)
    }
}
