//! Collects the licences of the crates that the programs are built from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::build::PROGRAM_PACKAGE_FLAGS;
use crate::shell::{TaskResult, capture_stdout, cargo_command, checkout_root};

const LICENCE_FILE_PREFIXES: [&str; 5] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "OFL"];

/// Lists every crate with its licence, and then each distinct licence text under the crates that ship it.
pub fn dependency_licences_text() -> TaskResult<String> {
    let mut tree = cargo_command("tree");
    tree.args(PROGRAM_PACKAGE_FLAGS).args(["--exclude", "faracre-tests", "--edges", "normal,no-proc-macro"]);
    let tree = capture_stdout(tree.args(["--target", "all", "--prefix", "none", "--format", "{p}: {l}"]))?;
    let crates: BTreeSet<_> = tree
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .filter(|line| !line.is_empty() && !line.starts_with("faracre"))
        .collect();
    let folder_name = |line: &&str| line.split(':').next().unwrap_or_default().replacen(" v", "-", 1);
    let wanted: BTreeSet<_> = crates.iter().map(folder_name).collect();

    let mut crates_by_text = BTreeMap::<String, Vec<String>>::new();
    let metadata = capture_stdout(cargo_command("metadata").args(["--locked", "--format-version", "1"]))?;
    for manifest in metadata.split("\"manifest_path\":\"").skip(1).filter_map(|rest| rest.split('"').next()) {
        let manifest = manifest.replace("\\\\", "\\");
        let Some(folder) = Path::new(&manifest).parent() else { continue };
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if wanted.contains(&*name) {
            let own = read_licence_files(folder, 1);
            let texts =
                if own.is_empty() { vec![fallback_copyright_notice(Path::new(&manifest))] } else { own };
            texts.into_iter().for_each(|text| crates_by_text.entry(text).or_default().push(name.to_string()));
        }
    }

    let list: Vec<_> = crates.into_iter().collect();
    let separator = "=".repeat(80);
    let texts =
        crates_by_text.iter().map(|(text, names)| format!("\n{separator}\n{}\n\n{text}\n", names.join(", ")));
    Ok(format!("Far Acre is built from these crates.\n\n{}\n{}", list.join("\n"), texts.collect::<String>()))
}

/// Returns the same list as an HTML page, because the browser game is distributed without the archive.
pub fn dependency_licences_html() -> TaskResult<String> {
    let ours = fs::read_to_string(checkout_root().join("LICENSE-MIT")).map_err(|cause| cause.to_string())?;
    let text = format!("{ours}\n{}", dependency_licences_text()?).replace('&', "&amp;").replace('<', "&lt;");
    Ok(format!("<!doctype html><meta charset=\"utf-8\"><title>Far Acre's licences</title><pre>{text}</pre>"))
}

/// Writes a copyright notice for a crate that ships no licence text.
fn fallback_copyright_notice(manifest: &Path) -> String {
    let manifest = fs::read_to_string(manifest).unwrap_or_default();
    let listed = manifest.split_once("\nauthors = [").and_then(|(_, rest)| rest.split_once(']'));
    let authors: Vec<_> = listed.unwrap_or_default().0.split('"').skip(1).step_by(2).collect();
    let holders = if authors.is_empty() { "its authors".into() } else { authors.join(", ") };
    format!("Copyright {holders}. Under the standard text of the licence that the list above names.")
}

/// Reads the licence files in a folder and `depth` levels below it, because a font keeps its licence in a sub-folder.
fn read_licence_files(folder: &Path, depth: u8) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let found = entries.flat_map(|entry| {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        match entry.path() {
            path if path.is_dir() && depth > 0 => read_licence_files(&path, depth - 1),
            path if LICENCE_FILE_PREFIXES.iter().any(|start| name.starts_with(start))
                && !name.ends_with(".RS") =>
            {
                fs::read_to_string(path).iter().map(|text| text.trim().replace('\r', "")).collect()
            }
            _ => Vec::new(),
        }
    });
    found.collect()
}
