//! Tests whole games: properties, determinism, bots, game files and the lab.

mod arena;
mod audit;
mod autopilot;
mod bot_planets;
#[cfg(unix)]
pub mod bot_protocol;
mod bot_styles;
mod bot_talk;
mod classic_colonies;
mod determinism;
pub mod extreme_rules;
mod game_file;
mod golden;
mod hidden_information;
mod lab;
mod missions;
mod planets;
mod properties;
mod random_player;
mod review;
mod seek_and_save;
mod strength;
mod support;
mod table_sizes;
mod wildlife;
