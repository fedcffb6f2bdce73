//! The whole game but for its pixels, worked through the events that real devices send.

mod coach;
mod community;
mod couch;
mod front_desk;
mod house;
mod keeping;
mod layout;
mod living;
mod menus;
mod player;
mod stored;
mod tutorial;
