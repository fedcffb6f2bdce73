//! Tests online play with the real host and real guests, on a fake clock and a simulated network.

mod absence;
mod bad_input;
mod custom_rules;
mod damaged_files;
mod endings;
mod expiry;
mod fast_forward;
mod fuzz;
mod hosting_player;
mod keys;
mod lag;
mod late_bids;
mod leader;
mod leaving;
mod links;
mod real_relay;
mod recording;
mod seat_counts;
mod seating;
mod secrets;
mod server_controls;
mod slow_guests;
mod teams;
mod terms;
mod test_guest;
mod test_table;
