//! The outer layer of a game file: its header, and the length and checksum around each record.

use faracre_rules::{NameError, RulesError};

use crate::codec;
use crate::hash::digest;

const MAGIC: &[u8; 8] = b"FARACRE\n";
pub(crate) const LATEST_FORMAT_VERSION: u16 = 2;
/// This goes up when the rules gain keys or inputs, so that an older release can say why it can't open a file.
const RULES_VERSION: u16 = 2;
/// A whole game of four seats takes about 100 kB.
pub(crate) const MAX_FILE_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is not a Far Acre game file")]
    NotAGameFile,
    #[error("it is larger than any game file can be ({} MB)", MAX_FILE_BYTES >> 20)]
    TooLong,
    #[error("it was made by a newer Far Acre ({kind} version {found}; this one knows up to {known})")]
    Newer { kind: &'static str, found: u16, known: u16 },
    #[error("it is truncated: the record at byte {0} is cut short")]
    Truncated(usize),
    #[error("it is corrupt: the record at byte {0} fails its check")]
    Corrupt(usize),
    #[error("its rules are invalid: {0}")]
    Rules(#[from] RulesError),
    #[error("a player's name is invalid: {0}")]
    Name(#[from] NameError),
}

pub(crate) fn header(format_version: u16) -> Vec<u8> {
    [&MAGIC[..], &format_version.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat()
}

pub(crate) fn append_payload(bytes: &mut Vec<u8>, payload: &[u8]) {
    bytes.extend((payload.len() as u32).to_le_bytes());
    bytes.extend(payload);
    bytes.extend(digest::<4>(payload));
}

/// Reads the payloads of a file's records one after another.
pub(crate) struct PayloadReader<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> PayloadReader<'a> {
    /// Checks the header, and leaves the reader at the first record.
    pub fn open(bytes: &'a [u8]) -> Result<Self, FileError> {
        if bytes.is_empty() || !bytes.iter().zip(MAGIC).all(|(byte, magic)| byte == magic) {
            return Err(FileError::NotAGameFile);
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLong);
        }
        let mut reader = Self { bytes, offset: MAGIC.len() };
        for (kind, known) in [("format", LATEST_FORMAT_VERSION), ("rules", RULES_VERSION)] {
            match u16::from_le_bytes(reader.take_array().ok_or(FileError::Truncated(0))?) {
                0 => return Err(FileError::Corrupt(0)),
                found if found > known => return Err(FileError::Newer { kind, found, known }),
                _ => {}
            }
        }
        Ok(reader)
    }

    pub fn is_at_end(&self) -> bool {
        self.offset >= self.bytes.len()
    }

    /// Reads the next payload with `parse`. If that returns `None`, the record counts as corrupt.
    pub fn read<T>(&mut self, parse: impl FnOnce(&'a [u8]) -> Option<T>) -> Result<T, FileError> {
        let (cut, corrupt) = (FileError::Truncated(self.offset), FileError::Corrupt(self.offset));
        let length = u32::from_le_bytes(self.take_array().ok_or(cut.clone())?) as usize;
        if length > codec::MAX_BYTES {
            return Err(corrupt);
        }
        let (payload, checksum) = self.take(length).zip(self.take_array::<4>()).ok_or(cut)?;
        Some(payload).filter(|payload| checksum == digest(payload)).and_then(parse).ok_or(corrupt)
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        let taken = self.bytes.get(self.offset..self.offset + length)?;
        self.offset += length;
        Some(taken)
    }

    fn take_array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }
}
