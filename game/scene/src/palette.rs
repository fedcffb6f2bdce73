//! Defines the colours and icons of seats and goods, and re-exports the interface's own colours.

use bevy::color::Srgba;
use faracre_rules::{Good, Seat};

pub use faracre_ui::palette::*;

pub fn seat_colour(seat: Seat) -> Srgba {
    const SEAT_COLOURS: [Srgba; 4] = [
        colour_from_css("--seat-red:"),
        colour_from_css("--seat-blue:"),
        colour_from_css("--seat-jade:"),
        colour_from_css("--seat-gold:"),
    ];
    SEAT_COLOURS[seat.index() % SEAT_COLOURS.len()]
}

/// Returns a seat's emblem, which lets players tell seats apart without relying on colour.
pub fn seat_emblem(seat: Seat) -> &'static str {
    ["emblem/heart", "emblem/square", "emblem/triangle", "emblem/star"][seat.index() % 4]
}

pub fn good_colour(good: Good) -> Srgba {
    [LIME, AMBER, STEEL, PINK][good as usize]
}

pub fn good_icon(good: Good) -> &'static str {
    ["good/food", "good/energy", "good/smithore", "good/crystite"][good as usize]
}
