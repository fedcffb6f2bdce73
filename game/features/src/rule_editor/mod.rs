//! Edits house rules, reviews what they add up to, and loads and saves their files.

mod action;
mod draft;
mod library;
mod options;
mod review;
mod wording;

use bevy::prelude::*;

pub use action::{EditorTab, PATH_FIELD, PLANET_FIELD, RuleEditorAction};
pub use draft::RulesDraft;
pub use library::SavedRuleFileNames;
pub use options::RuleOption;
pub use review::RulesReview;
pub use wording::{RulesProblem, describe_changes};

pub fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, library::plugin, review::plugin));
}
