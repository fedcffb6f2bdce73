//! Plays effects and music. Without a sound device Bevy plays nothing, and the game goes on.

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use faracre_rules::Phase;
use faracre_sound::{Effect, Tune, wav};

use crate::Step;
use crate::controls::{Command, Menu};
use crate::table::Table;

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_message::<Cue>();
    app.add_systems(Update, (click, play_effects, play_music).chain().in_set(Step::Present));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub struct Cue {
    pub effect: Effect,
    pub pitch: f32,
}

impl From<Effect> for Cue {
    fn from(effect: Effect) -> Self {
        Self { effect, pitch: 1.0 }
    }
}

#[derive(Resource, Default)]
pub struct Speaker {
    pub is_muted: bool,
    effects: HashMap<Effect, Handle<AudioSource>>,
    tunes: HashMap<Tune, Handle<AudioSource>>,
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

fn click(mut commands: MessageReader<Command>, mut cues: MessageWriter<Cue>, mut speaker: ResMut<Speaker>) {
    for &command in commands.read() {
        speaker.is_muted ^= command == Menu::ToggleSound.into();
        cues.write(Cue::from(match command {
            Command::FocusMoved | Command::Menu(Menu::Type(_) | Menu::Erase) => Effect::Move,
            Command::Menu(Menu::Title | Menu::Pause) => Effect::Back,
            Command::Menu(_) | Command::Ask(_) => Effect::Confirm,
            _ => continue,
        }));
    }
}

fn play_effects(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut speaker: ResMut<Speaker>,
    mut sources: ResMut<Assets<AudioSource>>,
    playing: Query<(Entity, &Started)>,
    time: Res<Time<Real>>,
) {
    const LONGEST: f32 = 8.0;
    const MOST_A_FRAME: usize = 3;
    let now = time.elapsed_secs();
    playing
        .iter()
        .filter(|(_, started)| now - started.0 > LONGEST)
        .for_each(|(entity, _)| commands.entity(entity).try_despawn());

    let mut cues: Vec<_> = cues.read().filter(|_| !speaker.is_muted).collect();
    cues.dedup_by_key(|cue| cue.effect);
    for cue in cues.into_iter().take(MOST_A_FRAME) {
        let sound =
            speaker.effects.entry(cue.effect).or_insert_with(|| sources.add(source(&cue.effect.samples())));
        commands.spawn((
            AudioPlayer(sound.clone()),
            PlaybackSettings::DESPAWN.with_speed(cue.pitch),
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
    table: Table,
    time: Res<Time<Real>>,
) {
    const FADE: f32 = 0.5;
    let tune = match table.view().map(|view| view.phase()) {
        None => Tune::Title,
        Some(Phase::Ended) => Tune::Ending,
        Some(phase) if phase.market().is_some() => Tune::Market,
        Some(_) => Tune::Map,
    };
    let Some((entity, mut music, sink)) = playing.map(Single::into_inner) else {
        if !speaker.is_muted {
            let sound = speaker.tunes.entry(tune).or_insert_with(|| sources.add(source(&tune.samples())));
            commands.spawn((AudioPlayer(sound.clone()), PlaybackSettings::LOOP, Music { tune, volume: 1.0 }));
        }
        return;
    };
    let change = if music.tune == tune && !speaker.is_muted { 1.0 } else { -1.0 };
    music.volume = (music.volume + change * time.delta_secs() / FADE).min(1.0);
    if music.volume <= 0.0 {
        commands.entity(entity).despawn();
    } else if let Some(mut sink) = sink {
        sink.set_volume(Volume::Linear(music.volume));
    }
}
