//! The pictures, scores and campaign planets that are built into the desktop program.

use include_dir::{Dir, DirEntry, include_dir};

static FOLDERS: [(&str, Dir); 4] = [
    ("art", include_dir!("$CARGO_MANIFEST_DIR/../../assets/art")),
    ("campaign", include_dir!("$CARGO_MANIFEST_DIR/../../assets/campaign")),
    ("climates", include_dir!("$CARGO_MANIFEST_DIR/../../assets/climates")),
    ("sound", include_dir!("$CARGO_MANIFEST_DIR/../../assets/sound")),
];

pub fn read(path: &str) -> Option<&'static str> {
    let (top, rest) = path.split_once('/')?;
    FOLDERS.iter().find(|(name, _)| *name == top)?.1.get_file(rest)?.contents_utf8()
}

pub fn list(folder: &str) -> Vec<String> {
    let mut paths = Vec::new();
    FOLDERS.iter().for_each(|(top, dir)| add_paths(top, dir, &mut paths));
    paths.retain(|path| path.starts_with(&format!("{folder}/")));
    paths.sort();
    paths
}

fn add_paths(top: &str, dir: &Dir, paths: &mut Vec<String>) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(inner) => add_paths(top, inner, paths),
            DirEntry::File(file) => paths.push(format!("{top}/{}", file.path().display())),
        }
    }
}
