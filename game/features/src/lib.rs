//! Holds what the game does besides playing: the rule editor, the community client, and sound.
//!
//! Each feature owns its state and its actions. The screens paint that state, and put those actions on buttons.

#[macro_use]
extern crate faracre_core;

pub mod audio;
mod captions;
#[cfg(not(target_family = "wasm"))]
pub mod community;
mod ratings;
pub mod rule_editor;

use bevy::prelude::*;

pub use ratings::FetchedRatings;

/// Adds every feature but [`audio::plugin`], so that tests can run with no sound device.
pub fn plugin(app: &mut App) {
    app.add_plugins((rule_editor::plugin, ratings::plugin, captions::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(community::plugin);
}
