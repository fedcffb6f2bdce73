//! Reads a rule file and the files that it names, into rules that need none of them again.

use std::fs;
use std::path::{Path, PathBuf};

use faracre_rules::planet::Map;
use faracre_rules::{Attachment, Mention, RuleFile, Rules, RulesError};

use crate::{Error, picture, read_text};

/// The most files in a chain of `extends`.
const LONGEST_CHAIN: usize = 8;

/// A preset by name, or else a rule file by path. Rules that nobody could play are refused.
pub fn rules(name_or_path: &str) -> Result<Rules, Error> {
    let path = Path::new(name_or_path);
    match Rules::preset(name_or_path) {
        Err(_) if looks_like_a_file(name_or_path, path) => {
            let fail = |cause: String| Error::about(path, "use the rule file", cause);
            let rules = load(path, &mut Vec::new()).map_err(fail)?;
            rules.check_playable().map_err(|cause| fail(cause.to_string()))?;
            Ok(rules)
        }
        preset => preset.map_err(|cause| Error(cause.to_string())),
    }
}

fn looks_like_a_file(name: &str, path: &Path) -> bool {
    let name = Path::new(name);
    path.is_file() || name.extension().is_some() || name.components().count() > 1
}

/// `chain` holds the files that extend this one.
fn load(path: &Path, chain: &mut Vec<PathBuf>) -> Result<Rules, String> {
    let text = read_text(path, Rules::MAX_FILE_BYTES).map_err(|cause| cause.to_string())?;
    let identity = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if chain.contains(&identity) {
        return Err("it extends itself, in a cycle".into());
    }
    if chain.len() == LONGEST_CHAIN {
        return Err(format!("a chain of extends has at most {LONGEST_CHAIN} files"));
    }
    chain.push(identity);

    let said = |cause: RulesError| cause.to_string();
    let mut file = RuleFile::parse(&text).map_err(said)?;
    let beside = |mention: &Mention| path.with_file_name("").join(&mention.name);
    let within = |Mention { name, line }: &Mention, cause| {
        // TOML reads the \t of "maps\two.txt" as a tab.
        let advice = if name.contains(char::is_control) { "; write a path with /" } else { "" };
        format!("line {line}: {name:?}: {cause}{advice}")
    };
    // A bare word that names no file is a misspelt preset, which `over` reports.
    let parent = file.parent().filter(|parent| looks_like_a_file(&parent.name, &beside(parent)));
    let parent = parent.map(|parent| load(&beside(&parent), chain).map_err(|cause| within(&parent, cause)));
    let parent = parent.transpose()?;
    for attachment in Attachment::ALL {
        if let Some(mention) = file.mention(attachment) {
            file.attach(
                attachment,
                rows(attachment, &beside(&mention)).map_err(|cause| within(&mention, cause))?,
            );
        }
    }
    file.over(parent.as_ref()).map_err(said)
}

fn rows(attachment: Attachment, path: &Path) -> Result<String, String> {
    if attachment != Attachment::Map {
        return Ok(picture::mask(path)?.to_string());
    }
    let map: Map = read_text(path, Rules::MAX_FILE_BYTES)
        .map_err(|cause| cause.to_string())?
        .parse()
        .map_err(|cause: faracre_rules::planet::MapError| cause.to_string())?;
    map.peaks().map(|_| map.to_string()).ok_or_else(|| "it has no rows".into())
}
