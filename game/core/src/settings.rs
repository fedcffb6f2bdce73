//! Holds what a player has chosen on the settings screen. `docs/playing/playing.md` gives the file's format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::bindings::Bindings;
use crate::frame::FrameSet;
use crate::text::Language;

pub fn plugin(app: &mut App) {
    let apply_language = |settings: Res<Settings>| settings.language.make_current();
    app.init_resource::<Settings>();
    app.add_systems(Update, apply_language.after(FrameSet::HandleActions).before(FrameSet::ApplyIntents));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Language,
    /// The volumes of the music and of the effects each run from 0 to [`Self::MAX_VOLUME`].
    pub music: u8,
    pub effects: u8,
    pub captions: bool,
    pub coach: bool,
    pub large_text: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// One press keeps a settler walking until the next press, so that no key has to be held.
    pub tap_to_walk: bool,
    /// A local game speeds up while only bots are acting.
    pub fast_bots: bool,
    /// The tutorial has already been offered.
    pub was_welcomed: bool,
    pub name: String,
    pub server: String,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::default(),
            music: 8,
            effects: Self::MAX_VOLUME,
            captions: false,
            coach: true,
            large_text: false,
            high_contrast: false,
            reduced_motion: false,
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
    pub const MAX_VOLUME: u8 = 10;
}
