//! The game's colours; `docs/art.md` lists them.

use bevy::color::{Mix, Srgba};
use faracre_rules::{Good, Seat};

use super::Panel;

const fn hex(rgb: u32) -> Srgba {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub const INK: Srgba = hex(0x2A1B3D);
pub const PLUM: Srgba = hex(0x43295C);
pub const DUSK: Srgba = hex(0x6F4585);
pub const HEATHER: Srgba = hex(0xA3699F);
pub const ROSE: Srgba = hex(0xE8848A);
pub const SOIL: Srgba = hex(0x96504F);
pub const SAND: Srgba = hex(0xE8A673);
pub const DUNE: Srgba = hex(0xF7CD94);
pub const CREAM: Srgba = hex(0xFFF3DC);
pub const LAGOON: Srgba = hex(0x45B8BC);
pub const GOLD: Srgba = hex(0xFFCE3D);
pub const LIME: Srgba = hex(0x9BD84E);
pub const AMBER: Srgba = hex(0xFF9D2E);
pub const STEEL: Srgba = hex(0x9FB1D1);
pub const PINK: Srgba = hex(0xF77FDD);
pub const BERRY: Srgba = hex(0xC92F48);

pub fn seat_colour(seat: Seat) -> Srgba {
    [hex(0xEE4655), hex(0x3D8DF5), hex(0x17BF8F), GOLD][seat.index()]
}

/// Colour is never alone: each seat has an emblem too.
pub fn seat_emblem(seat: Seat) -> &'static str {
    ["emblem/heart", "emblem/square", "emblem/triangle", "emblem/star"][seat.index()]
}

pub fn good_colour(good: Good) -> Srgba {
    [LIME, AMBER, STEEL, PINK][good as usize]
}

pub fn good_icon(good: Good) -> &'static str {
    ["good/food", "good/energy", "good/smithore", "good/crystite"][good as usize]
}

/// High contrast: soft inks become the lightest or the darkest.
pub(super) fn sharpen_ink(ink: Srgba) -> Srgba {
    match () {
        _ if [CREAM, DUNE, HEATHER, ROSE].contains(&ink) => Srgba::WHITE,
        _ if ink == SOIL => INK,
        _ => ink,
    }
}

/// High contrast: dark grounds become darker, and are told apart by an outline.
pub(super) fn sharpen_panel(panel: &mut Panel) {
    if [PLUM, DUSK].contains(&panel.colour) && panel.size.min_element() > 20.0 {
        panel.colour = panel.colour.mix(&INK, 0.75);
        if panel.border.0 == 0.0 {
            panel.border = (2.0, CREAM);
        }
    }
}
