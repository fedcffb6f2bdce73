//! The tests measure what a listener would notice.

mod arrangement;
mod effects;
mod harmony;
mod meters;
mod notation;
mod scores;
mod synthesis;
mod tunes;
