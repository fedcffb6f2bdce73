//! Tests the whole game except for its rendering, through the events that real devices send.

#[macro_use]
mod player;

mod at_a_table;
mod auctions;
mod coach;
mod community;
mod couch;
mod fake_community;
mod house_rules;
mod layout;
mod library;
mod living;
mod looking_back;
mod menus;
mod new_screen;
mod orders;
mod other_sizes;
mod saving;
mod screen_reader;
mod scrolling;
mod setting_up;
mod showing;
mod solo;
mod stored;
mod texts;
mod tutorial;
mod typing;
mod variants;
