//! Plays effects and music. Without a sound device Bevy plays nothing, and the game goes on.

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_core::{FrameSet, Settings};
use faracre_platform::Task;
use faracre_rules::Phase;
use faracre_session::{Session, SoundCue};
use faracre_sound::{Effect, Tune, wav};
use faracre_ui::{ActionSound, AnyAction};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>();
    app.add_systems(Update, (sound_actions, play_effects, play_music).chain().in_set(FrameSet::Present));
}

#[derive(Resource, Default)]
struct Speaker {
    effects: HashMap<Effect, Handle<AudioSource>>,
    tunes: HashMap<Tune, Handle<AudioSource>>,
    composing: Option<(Tune, Task<AudioSource>)>,
}

impl Speaker {
    /// None while it is being synthesised, which takes several frames.
    fn tune(&mut self, tune: Tune, sources: &mut Assets<AudioSource>) -> Option<Handle<AudioSource>> {
        if !self.tunes.contains_key(&tune) {
            let start = || (tune, Task::start(move || source(&tune.samples())));
            let (composed, task) = self.composing.get_or_insert_with(start);
            self.tunes.insert(*composed, sources.add(task.poll()?));
            self.composing = None;
        }
        self.tunes.get(&tune).cloned()
    }
}

#[derive(Component)]
struct Music {
    tune: Tune,
    volume: f32,
}

/// When an effect was started. With no device it never finishes, so it is removed by age.
#[derive(Component)]
struct Started(f32);

fn source(samples: &[f32]) -> AudioSource {
    AudioSource { bytes: wav(samples).into() }
}

/// Squared, so that the steps sound even.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / f32::from(Settings::MAX_VOLUME)).powi(2)
}

fn sound_actions(mut actions: MessageReader<AnyAction>, mut cues: MessageWriter<SoundCue>) {
    for sound in actions.read().filter_map(AnyAction::sound) {
        cues.write(SoundCue::from(match sound {
            ActionSound::Move => Effect::Move,
            ActionSound::Confirm => Effect::Confirm,
            ActionSound::Back => Effect::Back,
        }));
    }
}

fn play_effects(
    mut commands: Commands,
    mut cues: MessageReader<SoundCue>,
    mut speaker: ResMut<Speaker>,
    mut sources: ResMut<Assets<AudioSource>>,
    playing: Query<(Entity, &Started)>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    const LONGEST: f32 = 8.0;
    const MOST_A_FRAME: usize = 3;
    let now = time.elapsed_secs();
    playing
        .iter()
        .filter(|(_, started)| now - started.0 > LONGEST)
        .for_each(|(entity, _)| commands.entity(entity).try_despawn());

    let mut cues: Vec<_> = cues.read().filter(|_| settings.effects > 0).collect();
    cues.dedup_by_key(|cue| cue.effect);
    for cue in cues.into_iter().take(MOST_A_FRAME) {
        let sound =
            speaker.effects.entry(cue.effect).or_insert_with(|| sources.add(source(&cue.effect.samples())));
        commands.spawn((
            AudioPlayer(sound.clone()),
            PlaybackSettings::DESPAWN
                .with_speed(cue.pitch)
                .with_volume(Volume::Linear(gain(settings.effects))),
            Started(now),
        ));
    }
}

/// Fades one tune out before the next comes in.
fn play_music(
    mut commands: Commands,
    mut speaker: ResMut<Speaker>,
    mut sources: ResMut<Assets<AudioSource>>,
    playing: Option<Single<(Entity, &mut Music, Option<&mut AudioSink>)>>,
    session: Session,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    const FADE: f32 = 0.5;
    let tune = match session.view().map(|view| view.phase()) {
        None => Tune::Title,
        Some(Phase::Ended) => Tune::Ending,
        Some(phase) if phase.market().is_some() => Tune::Market,
        Some(_) => Tune::Map,
    };
    // A page stalls while it composes, so all the tunes are got ready in the menus.
    let missing = Tune::ALL.into_iter().find(|tune| !speaker.tunes.contains_key(tune));
    if let Some(tune) = missing.filter(|_| session.local_seats.is_none() && playing.is_some()) {
        speaker.tune(tune, &mut sources);
    }
    let Some((entity, mut music, sink)) = playing.map(Single::into_inner) else {
        if let Some(sound) = (settings.music > 0).then(|| speaker.tune(tune, &mut sources)).flatten() {
            let playback = PlaybackSettings::LOOP.with_volume(Volume::Linear(gain(settings.music)));
            commands.spawn((AudioPlayer(sound), playback, Music { tune, volume: 1.0 }));
        }
        return;
    };
    let change = if music.tune == tune && settings.music > 0 { 1.0 } else { -1.0 };
    music.volume = (music.volume + change * time.delta_secs() / FADE).min(1.0);
    if music.volume <= 0.0 {
        commands.entity(entity).despawn();
    } else if let Some(mut sink) = sink {
        sink.set_volume(Volume::Linear(music.volume * gain(settings.music)));
    }
}
