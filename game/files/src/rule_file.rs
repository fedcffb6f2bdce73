//! Reads a rule file, and the files that it names, into self-contained rules.

use std::path::{Path, PathBuf};
use std::{fs, io};

use faracre_rules::planet::{Grid, Map, MapError};
use faracre_rules::{Attachment, FileReference, RuleFile, Rules, RulesError};

use crate::disk::read_text;
use crate::error::Error;
#[cfg(not(target_family = "wasm"))]
use crate::picture::{PictureError, read_mask};

/// A chain of `extends` may have this many files.
const MAX_EXTENDS_CHAIN_FILES: usize = 8;

#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Map(#[from] MapError),
    #[cfg(not(target_family = "wasm"))]
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("it has no rows")]
    EmptyMap,
    #[error("it extends itself, in a cycle")]
    Cycle,
    #[error("a chain of extends has at most {MAX_EXTENDS_CHAIN_FILES} files")]
    ChainTooLong,
    #[error("line {line}: {name:?}: {cause}{}", backslash_advice(.name))]
    InNamedFile { line: usize, name: String, cause: Box<LoadError> },
}

/// TOML reads the `\t` in `"maps\two.txt"` as a tab, so a control character suggests a Windows path.
fn backslash_advice(name: &str) -> &'static str {
    if name.contains(char::is_control) { "; write a path with /" } else { "" }
}

impl LoadError {
    fn in_file(self, reference: &FileReference) -> Self {
        Self::InNamedFile { line: reference.line, name: reference.name.clone(), cause: Box::new(self) }
    }
}

/// Loads a preset by its name, or else a rule file by its path. Rules that nobody could play are refused.
pub fn load_rules(name_or_path: &str) -> Result<Rules, Error> {
    const ERROR_ACTION: &str = "use the rule file";
    let path = Path::new(name_or_path);
    match Rules::preset(name_or_path) {
        Err(_) if looks_like_a_file(name_or_path, path) => {
            let rules = load_with_parents(path, &mut Vec::new())
                .map_err(|cause| Error::for_path(path, ERROR_ACTION, cause))?;
            rules.check_playable().map_err(|cause| Error::for_path(path, ERROR_ACTION, cause))?;
            Ok(rules)
        }
        preset => preset.map_err(Error::UnknownPreset),
    }
}

fn looks_like_a_file(name: &str, path: &Path) -> bool {
    let name = Path::new(name);
    path.is_file() || name.extension().is_some() || name.components().count() > 1
}

/// `chain` holds the files that extend this one.
fn load_with_parents(path: &Path, chain: &mut Vec<PathBuf>) -> Result<Rules, LoadError> {
    let text = read_text(path, Rules::MAX_FILE_BYTES)?;
    let canonical = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if chain.contains(&canonical) {
        return Err(LoadError::Cycle);
    }
    if chain.len() == MAX_EXTENDS_CHAIN_FILES {
        return Err(LoadError::ChainTooLong);
    }
    chain.push(canonical);

    let mut file = RuleFile::parse(&text)?;
    let path_of = |reference: &FileReference| path.with_file_name("").join(&reference.name);
    // A bare word that names no file is a misspelt preset, which the rules crate reports.
    let parent = file.parent().filter(|parent| looks_like_a_file(&parent.name, &path_of(parent)));
    let parent = parent
        .map(|parent| load_with_parents(&path_of(&parent), chain).map_err(|cause| cause.in_file(&parent)));
    let parent = parent.transpose()?;
    for attachment in Attachment::ALL {
        if let Some(reference) = file.attached_file(attachment) {
            let rows = read_attachment(attachment, &path_of(&reference), file.grid(parent.as_ref())?);
            file.attach(attachment, rows.map_err(|cause| cause.in_file(&reference))?);
        }
    }
    Ok(file.apply_over(parent.as_ref())?)
}

/// Returns a map or a mask as the rows of text that a rule file could hold in its place.
fn read_attachment(attachment: Attachment, path: &Path, grid: Grid) -> Result<String, LoadError> {
    if attachment == Attachment::Map {
        let map = Map::parse(&read_text(path, Rules::MAX_FILE_BYTES)?, grid)?;
        return map.peaks().map(|_| map.to_string()).ok_or(LoadError::EmptyMap);
    }
    #[cfg(not(target_family = "wasm"))]
    return Ok(read_mask(path, grid)?.to_string());
    // A browser has no files to read, so its build leaves out the picture decoders.
    #[cfg(target_family = "wasm")]
    Err(io::Error::from(io::ErrorKind::Unsupported).into())
}
