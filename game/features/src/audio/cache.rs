//! Synthesises the tunes and effects a little in each frame, and keeps them.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_core::IsMenuIdle;
use faracre_platform::SlicedTask;
use faracre_sound::{Effect, Tune, TuneSynthesis, encode_wav};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sound {
    Tune(Tune),
    Effect(Effect),
}

#[derive(Resource, Default)]
pub struct SoundCache {
    ready: HashMap<Sound, Handle<AudioSource>>,
    synthesising: Option<(Sound, SlicedTask<Synthesis>)>,
}

/// Each stage is short enough to fit in a frame.
enum Synthesis {
    Waiting(Sound),
    Mixing(TuneSynthesis),
    Mixed(Vec<f32>),
    Encoded(AudioSource),
}

impl Synthesis {
    /// Returns false once the sound is finished.
    fn advance(&mut self) -> bool {
        *self = match std::mem::replace(self, Self::Mixed(Vec::new())) {
            Self::Waiting(Sound::Effect(effect)) => Self::Mixed(effect.samples()),
            Self::Waiting(Sound::Tune(tune)) => Self::Mixing(TuneSynthesis::new(tune)),
            Self::Mixing(mut tune) => {
                if tune.mix_next_note() {
                    Self::Mixing(tune)
                } else {
                    Self::Mixed(tune.finish())
                }
            }
            Self::Mixed(samples) => Self::Encoded(audio_source_from_samples(&samples)),
            finished @ Self::Encoded(_) => finished,
        };
        !matches!(self, Self::Encoded(_))
    }

    fn finished_audio(&self) -> Option<AudioSource> {
        if let Self::Encoded(audio) = self { Some(audio.clone()) } else { None }
    }
}

fn audio_source_from_samples(samples: &[f32]) -> AudioSource {
    AudioSource { bytes: encode_wav(samples).into() }
}

impl SoundCache {
    /// Returns `None` until the tune has been synthesised.
    pub fn tune(&self, tune: Tune) -> Option<Handle<AudioSource>> {
        self.ready.get(&Sound::Tune(tune)).cloned()
    }

    /// An effect can't wait, so one that isn't ready yet is synthesised at once.
    pub fn effect(&mut self, effect: Effect, sources: &mut Assets<AudioSource>) -> Handle<AudioSource> {
        let synthesise = || sources.add(audio_source_from_samples(&effect.samples()));
        self.ready.entry(Sound::Effect(effect)).or_insert_with(synthesise).clone()
    }

    /// Goes on with the sound in hand, or starts the first of `wanted` that isn't ready.
    pub fn synthesise_some(
        &mut self,
        mut wanted: impl Iterator<Item = Sound>,
        sources: &mut Assets<AudioSource>,
        time: &Time<Real>,
        idle: &IsMenuIdle,
    ) {
        if self.synthesising.is_none() {
            let next = wanted.find(|sound| !self.ready.contains_key(sound));
            self.synthesising = next.map(|sound| (sound, SlicedTask::new(Synthesis::Waiting(sound))));
        }
        let Some((sound, task)) = &mut self.synthesising else { return };
        if let Some(audio) =
            task.run_next_slice(time, idle, Synthesis::advance, Synthesis::finished_audio).flatten()
        {
            self.ready.insert(*sound, sources.add(audio));
            self.synthesising = None;
        }
    }
}
