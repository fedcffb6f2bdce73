//! Holds what the game does besides playing: the campaign, the daily challenge, the review, the editors, the community
//! client, and sound.
//!
//! Each feature owns its state and its actions. The screens paint that state, and put those actions on buttons.

#[macro_use]
extern crate faracre_core;

pub mod audio;
pub mod campaign;
mod captions;
#[cfg(not(target_family = "wasm"))]
pub mod community;
pub mod daily;
pub mod game_review;
pub mod planet_editor;
mod ratings;
pub mod rule_editor;

use bevy::prelude::*;

pub use ratings::FetchedRatings;

/// Adds every feature but [`audio::plugin`], so that tests can run with no sound device.
pub fn plugin(app: &mut App) {
    app.add_plugins((rule_editor::plugin, ratings::plugin, captions::plugin));
    app.add_plugins((campaign::plugin, daily::plugin, game_review::plugin, planet_editor::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(community::plugin);
}
