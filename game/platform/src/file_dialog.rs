//! Asks for a file with the desktop's own dialog, while the game's frames go on.

use std::path::PathBuf;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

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

/// Gives the file once, after the dialog has closed.
pub fn take_choice() -> Option<PathBuf> {
    OPEN_DIALOG.lock().ok()?.take_if(|thread| thread.is_finished())?.join().ok()?
}
