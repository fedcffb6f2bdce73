//! Plays effects and music. Without a sound device Bevy plays nothing, and the game goes on.

mod cache;
mod source;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;
use faracre_core::{FrameSet, Settings};

use faracre_platform::{Backend, Platform};
use faracre_rules::{Climate, Phase};
use faracre_session::{Session, SoundCue, available_climate};
use faracre_sound::{Effect, Tune};
use faracre_ui::{ActionSound, AnyAction, DrawList};

use cache::EffectCache;
use source::Sound;

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>().init_resource::<EffectCache>();
    app.add_systems(
        Update,
        (synthesise_sounds.run_if(has_all_pictures), cue_action_sounds, play_sound_effects, play_music)
            .chain()
            .in_set(FrameSet::Present),
    );
}

#[derive(Component)]
struct PlayingMusic {
    score_path: String,
    volume: f32,
}

/// Records when an effect began. With no sound device an effect never finishes, so it is removed by age.
#[derive(Component)]
struct EffectStartTime(f32);

/// Returns the path of the score that should be playing. A climate has its own for the map and the market.
fn score_path_for(session: &Session) -> String {
    let (tune, climate) = match session.view() {
        None => (Tune::Title, Climate::Desert),
        Some(view) if view.phase() == Phase::Ended => (Tune::Ending, Climate::Desert),
        Some(view) if view.phase().market().is_some() => (Tune::Market, view.rules().climate),
        Some(view) => (Tune::Map, view.rules().climate),
    };
    match available_climate(climate) {
        Climate::Desert => format!("sound/{}.score", tune.key()),
        climate => format!("climates/{}/music/{}.score", climate.key(), tune.key()),
    }
}

/// A page draws pictures and synthesises sounds on one thread, and a missing picture matters more.
fn has_all_pictures(list: Res<DrawList>) -> bool {
    !list.is_waiting_for_pictures
}

fn synthesise_sounds(
    mut effects: ResMut<EffectCache>,
    mut sounds: ResMut<Assets<Sound>>,
    settings: Res<Settings>,
) {
    if settings.effects > 0 {
        effects.synthesise_ahead(&mut sounds);
    }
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
    mut effects: ResMut<EffectCache>,
    mut sounds: ResMut<Assets<Sound>>,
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
            AudioPlayer(effects.effect(cue.effect, &mut sounds)),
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
    effects: Res<EffectCache>,
    mut sounds: ResMut<Assets<Sound>>,
    list: Res<DrawList>,
    playing: Option<Single<(Entity, &mut PlayingMusic, Option<&mut AudioSink>)>>,
    session: Session,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    const MUSIC_FADE_SECONDS: f32 = 0.5;
    let score_path = score_path_for(&session);
    let Some((entity, mut music, sink)) = playing.map(Single::into_inner) else {
        // In a page, asking for the score any sooner would have it fetched ahead of the title screen's pictures.
        let is_due = settings.music > 0 && !list.is_waiting_for_pictures;
        if let Some(text) = is_due.then(|| Platform::read_asset(&score_path)).flatten() {
            let (score, seed) = (
                text.parse().expect("the tests read every score"),
                u64::from_le_bytes(faracre_transport::random_bytes()),
            );
            let playback = PlaybackSettings::ONCE.with_volume(Volume::Linear(volume_to_gain(settings.music)));
            let player = AudioPlayer(sounds.add(Sound::Music(score, seed, effects.rate)));
            commands.spawn((player, playback, PlayingMusic { score_path, volume: 1.0 }));
        }
        return;
    };
    let change = if music.score_path == score_path && settings.music > 0 { 1.0 } else { -1.0 };
    music.volume = (music.volume + change * time.delta_secs() / MUSIC_FADE_SECONDS).min(1.0);
    if music.volume <= 0.0 {
        commands.entity(entity).despawn();
    } else if let Some(mut sink) = sink {
        sink.set_volume(Volume::Linear(music.volume * volume_to_gain(settings.music)));
    }
}
