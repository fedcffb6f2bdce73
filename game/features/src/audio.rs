//! Plays effects and music. Without a sound device Bevy plays nothing, and the game goes on.

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_core::{FrameSet, Settings};
use faracre_platform::BackgroundTask;
use faracre_rules::Phase;
use faracre_session::{Session, SoundCue};
use faracre_sound::{Effect, Tune, encode_wav};
use faracre_ui::{ActionSound, AnyAction};

pub fn plugin(app: &mut App) {
    app.init_resource::<SoundCache>();
    app.add_systems(
        Update,
        (cue_action_sounds, play_sound_effects, play_music).chain().in_set(FrameSet::Present),
    );
}

#[derive(Resource, Default)]
struct SoundCache {
    effects: HashMap<Effect, Handle<AudioSource>>,
    tunes: HashMap<Tune, Handle<AudioSource>>,
    synthesising: Option<(Tune, BackgroundTask<AudioSource>)>,
}

impl SoundCache {
    /// Returns a tune's audio, or `None` during the several frames that it takes to synthesise.
    fn tune_if_synthesised(
        &mut self,
        tune: Tune,
        sources: &mut Assets<AudioSource>,
    ) -> Option<Handle<AudioSource>> {
        if !self.tunes.contains_key(&tune) {
            let start = || (tune, BackgroundTask::start(move || audio_source_from_samples(&tune.samples())));
            let (pending, task) = self.synthesising.get_or_insert_with(start);
            self.tunes.insert(*pending, sources.add(task.poll()?));
            self.synthesising = None;
        }
        self.tunes.get(&tune).cloned()
    }
}

#[derive(Component)]
struct PlayingMusic {
    tune: Tune,
    volume: f32,
}

/// Records when an effect began. With no sound device an effect never finishes, so it is removed by age.
#[derive(Component)]
struct EffectStartTime(f32);

fn audio_source_from_samples(samples: &[f32]) -> AudioSource {
    AudioSource { bytes: encode_wav(samples).into() }
}

/// Turns a volume setting into a gain. Its share of the maximum is squared, so that the steps sound even.
fn volume_to_gain(volume: u8) -> f32 {
    (f32::from(volume) / f32::from(Settings::MAX_VOLUME)).powi(2)
}

fn cue_action_sounds(mut actions: MessageReader<AnyAction>, mut cues: MessageWriter<SoundCue>) {
    for sound in actions.read().filter_map(AnyAction::sound) {
        cues.write(SoundCue::from(match sound {
            ActionSound::Move => Effect::Move,
            ActionSound::Confirm => Effect::Confirm,
            ActionSound::Back => Effect::Back,
        }));
    }
}

fn play_sound_effects(
    mut commands: Commands,
    mut cues: MessageReader<SoundCue>,
    mut sounds: ResMut<SoundCache>,
    mut sources: ResMut<Assets<AudioSource>>,
    playing: Query<(Entity, &EffectStartTime)>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    const MAX_EFFECT_SECONDS: f32 = 8.0;
    const MAX_EFFECTS_PER_FRAME: usize = 3;
    let now = time.elapsed_secs();
    playing
        .iter()
        .filter(|(_, started)| now - started.0 > MAX_EFFECT_SECONDS)
        .for_each(|(entity, _)| commands.entity(entity).try_despawn());

    let mut cues: Vec<_> = cues.read().filter(|_| settings.effects > 0).collect();
    cues.dedup_by_key(|cue| cue.effect);
    for cue in cues.into_iter().take(MAX_EFFECTS_PER_FRAME) {
        let sound = sounds
            .effects
            .entry(cue.effect)
            .or_insert_with(|| sources.add(audio_source_from_samples(&cue.effect.samples())));
        commands.spawn((
            AudioPlayer(sound.clone()),
            PlaybackSettings::DESPAWN
                .with_speed(cue.pitch)
                .with_volume(Volume::Linear(volume_to_gain(settings.effects))),
            EffectStartTime(now),
        ));
    }
}

/// Fades one tune out before the next comes in.
fn play_music(
    mut commands: Commands,
    mut sounds: ResMut<SoundCache>,
    mut sources: ResMut<Assets<AudioSource>>,
    playing: Option<Single<(Entity, &mut PlayingMusic, Option<&mut AudioSink>)>>,
    session: Session,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    const MUSIC_FADE_SECONDS: f32 = 0.5;
    let tune = match session.view().map(|view| view.phase()) {
        None => Tune::Title,
        Some(Phase::Ended) => Tune::Ending,
        Some(phase) if phase.market().is_some() => Tune::Market,
        Some(_) => Tune::Map,
    };
    // A browser stalls while it synthesises a tune, so all the tunes are prepared in the menus.
    let missing = Tune::ALL.into_iter().find(|tune| !sounds.tunes.contains_key(tune));
    if let Some(tune) = missing.filter(|_| session.local_seats.is_none() && playing.is_some()) {
        sounds.tune_if_synthesised(tune, &mut sources);
    }
    let Some((entity, mut music, sink)) = playing.map(Single::into_inner) else {
        if let Some(sound) =
            (settings.music > 0).then(|| sounds.tune_if_synthesised(tune, &mut sources)).flatten()
        {
            let playback = PlaybackSettings::LOOP.with_volume(Volume::Linear(volume_to_gain(settings.music)));
            commands.spawn((AudioPlayer(sound), playback, PlayingMusic { tune, volume: 1.0 }));
        }
        return;
    };
    let change = if music.tune == tune && settings.music > 0 { 1.0 } else { -1.0 };
    music.volume = (music.volume + change * time.delta_secs() / MUSIC_FADE_SECONDS).min(1.0);
    if music.volume <= 0.0 {
        commands.entity(entity).despawn();
    } else if let Some(mut sink) = sink {
        sink.set_volume(Volume::Linear(music.volume * volume_to_gain(settings.music)));
    }
}
