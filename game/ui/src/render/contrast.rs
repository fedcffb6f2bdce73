//! Replaces colours for the high-contrast setting.

use bevy::color::Srgba;
use bevy::prelude::*;

use crate::draw::Panel;
use crate::palette::*;

/// Turns a soft text colour into the lightest or the darkest one.
pub fn high_contrast_text_colour(ink: Srgba) -> Srgba {
    match () {
        _ if [CREAM, DUNE, HEATHER, ROSE].contains(&ink) => Srgba::WHITE,
        _ if ink == SOIL => INK,
        _ => ink,
    }
}

/// Darkens a large plum or dusk panel, and outlines it if it has no border, so that it still stands apart.
pub fn raise_panel_contrast(panel: &mut Panel) {
    if [PLUM, DUSK].contains(&panel.colour) && panel.size.min_element() > 20.0 {
        panel.colour = panel.colour.mix(&INK, 0.75);
        if panel.border.0 == 0.0 {
            panel.border = (2.0, CREAM);
        }
    }
}
