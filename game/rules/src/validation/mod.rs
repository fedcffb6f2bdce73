//! Checks that the systems can run on a snapshot from a peer without a panic or an endless loop.

mod ranges;
mod size;

pub use ranges::InvalidSnapshot;
