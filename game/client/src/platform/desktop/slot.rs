//! A small private file that is locked while in use, so that a second window gets a seat of its own.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};

use super::Drawer;

const LONGEST: u64 = 4096;

pub struct Slot(File);

impl Slot {
    /// With what it holds; none if another window has it.
    pub fn open(drawer: &Drawer, name: &str) -> Option<(Self, Vec<u8>)> {
        let path = drawer.folder.join(name);
        fs::create_dir_all(path.parent()?).ok()?;
        let file =
            faracre_files::private().read(true).write(true).create(true).truncate(false).open(path).ok()?;
        file.try_lock().ok()?;
        let mut bytes = Vec::new();
        (&file).take(LONGEST).read_to_end(&mut bytes).ok()?;
        Some((Self(file), bytes))
    }

    pub fn write(&mut self, bytes: &[u8]) -> bool {
        let file = &mut self.0;
        file.rewind()
            .and_then(|()| file.write_all(bytes))
            .and_then(|()| file.set_len(bytes.len() as u64))
            .is_ok()
    }
}
