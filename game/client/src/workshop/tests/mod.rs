//! The whole game but for its pixels, worked through the events that real devices send.

mod at_a_table;
mod coach;
mod community;
mod couch;
mod front_desk;
mod house;
mod keeping;
mod layout;
mod library;
mod living;
mod menus;
mod player;
mod showing;
mod stored;
mod tutorial;
