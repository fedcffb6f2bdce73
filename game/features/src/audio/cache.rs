//! Synthesises the effects one at a time, and keeps them.

use std::collections::HashMap;

use bevy::prelude::*;
use faracre_platform::BackgroundTask;
use faracre_sound::Effect;

use super::source::{OutputRate, Sound};

#[derive(Resource, Default)]
pub struct EffectCache {
    pub rate: OutputRate,
    ready: HashMap<Effect, Handle<Sound>>,
    synthesising: Option<(Effect, BackgroundTask<Sound>)>,
}

fn synthesise(effect: Effect, rate: OutputRate) -> Sound {
    Sound::Effect(effect.samples(rate.0.get()).into(), rate)
}

impl EffectCache {
    /// An effect can't wait, so one that isn't ready yet is synthesised at once.
    pub fn effect(&mut self, effect: Effect, sounds: &mut Assets<Sound>) -> Handle<Sound> {
        self.ready.entry(effect).or_insert_with(|| sounds.add(synthesise(effect, self.rate))).clone()
    }

    /// Keeps the effect that has just been finished, or starts on the next that isn't ready.
    pub fn synthesise_ahead(&mut self, sounds: &mut Assets<Sound>) {
        let Some((effect, task)) = &mut self.synthesising else {
            let (next, rate) =
                (Effect::ALL.into_iter().find(|effect| !self.ready.contains_key(effect)), self.rate);
            self.synthesising =
                next.map(|effect| (effect, BackgroundTask::start(move || synthesise(effect, rate))));
            return;
        };
        if let Some(sound) = task.poll() {
            self.ready.insert(*effect, sounds.add(sound));
            self.synthesising = None;
        }
    }
}
