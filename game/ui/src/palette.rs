//! Defines the game's colours, which `docs/modding/art.md` lists.

use bevy::color::Srgba;

/// Reads a colour such as `--ink:` from `assets/palette.css` at compile time. A missing one fails the build.
pub const fn named_colour(name: &str) -> Srgba {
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

pub const INK: Srgba = named_colour("--ink:");
pub const PLUM: Srgba = named_colour("--plum:");
pub const DUSK: Srgba = named_colour("--dusk:");
pub const HEATHER: Srgba = named_colour("--heather:");
pub const ROSE: Srgba = named_colour("--rose:");
pub const SOIL: Srgba = named_colour("--soil:");
pub const SAND: Srgba = named_colour("--sand:");
pub const DUNE: Srgba = named_colour("--dune:");
pub const CREAM: Srgba = named_colour("--cream:");
pub const LAGOON: Srgba = named_colour("--lagoon:");
pub const GOLD: Srgba = named_colour("--gold:");
pub const LIME: Srgba = named_colour("--lime:");
pub const AMBER: Srgba = named_colour("--amber:");
pub const STEEL: Srgba = named_colour("--steel:");
pub const PINK: Srgba = named_colour("--pink:");
pub const BERRY: Srgba = named_colour("--berry:");
