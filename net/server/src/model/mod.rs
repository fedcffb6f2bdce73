//! Reads and writes the community's rows. Nothing here knows of requests or live tables.

pub mod account_facts;
pub mod accounts;
pub mod audit;
pub mod classes;
pub mod deletion;
pub mod messages;
pub mod names;
pub mod news;
pub mod pairings;
pub mod passwords;
pub mod results;
pub mod role;
pub mod sign_ins;
pub mod standings;
pub mod swiss;
pub mod tournaments;
