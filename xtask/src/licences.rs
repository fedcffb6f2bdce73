//! The licences of the crates that the programs are built from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::PROGRAMS;
use crate::shell::{Outcome, cargo, output};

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
        for text in wanted.get(&*name).into_iter().flat_map(|_| texts(folder, 1)) {
            carriers.entry(text).or_default().push(name.to_string());
        }
    }

    let list: Vec<_> = crates.into_iter().collect();
    let rule = "=".repeat(80);
    let texts = carriers.iter().map(|(text, names)| format!("\n{rule}\n{}\n\n{text}\n", names.join(", ")));
    Ok(format!("Far Acre is built from these crates.\n\n{}\n{}", list.join("\n"), texts.collect::<String>()))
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
