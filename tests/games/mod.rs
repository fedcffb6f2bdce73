//! Whole games: properties, determinism, bots, game files and the lab.

mod arena;
mod audit;
mod autopilot;
mod balance;
mod bot_planets;
#[cfg(unix)]
pub mod bot_protocol;
mod bot_talk;
mod bot_ways;
mod determinism;
pub mod edges;
mod file;
mod golden;
mod hidden;
mod lab;
mod planets;
mod properties;
mod rascal;
mod reel;
mod strength;
mod table;
