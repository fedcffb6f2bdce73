//! Reads and writes Far Acre's files for all its programs, with errors that name the file and the cause.

pub mod command_line;
pub mod machine;
mod picture;
mod rule_file;

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use faracre_record::GameFile;

pub use rule_file::rules;

/// One line for the user.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub fn about(path: &Path, doing: &str, cause: impl ToString) -> Self {
        Self(format!("can't {doing} {path:?}: {}", cause.to_string()))
    }
}

pub fn game(path: &Path) -> Result<GameFile, Error> {
    let bytes = read(path, GameFile::MAX_BYTES).map_err(|cause| Error::about(path, "read", cause))?;
    GameFile::from_bytes(&bytes).map_err(|cause| Error::about(path, "read", cause))
}

/// Options for a file that only its owner may read, where the system has such a thing.
pub fn private() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new or renamed file outlives a power cut only once its folder is synced. Windows has no such step.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}

/// Replaces a file all at once, so that a crash or a full disk leaves the old one whole. Only its owner may read it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let attempt = || -> io::Result<()> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let folder = folder_of(path);
        // Asked first, since the draft's own errors name the draft.
        fs::metadata(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map_err(|failure| failure.error)?;
        sync_folder_of(path)
    };
    // The draft is gone by now, so its name would only confuse.
    attempt().map_err(|cause| {
        Error::about(path, "write", cause.to_string().split(" at path ").next().unwrap_or_default())
    })
}

/// At most one byte more than `longest`, which tells the caller that the file is too long.
pub fn read(path: &Path, longest: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe or a device could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(longest as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Text as editors save it: UTF-8, or UTF-16 with a byte-order mark.
pub fn read_text(path: &Path, longest: usize) -> io::Result<String> {
    text(read(path, longest)?, longest)
}

pub fn text(bytes: Vec<u8>, longest: usize) -> io::Result<String> {
    if bytes.len() > longest {
        return Err(io::Error::other(format!("it is longer than {longest} bytes")));
    }
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = rest.as_chunks();
        String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>())
            .ok()
            .filter(|_| odd.is_empty())
    };
    let text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => {
            return String::from_utf8(bytes).map_err(|fault| {
                let sound = &fault.as_bytes()[..fault.utf8_error().valid_up_to()];
                let line = sound.split(|&byte| byte == b'\n').count();
                io::Error::other(format!("line {line}: it is not UTF-8 or UTF-16 text; save it as UTF-8"))
            });
        }
    };
    text.ok_or_else(|| io::Error::other("it is not UTF-8 or UTF-16 text"))
}
