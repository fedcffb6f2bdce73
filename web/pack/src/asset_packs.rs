//! Joins the pictures, scores and campaign planets into the packs that `web/src/assets.js` fetches.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

/// The title screen shows the files whose paths start like this, so they are fetched before the game starts.
const START_PATHS: [&str; 4] = ["art/title/", "art/species/", "art/mule/", "art/ship"];
const START_ICONS: [&str; 4] =
    ["art/icon/shadow.svg", "art/icon/warning.svg", "art/icon/tick.svg", "art/icon/cross.svg"];
pub const START_PACK: &str = "start";
pub const GAME_PACK: &str = "game";

fn pack_holding(path: &str) -> &str {
    match path.strip_prefix("climates/").and_then(|rest| rest.split('/').next()) {
        Some(climate) => climate,
        None if START_PATHS.iter().chain(&START_ICONS).any(|start| path.starts_with(start)) => START_PACK,
        None => GAME_PACK,
    }
}

/// Returns each pack's file name and its JSON, which maps paths in `assets` to their text.
pub fn asset_packs(assets: &Path) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut packs = BTreeMap::<String, BTreeMap<String, String>>::new();
    let mut waiting = Vec::from(["art", "campaign", "climates", "sound"].map(String::from));
    while let Some(path) = waiting.pop() {
        if assets.join(&path).is_dir() {
            for entry in fs::read_dir(assets.join(&path))? {
                waiting.push(format!("{path}/{}", entry?.file_name().display()));
            }
        } else {
            let text = fs::read_to_string(assets.join(&path))?;
            packs.entry(pack_holding(&path).into()).or_default().insert(path, text);
        }
    }
    packs
        .into_iter()
        .map(|(name, files)| Ok((format!("{name}.pack.json"), serde_json::to_vec(&files)?)))
        .collect()
}
