//! Finished games: recording them, what they do to standings, and their pages.

pub mod cards;
pub mod reasons;
mod record;
pub mod standings;
pub mod steward;
pub mod top;
