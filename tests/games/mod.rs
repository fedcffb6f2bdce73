//! Whole games: properties, determinism, bots, game files and the lab.

mod audit;
mod autopilot;
mod balance;
mod determinism;
mod edges;
mod file;
mod golden;
mod lab;
mod planets;
mod properties;
mod rascal;
mod table;
