//! What a player has chosen, and the file that keeps it. `docs/playing.md` gives the format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Step;
use crate::bulletin::Bulletin;
use crate::canvas::Canvas;
use crate::controls::{Bindings, Command, Field, Fields, Menu};
use crate::platform::{self, Drawer};
use crate::screens::Screen;
use crate::words::Language;

pub const FILE: &str = "settings.toml";
const SET_ASIDE: &str = "settings.broken.toml";
const LONGEST_FILE: usize = 64 << 10;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (settings, may_write) = load(&world.resource::<Drawer>().clone(), &mut world.resource_mut());
    world.insert_resource(Kept { settings: settings.clone(), may_write });
    adopt(world, settings);
    app.add_systems(Update, (change.in_set(Step::Obey), keep.in_set(Step::Present)));
}

/// Takes up the settings from another copy of the game, if they can be read.
pub fn import(world: &mut World, bytes: Vec<u8>) {
    Settings::parse(bytes).into_iter().for_each(|settings| adopt(world, settings));
}

fn adopt(world: &mut World, settings: Settings) {
    settings.language.speak();
    world.resource_mut::<Fields>().set(Field::Name(0), &settings.name);
    let home =
        platform::home_server().filter(|_| settings.server.is_empty()).map(|origin| origin.to_string());
    world.resource_mut::<Fields>().set(Field::Server, home.as_ref().unwrap_or(&settings.server));
    world.resource_mut::<Canvas>().keymap.bindings = settings.bindings.clone();
    world.insert_resource(settings);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Language,
    /// Each from 0 to [`Self::LOUDEST`].
    pub music: u8,
    pub effects: u8,
    pub captions: bool,
    pub coach: bool,
    pub large_text: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// A press keeps a settler walking until the next.
    pub tap_to_walk: bool,
    pub fast_bots: bool,
    pub was_welcomed: bool,
    pub name: String,
    pub server: String,
    pub bindings: Bindings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Music,
    Effects,
    Captions,
    Coach,
    LargeText,
    HighContrast,
    ReducedMotion,
    TapToWalk,
    FastBots,
}

/// The settings as the file has them.
#[derive(Resource)]
struct Kept {
    settings: Settings,
    /// Not over a file that could be neither used nor set aside.
    may_write: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::of(&platform::locale()),
            music: 8,
            effects: Self::LOUDEST,
            captions: false,
            coach: true,
            large_text: false,
            high_contrast: false,
            reduced_motion: platform::prefers_calm(),
            tap_to_walk: false,
            fast_bots: true,
            was_welcomed: false,
            name: String::new(),
            server: String::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub const LOUDEST: u8 = 10;

    /// None for a setting with more values than two.
    pub fn switch(&mut self, setting: Setting) -> Option<&mut bool> {
        Some(match setting {
            Setting::Language | Setting::Music | Setting::Effects => return None,
            Setting::Captions => &mut self.captions,
            Setting::Coach => &mut self.coach,
            Setting::LargeText => &mut self.large_text,
            Setting::HighContrast => &mut self.high_contrast,
            Setting::ReducedMotion => &mut self.reduced_motion,
            Setting::TapToWalk => &mut self.tap_to_walk,
            Setting::FastBots => &mut self.fast_bots,
        })
    }

    fn parse(bytes: Vec<u8>) -> Result<Self, String> {
        let text = faracre_files::text(bytes, LONGEST_FILE).map_err(|cause| cause.to_string())?;
        let text = text.trim_start_matches('\u{feff}');
        let settings: Self = toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            format!("line {}: {}", before.matches('\n').count() + 1, error.message())
        })?;
        let (music, effects) = (settings.music.min(Self::LOUDEST), settings.effects.min(Self::LOUDEST));
        Ok(Self { music, effects, ..settings })
    }
}

/// Also gives whether the file may be written.
fn load(drawer: &Drawer, bulletin: &mut Bulletin) -> (Settings, bool) {
    let (cause, is_safe) = match drawer.read(FILE, LONGEST_FILE).map(|bytes| bytes.map(Settings::parse)) {
        Ok(None) => return (Settings::default(), true),
        Ok(Some(Ok(settings))) => return (settings, true),
        Ok(Some(Err(cause))) => (cause, drawer.rename(FILE, SET_ASIDE).is_ok()),
        Err(cause) => (cause, false),
    };
    let settings = Settings { was_welcomed: true, ..default() };
    settings.language.speak();
    bulletin.warn(t!("settings-broken", cause = cause, file = if is_safe { SET_ASIDE } else { FILE }));
    (settings, is_safe)
}

fn change(mut commands: MessageReader<Command>, mut settings: ResMut<Settings>) {
    for &command in commands.read() {
        let Command::Menu(Menu::Change(setting, step)) = command else { continue };
        let turned = |volume: u8| volume.saturating_add_signed(step).min(Settings::LOUDEST);
        match setting {
            Setting::Language => {
                settings.language = Language::ALL[(settings.language as usize + 1) % Language::ALL.len()]
            }
            Setting::Music => settings.music = turned(settings.music),
            Setting::Effects => settings.effects = turned(settings.effects),
            _ => settings.switch(setting).into_iter().for_each(|is_on| *is_on ^= true),
        }
    }
    settings.language.speak();
}

fn keep(
    mut settings: ResMut<Settings>,
    mut kept: ResMut<Kept>,
    mut bulletin: ResMut<Bulletin>,
    drawer: Res<Drawer>,
    fields: Res<Fields>,
    screen: Res<State<Screen>>,
) {
    // On leaving the screen, and not at every letter.
    if screen.is_changed() {
        (settings.name, settings.server) = (fields.names[0].clone(), fields.server.clone());
    }
    if *settings != kept.settings && kept.may_write {
        kept.settings = settings.clone();
        let text = toml::to_string(&*settings).expect("settings are plain tables");
        if let Err(cause) = drawer.write(FILE, text.as_bytes()) {
            bulletin.warn(t!("settings-not-kept", cause = cause));
        }
    }
}
