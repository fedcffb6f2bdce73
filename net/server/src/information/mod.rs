//! What the server tells of itself.

pub mod about;
pub mod health;
pub mod manual;
pub mod news;
