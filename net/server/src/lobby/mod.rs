//! Finding, opening and getting into tables.

pub mod admissions;
pub mod classes;
mod door;
pub mod entering;
mod listing;
pub mod lists;
pub mod members;
pub mod opening;
pub mod starting;

pub use listing::{Kind, Listing, Table};
