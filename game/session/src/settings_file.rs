//! Loads the settings at launch, and writes them whenever they change.

use bevy::prelude::*;
use faracre_core::text::Language;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_platform::{Backend, Platform, Storage};
use faracre_ui::{DeviceState, Fields, Toast};

use crate::causes::describe_cause;
use crate::fields::{SERVER_FIELD, name_field};

pub const SETTINGS_FILE: &str = "settings.toml";
const BROKEN_SETTINGS_FILE: &str = "settings.broken.toml";
const MAX_FILE_BYTES: usize = 64 << 10;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (settings, may_write) = load(&world.resource::<Storage>().clone(), &mut world.resource_mut());
    world.insert_resource(LastSavedSettings { settings: settings.clone(), may_write });
    apply_settings(world, settings);
    app.add_systems(Update, save_changes.in_set(FrameSet::Present));
}

/// Applies the settings from another copy of the game, if they can be read.
pub fn import(world: &mut World, bytes: Vec<u8>) {
    parse(bytes).into_iter().for_each(|settings| apply_settings(world, settings));
}

fn apply_settings(world: &mut World, settings: Settings) {
    settings.language.make_current();
    world.resource_mut::<Fields>().set_text(name_field(0), &settings.name);
    let home =
        Platform::home_server().filter(|_| settings.server.is_empty()).map(|origin| origin.to_string());
    world.resource_mut::<Fields>().set_text(SERVER_FIELD, home.as_ref().unwrap_or(&settings.server));
    world.resource_mut::<DeviceState>().keymap.bindings = settings.bindings.clone();
    world.insert_resource(settings);
}

/// Holds the settings as the file has them, so that a change is noticed.
#[derive(Resource)]
struct LastSavedSettings {
    settings: Settings,
    /// Is false if the file could be neither used nor set aside, so that it is never overwritten.
    may_write: bool,
}

#[derive(Debug, thiserror::Error)]
enum ParseError {
    #[error(transparent)]
    NotText(#[from] std::io::Error),
    #[error("line {line}: {message}")]
    Invalid { line: usize, message: String },
}

/// Parses the file. If it leaves out the language or reduced motion, the system's preference is used.
fn parse(bytes: Vec<u8>) -> Result<Settings, ParseError> {
    let text = faracre_files::decode_text(bytes, MAX_FILE_BYTES)?;
    let to_parse_error = |error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        ParseError::Invalid { line: before.matches('\n').count() + 1, message: error.message().into() }
    };
    let (mut settings, system): (Settings, _) =
        (toml::from_str(&text).map_err(to_parse_error)?, system_defaults());
    let keys: toml::Table = toml::from_str(&text).map_err(to_parse_error)?;
    if !keys.contains_key("language") {
        settings.language = system.language;
    }
    if !keys.contains_key("reduced_motion") {
        settings.reduced_motion = system.reduced_motion;
    }
    let [music, effects] = [settings.music, settings.effects].map(|volume| volume.min(Settings::MAX_VOLUME));
    Ok(Settings { music, effects, ..settings })
}

fn system_defaults() -> Settings {
    Settings {
        language: Language::from_locale(&Platform::locale()),
        reduced_motion: Platform::prefers_reduced_motion(),
        ..default()
    }
}

/// Gives the settings, and whether their file may be written over.
fn load(storage: &Storage, toast: &mut Toast) -> (Settings, bool) {
    let (cause, is_set_aside) =
        match storage.read(SETTINGS_FILE, MAX_FILE_BYTES).map(|bytes| bytes.map(parse)) {
            Ok(None) => return (system_defaults(), true),
            Ok(Some(Ok(settings))) => return (settings, true),
            Ok(Some(Err(cause))) => {
                (cause.to_string(), storage.rename(SETTINGS_FILE, BROKEN_SETTINGS_FILE).is_ok())
            }
            Err(cause) => (cause.to_string(), false),
        };
    let settings = Settings { was_welcomed: true, ..system_defaults() };
    settings.language.make_current();
    toast.show_warning(t!(
        "settings-broken",
        cause = cause,
        file = if is_set_aside { BROKEN_SETTINGS_FILE } else { SETTINGS_FILE }
    ));
    (settings, is_set_aside)
}

fn save_changes(
    mut settings: ResMut<Settings>,
    mut stored: ResMut<LastSavedSettings>,
    mut toast: ResMut<Toast>,
    storage: Res<Storage>,
    fields: Res<Fields>,
    screen: Res<State<Screen>>,
) {
    // The typed name and server are taken when the screen changes, and not at every letter.
    if screen.is_changed() {
        (settings.name, settings.server) =
            (fields.text(name_field(0)).to_owned(), fields.text(SERVER_FIELD).to_owned());
    }
    if *settings != stored.settings && stored.may_write {
        stored.settings = settings.clone();
        let text = toml::to_string(&*settings).expect("settings are plain tables");
        if let Err(cause) = storage.write(SETTINGS_FILE, text.as_bytes()) {
            toast.show_warning(t!("settings-not-kept", cause = describe_cause(&cause)));
        }
    }
}
