//! Holds what a player has chosen on the settings screen. `docs/playing/playing.md` gives the file's format.

use bevy::prelude::*;
use faracre_rules::Money;
use faracre_rules::{Clocks, Species};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    /// A local game's clock stands still while it waits for somebody who isn't doing anything.
    pub clocks_off: bool,
    /// No screen goes on by itself, and no market is passed by.
    pub stop_at_every_screen: bool,
    pub bindings: Bindings,
    /// Holds the player's best results, by the name of the level.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bests: BTreeMap<String, PersonalBest>,
    /// Holds the last game that was set up, which the title's Play starts again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usual_game: Option<UsualGame>,
}

/// Holds a player's answers on the set-up screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UsualGame {
    /// Holds the text of a rule file.
    pub rules: String,
    pub species: Species,
    /// Counts the player's seat from 0.
    pub seat: usize,
    /// Names the bot for each seat, as `--bots` does.
    pub bots: Vec<String>,
    pub clocks: Clocks,
    pub simultaneous: Option<bool>,
}

/// The two figures may come from different games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PersonalBest {
    pub score: Money,
    pub colony: Money,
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
            clocks_off: false,
            stop_at_every_screen: false,
            bests: BTreeMap::new(),
            bindings: Bindings::default(),
            usual_game: None,
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
}
