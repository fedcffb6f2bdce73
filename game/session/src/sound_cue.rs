//! Defines the message that asks for a sound effect.

use bevy::prelude::*;
use faracre_sound::Effect;

#[derive(Message, Clone, Copy, PartialEq)]
pub struct SoundCue {
    pub effect: Effect,
    pub pitch: f32,
}

impl From<Effect> for SoundCue {
    fn from(effect: Effect) -> Self {
        Self { effect, pitch: 1.0 }
    }
}
