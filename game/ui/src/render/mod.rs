//! Shows what was painted, through Bevy's UI.

mod contrast;
mod nodes;
mod pictures;

pub use nodes::plugin;
