//! Running the server from its pages.

pub mod audit;
pub mod backups;
pub mod chores;
pub mod moderation;
pub mod panel;
mod restore;
