//! Exports and imports a player's saves, replays, rule files, painted planet, progress and settings as one zip file.

use std::io::{self, Cursor, Read, Write};

use faracre_platform::Storage;
use faracre_record::{GameFile, Hash};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::autosave::{Autosave, is_continuation};
use super::files::{PLANET_DRAFT_FILE, REPLAYS_FOLDER, RULES_FOLDER, SAVES_FOLDER};
use crate::progress::{PROGRESS_FILE, Progress};
use crate::settings_file::SETTINGS_FILE;

/// An archive may be this large, whether packed or unpacked.
pub const MAX_ARCHIVE_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 20_000;
const ARCHIVED_FOLDERS: [&str; 3] = [SAVES_FOLDER, REPLAYS_FOLDER, RULES_FOLDER];

const LOOSE_FILES: [&str; 3] = [SETTINGS_FILE, PROGRESS_FILE, PLANET_DRAFT_FILE];

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Zip(#[from] zip::result::ZipError),
    #[error("{}", t!("archive-too-large"))]
    TooLarge,
    #[error("{}", t!("archive-empty"))]
    Empty,
}

pub struct ImportSummary {
    pub new_files: usize,
    pub settings: Option<Vec<u8>>,
    pub progress: Progress,
}

pub fn is_archive_name(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Exports the archive, and returns a message for the player. Sign-ins and seat tokens are left out, since the file may
/// be passed on.
pub fn export(storage: &Storage) -> Result<String, ArchiveError> {
    let mut files: Vec<_> =
        ARCHIVED_FOLDERS.into_iter().flat_map(|folder| storage.list_newest_first(folder)).collect();
    // The oldest come first, so that an import writes them in the order in which they were played.
    files.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let names = files.into_iter().filter_map(|(name, _)| storage_name_for_entry(&name));
    for name in names.chain(LOOSE_FILES.map(String::from)) {
        if let Some(bytes) = storage.read(&name, GameFile::MAX_BYTES)? {
            zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
            zip.write_all(&bytes)?;
        }
    }
    let bytes = zip.finish()?.into_inner();
    Ok(storage
        .export_to_player(&format!("everything-{:.6}.zip", Hash::of_bytes(&bytes).to_string()), &bytes)?)
}

/// Returns the name to store an entry under, if it is one of the game's files. Outer folders are ignored, since an
/// archive that was unpacked and packed again has one.
fn storage_name_for_entry(path: &str) -> Option<String> {
    let mut parts = path.rsplit(['/', '\\']);
    let (file, folder) = (parts.next()?, parts.next().unwrap_or_default());
    let is_plain =
        !file.starts_with('.') && !file.contains(|letter: char| letter == ':' || letter.is_control());
    let is_ours = ARCHIVED_FOLDERS.contains(&folder) && file.contains('.') && is_plain;
    if is_ours { Some(format!("{folder}/{file}")) } else { LOOSE_FILES.contains(&file).then(|| file.into()) }
}

/// Adds the files that storage lacks. It replaces only an autosave whose game has been played further in the archive.
pub fn import(storage: &Storage, bytes: &[u8]) -> Result<ImportSummary, ArchiveError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let (mut files, mut bytes_left) = (Vec::new(), MAX_ARCHIVE_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let Some(name) = storage_name_for_entry(entry.name()) else { continue };
        let mut bytes = Vec::new();
        entry.take(bytes_left as u64 + 1).read_to_end(&mut bytes)?;
        bytes_left = bytes_left
            .checked_sub(bytes.len())
            .filter(|_| index < MAX_FILES)
            .ok_or(ArchiveError::TooLarge)?;
        files.push((name, bytes));
    }
    if files.is_empty() {
        return Err(ArchiveError::Empty);
    }
    let mut imported = ImportSummary { new_files: 0, settings: None, progress: Progress::default() };
    for (name, bytes) in files {
        match name.as_str() {
            SETTINGS_FILE => imported.settings = Some(bytes),
            PROGRESS_FILE => imported.progress = Progress::parse(bytes)?,
            _ => imported.new_files += usize::from(store_without_overwriting(storage, &name, &bytes)?),
        }
    }
    Ok(imported)
}

/// Stores one file, under another name if a different file has its name. Returns whether anything was written.
fn store_without_overwriting(storage: &Storage, name: &str, bytes: &[u8]) -> io::Result<bool> {
    let is_autosave = Autosave::from_file_name(name).is_some();
    match storage.read(name, GameFile::MAX_BYTES)? {
        None => storage.write(name, bytes).map(|()| true),
        Some(stored) if stored == bytes || (is_autosave && is_continuation(&stored, bytes)) => Ok(false),
        Some(stored) if is_autosave && is_continuation(bytes, &stored) => {
            storage.write(name, bytes).map(|()| true)
        }
        Some(_) => {
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
            let other_name = format!("{stem}-{:.6}.{extension}", Hash::of_bytes(bytes).to_string());
            let is_new = storage.read(&other_name, 0)?.is_none();
            if is_new { storage.write(&other_name, bytes).map(|()| true) } else { Ok(false) }
        }
    }
}
