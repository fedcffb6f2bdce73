//! Reads each built-in bot's [`PlayStyle`] from its file in `game/bots/styles`.

use std::sync::OnceLock;

use faracre_rules::View;

use super::style::PlayStyle;
use crate::Aim;

macro_rules! style_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../styles/", $name, ".toml")))),*] };
}

const STYLE_FILES: [(&str, &str); 18] = style_files![
    "expert",
    "bluffer",
    "briber",
    "colluder",
    "cornerer",
    "gentle",
    "glutton",
    "hoarder",
    "master",
    "master-colony",
    "master-living",
    "miner",
    "monopolist",
    "neighbour",
    "optimist",
    "amateur",
    "staller",
    "trader"
];

/// Returns the style in the file of this name, which is parsed when it is first needed.
pub fn style_named(name: &str) -> PlayStyle {
    static STYLES: [OnceLock<PlayStyle>; STYLE_FILES.len()] = [const { OnceLock::new() }; _];
    let index = STYLE_FILES.iter().position(|&(known, _)| known == name).expect("every style has a file");
    *STYLES[index].get_or_init(|| {
        let parse = |index: usize| STYLE_FILES[index].1.parse::<toml::Table>().expect("a style file is TOML");
        let values: toml::Table = parse(0).into_iter().chain(parse(index)).collect();
        values.try_into().expect("a style file has only a style's keys")
    })
}

/// Returns the values that were tuned for this kind of game.
pub fn master_style(view: View, aim: Aim) -> PlayStyle {
    match aim {
        // Emptying the corral enriches the colony, but a person who came to play would be left with nothing to do.
        Aim::Colony if view.seats().any(|seat| !view.player(seat).is_bot) => {
            PlayStyle { smithore_hoard_until: 0, frees_mules_below: 0, ..style_named("master-colony") }
        }
        Aim::Colony => style_named("master-colony"),
        _ if view.rules().living.enabled => style_named("master-living"),
        _ => style_named("master"),
    }
}
