//! Online play: the real host and real guests, on a fake clock and a network in memory.

mod absence;
mod bad_input;
mod endings;
mod fast_forward;
mod fuzz;
mod house_rules;
mod lag;
mod lasting;
mod late_bids;
mod leading;
mod links;
mod person;
mod seating;
mod secrets;
mod stragglers;
mod table;
mod terms;
