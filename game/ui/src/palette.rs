//! Defines the game's colours, which `docs/modding/art.md` lists.

use bevy::color::Srgba;

/// Reads a colour such as `--ink:` from `assets/palette.css` at compile time. A missing one fails the build.
pub const fn colour_from_css(name: &str) -> Srgba {
    let (css, name) = (include_bytes!("../../../assets/palette.css"), name.as_bytes());
    let (mut at, mut matched) = (0, 0);
    while matched < name.len() {
        matched = if css[at] == name[matched] { matched + 1 } else { 0 };
        at += 1;
    }
    let Ok(digits) = str::from_utf8(css.split_at(at + " #".len()).1.split_at(6).0) else {
        panic!("a colour is not text")
    };
    let Ok(rgb) = u32::from_str_radix(digits, 16) else { panic!("a colour is not written as #rrggbb") };
    let [_, red, green, blue] = rgb.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub const INK: Srgba = colour_from_css("--ink:");
pub const PLUM: Srgba = colour_from_css("--plum:");
pub const DUSK: Srgba = colour_from_css("--dusk:");
pub const HEATHER: Srgba = colour_from_css("--heather:");
pub const ROSE: Srgba = colour_from_css("--rose:");
pub const SOIL: Srgba = colour_from_css("--soil:");
pub const SAND: Srgba = colour_from_css("--sand:");
pub const DUNE: Srgba = colour_from_css("--dune:");
pub const CREAM: Srgba = colour_from_css("--cream:");
pub const LAGOON: Srgba = colour_from_css("--lagoon:");
pub const GOLD: Srgba = colour_from_css("--gold:");
pub const LIME: Srgba = colour_from_css("--lime:");
pub const AMBER: Srgba = colour_from_css("--amber:");
pub const STEEL: Srgba = colour_from_css("--steel:");
pub const PINK: Srgba = colour_from_css("--pink:");
pub const BERRY: Srgba = colour_from_css("--berry:");
