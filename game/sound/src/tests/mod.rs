//! The tests measure what a listener would notice.

mod notation;
mod signal;
