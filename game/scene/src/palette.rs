//! Defines the colours and icons of seats and goods, and re-exports the interface's own colours.

use bevy::color::Srgba;
use faracre_rules::{Good, Seat};

pub use faracre_ui::palette::*;

pub fn seat_colour(seat: Seat) -> Srgba {
    const SEAT_COLOURS: [Srgba; 8] = [
        colour_from_css("--seat-red:"),
        colour_from_css("--seat-blue:"),
        colour_from_css("--seat-jade:"),
        colour_from_css("--seat-gold:"),
        colour_from_css("--seat-violet:"),
        colour_from_css("--seat-white:"),
        colour_from_css("--seat-orange:"),
        colour_from_css("--seat-sky:"),
    ];
    SEAT_COLOURS[seat.index()]
}

/// Returns a seat's emblem, which lets players tell seats apart without relying on colour.
pub fn seat_emblem(seat: Seat) -> &'static str {
    [
        "emblem/heart",
        "emblem/square",
        "emblem/triangle",
        "emblem/star",
        "emblem/diamond",
        "emblem/circle",
        "emblem/moon",
        "emblem/plus",
    ][seat.index()]
}

pub fn good_colour(good: Good) -> Srgba {
    [LIME, AMBER, STEEL, PINK][good as usize]
}

pub fn good_icon(good: Good) -> &'static str {
    ["good/food", "good/energy", "good/smithore", "good/crystite"][good as usize]
}
