//! Reads files with a limit on their size, and writes them so that a crash can't damage them.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::Path;

use faracre_record::GameFile;

use crate::error::Error;
use crate::text::decode_text;

pub fn read_game(path: &Path) -> Result<GameFile, Error> {
    let bytes =
        read_at_most(path, GameFile::MAX_BYTES).map_err(|cause| Error::for_path(path, "read", cause))?;
    GameFile::from_bytes(&bytes).map_err(|cause| Error::for_path(path, "read", cause))
}

/// Reads up to one byte more than `max_bytes`, so that the caller can tell that a file is too long.
pub fn read_at_most(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe or a device could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Accepts the same encodings as [`decode_text`].
pub fn read_text(path: &Path, max_bytes: usize) -> io::Result<String> {
    decode_text(read_at_most(path, max_bytes)?, max_bytes)
}

/// On Unix, only its owner can read a file that is created with these options.
pub fn private_file_options() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn parent_folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new or renamed file survives a power cut only once its folder is synced. Windows has no such step.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(parent_folder(path))?.sync_all() } else { Ok(()) }
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole. Only its owner can read it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let attempt = || -> io::Result<()> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let folder = parent_folder(path);
        // A missing folder is reported here, because the next call's error would name the temporary file.
        fs::metadata(folder)?;
        let mut temporary = tempfile::NamedTempFile::new_in(folder)?;
        temporary.write_all(bytes)?;
        temporary.as_file().sync_all()?;
        temporary.persist(path).map_err(|failure| failure.error)?;
        sync_folder_of(path)
    };
    // The temporary file has been deleted by now, so its name is cut from the message.
    attempt().map_err(|cause| {
        let message = cause.to_string().split(" at path ").next().unwrap_or_default().to_owned();
        Error::for_disk(path, "write", io::Error::new(cause.kind(), message))
    })
}
