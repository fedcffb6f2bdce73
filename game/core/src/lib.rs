//! Holds what every layer of the game shares: screen states, the order of a frame, settings and languages.
//!
//! This is the lowest layer of the client. `docs/developing/architecture.md` shows those above it.

#[macro_use]
pub mod text;

mod bindings;
mod frame;
mod key;
mod screen;
mod settings;

use bevy::prelude::*;

pub use bindings::{Bindings, PhysicalPress};
pub use frame::{FrameSet, IsBigScreen, IsMenuIdle};
pub use key::Key;
pub use screen::Screen;
pub use settings::{PersonalBest, Settings, UsualGame};

pub fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, screen::plugin, settings::plugin));
}
