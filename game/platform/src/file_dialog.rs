//! Asks for a file with the desktop's own dialog, while the game's frames go on.

use std::path::PathBuf;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use bevy::prelude::*;

use crate::offered_file::OfferedFile;

static OPEN_DIALOG: Mutex<Option<JoinHandle<Option<PathBuf>>>> = Mutex::new(None);

/// Does nothing if the dialog is open already. macOS needs this called on the main thread, where every system runs.
pub fn open() {
    if let Ok(mut dialog) = OPEN_DIALOG.lock() {
        dialog.get_or_insert_with(|| {
            let choice = rfd::AsyncFileDialog::new().set_title(t!("pick-file")).pick_file();
            thread::spawn(|| bevy::tasks::block_on(choice).map(PathBuf::from))
        });
    }
}

pub fn offer_chosen_file(mut files: MessageWriter<OfferedFile>) {
    let closed = OPEN_DIALOG.lock().ok().and_then(|mut dialog| dialog.take_if(|thread| thread.is_finished()));
    files.write_batch(closed.and_then(|thread| thread.join().ok()?).map(OfferedFile::from_path));
}
