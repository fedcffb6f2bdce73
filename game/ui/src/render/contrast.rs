//! The colours that the high-contrast setting puts in place of the usual ones.

use bevy::prelude::*;

use crate::draw::Panel;
use crate::palette::*;

/// High contrast: soft inks become the lightest or the darkest.
pub fn high_contrast_text(ink: Srgba) -> Srgba {
    match () {
        _ if [CREAM, DUNE, HEATHER, ROSE].contains(&ink) => Srgba::WHITE,
        _ if ink == SOIL => INK,
        _ => ink,
    }
}

/// High contrast: dark grounds become darker, and are told apart by an outline.
pub fn high_contrast_panel(panel: &mut Panel) {
    if [PLUM, DUSK].contains(&panel.colour) && panel.size.min_element() > 20.0 {
        panel.colour = panel.colour.mix(&INK, 0.75);
        if panel.border.0 == 0.0 {
            panel.border = (2.0, CREAM);
        }
    }
}
