//! A local game put aside: its game file, and what else it takes to go on.

use faracre_rules::{PerSeat, Settler, Ticks};
use serde::{Deserialize, Serialize};

use crate::file::Record;
use crate::{FileError, GameFile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveInfo {
    /// Idle ticks may follow the last frame.
    pub tick: Ticks,
    /// So that a list of saves needn't replay each.
    pub round: i32,
    /// Empty for an autosave.
    pub title: String,
    /// The name of the bot in each seat that has one.
    pub bots: PerSeat<Option<String>>,
}

impl SaveInfo {
    /// In characters.
    pub const LONGEST_TITLE: usize = 40;

    /// The bytes of a save.
    pub fn put_in(&self, file: &GameFile) -> Vec<u8> {
        let mut bytes = file.to_bytes();
        Record::SaveInfo(self.clone()).put(&mut bytes);
        bytes
    }

    /// Reads any game file. A damaged one is read up to the damage, which is given too.
    pub fn read(bytes: &[u8]) -> Result<(GameFile, Self, Option<FileError>), FileError> {
        let mut bookmark = Self::default();
        let (file, damage) = GameFile::read(bytes, |note| {
            if let Record::SaveInfo(found) = note {
                bookmark = found;
            }
        })?;
        let readable = bookmark.title.chars().filter(|&character| Settler::is_printable(character));
        bookmark.title = readable.take(Self::LONGEST_TITLE).collect();
        Ok((file, bookmark, damage))
    }
}
