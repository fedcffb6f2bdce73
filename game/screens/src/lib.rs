//! Each screen is one plugin. A screen owns its state, and its buttons carry its own action type.
//!
//! No screen imports another. What several of them show, such as the fairness meter, is a module of its own.

#[macro_use]
extern crate faracre_core;

mod assign_devices;
mod book;
mod briefing;
mod campaign;
mod close_dialog;
#[cfg(not(target_family = "wasm"))]
mod community;
mod daily;
mod fairness_meter;
mod game;
mod game_choices;
mod house_rules;
mod keys;
mod leaving;
mod lesson;
mod library;
mod lobby;
mod log;
mod mission_card;
mod online;
mod pause;
mod planet_editor;
mod players;
mod results;
mod review;
mod saving;
mod settings;
mod setup;
mod table_choices;
mod table_talk;
mod title;

use bevy::prelude::*;

pub use book::{OpenTopic, SetExample};
pub use keys::KeyBindingAction;
pub use library::LibraryAction;
pub use lobby::{InvitationAction, LobbyAction, LobbyTab};
pub use log::TurnLogPage;
pub use planet_editor::PlanetEditorTab;
pub use results::{GameSummary, PointAt, ResultsAction};
pub use saving::{SAVE_TITLE_FIELD, SaveGame};
pub use settings::{ChangeSetting, ChooseLanguage, Setting};
pub use setup::SetupAction;
pub use title::ToggleMore;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, book::plugin, settings::plugin, keys::plugin, library::plugin));
    app.add_plugins((setup::plugin, players::plugin, house_rules::plugin, online::plugin, lobby::plugin));
    app.add_plugins((game::plugin, pause::plugin, lesson::plugin, saving::plugin, assign_devices::plugin));
    app.add_plugins((log::plugin, results::plugin, leaving::plugin, close_dialog::plugin));
    app.add_plugins((
        campaign::plugin,
        briefing::plugin,
        daily::plugin,
        review::plugin,
        planet_editor::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(community::plugin);
}
