//! Everything that a player has kept, as one zip file that any copy of the game can take in.

use std::error::Error;
use std::io::{Cursor, Read, Write};

use faracre_record::{GameFile, Hash};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::autosave::continues;
use super::{Autosave, REPLAYS, SAVES};
use crate::platform::Drawer;
use crate::settings;

/// In bytes, packed or unpacked.
pub const LONGEST: usize = 256 << 20;
const MOST_FILES: usize = 20_000;
const FOLDERS: [&str; 3] = [SAVES, REPLAYS, crate::house::RULES_FOLDER];

type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct Imported {
    pub new_files: usize,
    pub settings: Option<Vec<u8>>,
}

pub fn is_archive(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Sign-ins and seat tokens are left out, since the file may be passed on.
pub fn export(drawer: &Drawer) -> Outcome<String> {
    let mut files: Vec<_> = FOLDERS.into_iter().flat_map(|folder| drawer.list(folder)).collect();
    // The oldest come first, so that an import writes them in the order in which they were played.
    files.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let names = files.into_iter().filter_map(|(name, _)| place_of(&name));
    for name in names.chain([settings::FILE.into()]) {
        if let Some(bytes) = drawer.read(&name, GameFile::LONGEST)? {
            zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
            zip.write_all(&bytes)?;
        }
    }
    let bytes = zip.finish()?.into_inner();
    Ok(drawer.export(&format!("everything-{:.6}.zip", Hash::of_bytes(&bytes).to_string()), &bytes)?)
}

/// Where an entry belongs, if it is one of ours. A file that was unpacked and packed again has a folder round it.
fn place_of(path: &str) -> Option<String> {
    let mut parts = path.rsplit(['/', '\\']);
    let (file, folder) = (parts.next()?, parts.next().unwrap_or_default());
    let is_plain =
        !file.starts_with('.') && !file.contains(|letter: char| letter == ':' || letter.is_control());
    let is_ours = FOLDERS.contains(&folder) && file.contains('.') && is_plain;
    if is_ours { Some(format!("{folder}/{file}")) } else { (file == settings::FILE).then(|| file.into()) }
}

/// Adds what the drawer lacks, and replaces only an autosave that the file has played further.
pub fn import(drawer: &Drawer, bytes: &[u8]) -> Outcome<Imported> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let (mut files, mut room) = (Vec::new(), LONGEST);
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let Some(name) = place_of(entry.name()) else { continue };
        let mut bytes = Vec::new();
        entry.take(room as u64 + 1).read_to_end(&mut bytes)?;
        room = room
            .checked_sub(bytes.len())
            .filter(|_| index < MOST_FILES)
            .ok_or_else(|| t!("archive-too-large"))?;
        files.push((name, bytes));
    }
    if files.is_empty() {
        return Err(t!("archive-empty").into());
    }
    let mut imported = Imported { new_files: 0, settings: None };
    for (name, bytes) in files {
        match name == settings::FILE {
            true => imported.settings = Some(bytes),
            false => imported.new_files += usize::from(add(drawer, &name, &bytes)?),
        }
    }
    Ok(imported)
}

/// Gives whether the file was new.
fn add(drawer: &Drawer, name: &str, bytes: &[u8]) -> Result<bool, String> {
    let is_autosave = Autosave::named(name).is_some();
    match drawer.read(name, GameFile::LONGEST)? {
        None => drawer.write(name, bytes).map(|()| true),
        Some(kept) if kept == bytes || (is_autosave && continues(&kept, bytes)) => Ok(false),
        Some(kept) if is_autosave && continues(bytes, &kept) => drawer.write(name, bytes).map(|()| true),
        Some(_) => {
            let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
            let beside = format!("{stem}-{:.6}.{ending}", Hash::of_bytes(bytes).to_string());
            let is_new = drawer.read(&beside, 0)?.is_none();
            if is_new { drawer.write(&beside, bytes).map(|()| true) } else { Ok(false) }
        }
    }
}
