//! Everything that a player has kept, as one zip file that any copy of the game can take in.

use std::io::{self, Cursor, Read, Write};

use faracre_platform::Storage;
use faracre_record::{GameFile, Hash};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::autosave::{Autosave, is_continuation};
use super::files::{REPLAYS, RULES_FOLDER, SAVES};
use crate::settings_file;

/// In bytes, packed or unpacked.
pub const MAX_BYTES: usize = 256 << 20;
const MOST_FILES: usize = 20_000;
const FOLDERS: [&str; 3] = [SAVES, REPLAYS, RULES_FOLDER];

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Zip(#[from] zip::result::ZipError),
    #[error("{}", t!("archive-too-large"))]
    TooLarge,
    #[error("{}", t!("archive-empty"))]
    Empty,
}

pub struct Imported {
    pub new_files: usize,
    pub settings: Option<Vec<u8>>,
}

pub fn is_archive(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Sign-ins and seat tokens are left out, since the file may be passed on.
pub fn export(storage: &Storage) -> Result<String, ArchiveError> {
    let mut files: Vec<_> = FOLDERS.into_iter().flat_map(|folder| storage.list(folder)).collect();
    // The oldest come first, so that an import writes them in the order in which they were played.
    files.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let names = files.into_iter().filter_map(|(name, _)| place_of(&name));
    for name in names.chain([settings_file::FILE.into()]) {
        if let Some(bytes) = storage.read(&name, GameFile::MAX_BYTES)? {
            zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
            zip.write_all(&bytes)?;
        }
    }
    let bytes = zip.finish()?.into_inner();
    Ok(storage.export(&format!("everything-{:.6}.zip", Hash::of_bytes(&bytes).to_string()), &bytes)?)
}

/// Where an entry belongs, if it is one of ours. A file that was unpacked and packed again has a folder round it.
fn place_of(path: &str) -> Option<String> {
    let mut parts = path.rsplit(['/', '\\']);
    let (file, folder) = (parts.next()?, parts.next().unwrap_or_default());
    let is_plain =
        !file.starts_with('.') && !file.contains(|letter: char| letter == ':' || letter.is_control());
    let is_ours = FOLDERS.contains(&folder) && file.contains('.') && is_plain;
    if is_ours {
        Some(format!("{folder}/{file}"))
    } else {
        (file == settings_file::FILE).then(|| file.into())
    }
}

/// Adds what the drawer lacks, and replaces only an autosave that the file has played further.
pub fn import(storage: &Storage, bytes: &[u8]) -> Result<Imported, ArchiveError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let (mut files, mut room) = (Vec::new(), MAX_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let Some(name) = place_of(entry.name()) else { continue };
        let mut bytes = Vec::new();
        entry.take(room as u64 + 1).read_to_end(&mut bytes)?;
        room = room.checked_sub(bytes.len()).filter(|_| index < MOST_FILES).ok_or(ArchiveError::TooLarge)?;
        files.push((name, bytes));
    }
    if files.is_empty() {
        return Err(ArchiveError::Empty);
    }
    let mut imported = Imported { new_files: 0, settings: None };
    for (name, bytes) in files {
        match name == settings_file::FILE {
            true => imported.settings = Some(bytes),
            false => imported.new_files += usize::from(add(storage, &name, &bytes)?),
        }
    }
    Ok(imported)
}

/// Gives whether the file was new.
fn add(storage: &Storage, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let is_autosave = Autosave::named(name).is_some();
    match storage.read(name, GameFile::MAX_BYTES)? {
        None => storage.write(name, bytes).map(|()| true),
        Some(kept) if kept == bytes || (is_autosave && is_continuation(&kept, bytes)) => Ok(false),
        Some(kept) if is_autosave && is_continuation(bytes, &kept) => {
            storage.write(name, bytes).map(|()| true)
        }
        Some(_) => {
            let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
            let beside = format!("{stem}-{:.6}.{ending}", Hash::of_bytes(bytes).to_string());
            let is_new = storage.read(&beside, 0)?.is_none();
            if is_new { storage.write(&beside, bytes).map(|()| true) } else { Ok(false) }
        }
    }
}
