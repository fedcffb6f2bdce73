//! The licences of the crates that the programs are built from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::build::PROGRAMS;
use crate::shell::{Outcome, cargo, output, root};

const FILE_NAMES: [&str; 5] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "OFL"];

/// Every crate with its terms, then each licence text once, under the crates that carry it.
pub fn of_dependencies() -> Outcome<String> {
    let mut tree = cargo("tree");
    tree.args(PROGRAMS).args(["--exclude", "faracre-tests", "--edges", "normal,no-proc-macro"]);
    let tree = output(tree.args(["--target", "all", "--prefix", "none", "--format", "{p}: {l}"]))?;
    let crates: BTreeSet<_> = tree
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .filter(|line| !line.is_empty() && !line.starts_with("faracre"))
        .collect();
    let folder_name = |line: &&str| line.split(':').next().unwrap_or_default().replacen(" v", "-", 1);
    let wanted: BTreeSet<_> = crates.iter().map(folder_name).collect();

    let mut carriers = BTreeMap::<String, Vec<String>>::new();
    let metadata = output(cargo("metadata").args(["--locked", "--format-version", "1"]))?;
    for manifest in metadata.split("\"manifest_path\":\"").skip(1).filter_map(|rest| rest.split('"').next()) {
        let manifest = manifest.replace("\\\\", "\\");
        let Some(folder) = Path::new(&manifest).parent() else { continue };
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if wanted.contains(&*name) {
            let own = texts(folder, 1);
            let texts = if own.is_empty() { vec![notice(Path::new(&manifest))] } else { own };
            texts.into_iter().for_each(|text| carriers.entry(text).or_default().push(name.to_string()));
        }
    }

    let list: Vec<_> = crates.into_iter().collect();
    let rule = "=".repeat(80);
    let texts = carriers.iter().map(|(text, names)| format!("\n{rule}\n{}\n\n{text}\n", names.join(", ")));
    Ok(format!("Far Acre is built from these crates.\n\n{}\n{}", list.join("\n"), texts.collect::<String>()))
}

/// The same as a page, since the browser game is passed on without the archive.
pub fn page() -> Outcome<String> {
    let ours = fs::read_to_string(root().join("LICENSE-MIT")).map_err(|cause| cause.to_string())?;
    let text = format!("{ours}\n{}", of_dependencies()?).replace('&', "&amp;").replace('<', "&lt;");
    Ok(format!("<!doctype html><meta charset=\"utf-8\"><title>Far Acre's licences</title><pre>{text}</pre>"))
}

/// For a crate that ships no licence text.
fn notice(manifest: &Path) -> String {
    let manifest = fs::read_to_string(manifest).unwrap_or_default();
    let listed = manifest.split_once("\nauthors = [").and_then(|(_, rest)| rest.split_once(']'));
    let authors: Vec<_> = listed.unwrap_or_default().0.split('"').skip(1).step_by(2).collect();
    let holders = if authors.is_empty() { "its authors".into() } else { authors.join(", ") };
    format!("Copyright {holders}. Under the standard text of the licence that the list above names.")
}

/// A font keeps its licence a folder down.
fn texts(folder: &Path, depth: u8) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let found = entries.flat_map(|entry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        match entry.path() {
            path if path.is_dir() && depth > 0 => texts(&path, depth - 1),
            path if FILE_NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".RS") => {
                fs::read_to_string(path).iter().map(|text| text.trim().replace('\r', "")).collect()
            }
            _ => Vec::new(),
        }
    });
    found.collect()
}
