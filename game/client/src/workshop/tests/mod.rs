//! The whole game but for its pixels, worked through the events that real devices send.

mod coach;
mod couch;
mod keeping;
mod layout;
mod menus;
mod player;
mod tutorial;
