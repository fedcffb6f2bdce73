//! Opens the community's live tables, and keeps them in step with the database.

pub mod conditions;
pub mod listing;
pub mod live_table;
pub mod members;
pub mod opening;
pub mod starting;
pub mod tournament_tables;
