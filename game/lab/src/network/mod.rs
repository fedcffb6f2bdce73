//! The lab as a guest at real tables.

pub mod join;
pub mod load;
pub mod open;
mod visitor;

pub use visitor::Visitor;
