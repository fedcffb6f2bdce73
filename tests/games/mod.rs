//! Whole games: properties, determinism, bots, game files and the lab.

mod audit;
mod autopilot;
mod balance;
mod determinism;
mod edges;
mod file;
mod golden;
mod lab;
mod properties;
mod rascal;
mod reel;
mod table;
