//! House rules: the settings that a screen can change, what they add up to, and their words.

mod dials;
mod draft;
mod review;
mod shelf;
mod wording;

use bevy::prelude::*;

pub use dials::Dial;
pub use draft::{Draft, Sheet};
pub use review::Review;
pub use shelf::{FOLDER as RULES_FOLDER, Shelf};
pub use wording::{Flaw, changes};

pub fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, shelf::plugin, review::plugin));
}
