//! Runs one game, whether it is local, online or replayed. Nothing here draws.
//!
//! A [`PlayerIntent`] goes to a seat's [`SeatController`](controller::SeatController), which turns it into the rules'
//! inputs. The events that come
//! back go to the [`Presentation`](presentation::Presentation),
//! which keeps the notices, effects and sounds for the layers above.

#[macro_use]
extern crate faracre_core;

mod active_game;
pub mod advice;
mod autosaver;
mod causes;
mod climate;
pub mod controller;
pub mod explanations;
mod fields;
pub mod game_log;
mod hints;
pub mod holdings;
mod idle_watch;
mod intent;
mod leaving_early;
mod lifecycle;
mod loading;
mod local_game;
mod local_seats;
mod map_orientation;
mod navigation;
pub mod online;
pub mod orders;
mod personal_bests;
mod plan;
pub mod presentation;
pub mod progress;
mod replay_player;
mod retry;

pub mod saves;
pub mod settings_file;
mod shared_link;
mod sound_cue;
mod steering;

mod table_options;
pub mod tutorial;
mod usual_game;
pub mod words;

use bevy::prelude::*;

pub use active_game::Session;
pub use autosaver::Autosaver;
pub use climate::{available_climate, climate_picture};
pub use fields::{CHAT_FIELD, LINK_FIELD, SERVER_FIELD, name_field};
pub use hints::RequestHint;
pub use intent::PlayerIntent;
pub use leaving_early::LeaveEarly;
pub use lifecycle::{EndSession, end_session};
pub use loading::{is_rule_file, open_stored_game, resume_or_replay_tagged_game};
pub use local_game::{LocalGame, WatchBots, enter_local_game, start_local_game};
pub use local_seats::LocalSeats;
pub use map_orientation::is_map_on_side;
pub use navigation::{Navigation, StartGame, end_session_and_exit};
pub use personal_bests::level_for_bests;
pub use plan::{GamePlan, NextGameChoices, preset_rules};
pub use replay_player::{ReplayControl, ReplayPlayer, watch_replay};
pub use retry::retry_game;
pub use shared_link::SharedLink;

pub use sound_cue::SoundCue;
pub use table_options::{TableOption, level_with_same_options};
pub use usual_game::usual_plan;

pub fn plugin(app: &mut App) {
    app.add_message::<SoundCue>().add_message::<SharedLink>();
    app.add_plugins((
        settings_file::plugin,
        lifecycle::plugin,
        plan::plugin,
        usual_game::plugin,
        navigation::plugin,
        steering::plugin,
    ));
    app.add_plugins((local_game::plugin, replay_player::plugin, online::plugin, tutorial::plugin));
    app.add_plugins((
        autosaver::plugin,
        loading::plugin,
        hints::plugin,
        personal_bests::plugin,
        leaving_early::plugin,
        progress::plugin,
    ));
}
