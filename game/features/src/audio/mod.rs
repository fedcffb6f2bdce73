//! Plays effects and music. Without a sound device Bevy plays nothing, and the game goes on.

mod cache;

use bevy::audio::Volume;
use bevy::prelude::*;
use faracre_core::{FrameSet, IsMenuIdle, Settings};

use faracre_rules::Phase;
use faracre_session::{Session, SoundCue};
use faracre_sound::{Effect, Tune};
use faracre_ui::{ActionSound, AnyAction, DrawList};

use cache::{Sound, SoundCache};

pub fn plugin(app: &mut App) {
    app.init_resource::<SoundCache>();
    app.add_systems(
        Update,
        (synthesise_sounds.run_if(has_all_pictures), cue_action_sounds, play_sound_effects, play_music)
            .chain()
            .in_set(FrameSet::Present),
    );
}

#[derive(Component)]
struct PlayingMusic {
    tune: Tune,
    volume: f32,
}

/// Records when an effect began. With no sound device an effect never finishes, so it is removed by age.
#[derive(Component)]
struct EffectStartTime(f32);

fn tune_for(session: &Session) -> Tune {
    match session.view().map(|view| view.phase()) {
        None => Tune::Title,
        Some(Phase::Ended) => Tune::Ending,
        Some(phase) if phase.market().is_some() => Tune::Market,
        Some(_) => Tune::Map,
    }
}

/// A page draws pictures and synthesises sounds on one thread, and a missing picture matters more.
fn has_all_pictures(list: Res<DrawList>) -> bool {
    !list.is_waiting_for_pictures
}

/// The tune that should be playing comes first, and then every sound that will be needed later.
fn synthesise_sounds(
    mut sounds: ResMut<SoundCache>,
    mut sources: ResMut<Assets<AudioSource>>,
    session: Session,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    idle: Res<IsMenuIdle>,
) {
    let sounds_in_order = [Sound::Tune(tune_for(&session))]
        .into_iter()
        .chain(Effect::ALL.map(Sound::Effect))
        .chain(Tune::ALL.map(Sound::Tune));
    let wanted = sounds_in_order.filter(|sound| match sound {
        Sound::Tune(_) => settings.music > 0,
        Sound::Effect(_) => settings.effects > 0,
    });
    sounds.synthesise_some(wanted, &mut sources, &time, &idle);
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
        commands.spawn((
            AudioPlayer(sounds.effect(cue.effect, &mut sources)),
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
    sounds: Res<SoundCache>,
    playing: Option<Single<(Entity, &mut PlayingMusic, Option<&mut AudioSink>)>>,
    session: Session,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    const MUSIC_FADE_SECONDS: f32 = 0.5;
    let tune = tune_for(&session);
    let Some((entity, mut music, sink)) = playing.map(Single::into_inner) else {
        if let Some(sound) = sounds.tune(tune).filter(|_| settings.music > 0) {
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
