//! What the game needs from the machine that it runs on: its assets, storage, the clipboard, requests and background work.
//!
//! [`Backend`] lists all of it. A desktop and a browser each implement that trait, and [`Platform`] is the one in use.

#[macro_use]
extern crate faracre_core;

mod backend;
#[cfg(target_family = "wasm")]
pub mod browser;
mod clipboard;
mod current;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
mod embedded_assets;
#[cfg(not(target_family = "wasm"))]
mod file_dialog;
mod offered_file;
mod sliced_task;
mod storage;
mod task;

use bevy::prelude::*;
use faracre_core::FrameSet;

pub use backend::{Backend, LockedFile, PendingResponse};
pub use clipboard::Clipboard;
pub use current::{IS_BROWSER, Platform};
pub use offered_file::{FileSource, OfferedFile};
pub use sliced_task::SlicedTask;
pub use storage::Storage;
pub use task::BackgroundTask;

pub fn plugin(app: &mut App) {
    app.init_resource::<Storage>().init_non_send::<Clipboard>().add_message::<OfferedFile>();
    app.add_systems(Update, offered_file::offer_dropped_and_picked_files.in_set(FrameSet::ReadDevices));
}
