//! Reads the seats' colours from the palette that the game uses too.

const PALETTE_CSS: &str = include_str!("../../../assets/palette.css");

/// Returns each seat's colour, in seat order, as its name and its CSS value.
pub fn seat_colours() -> impl Iterator<Item = (&'static str, &'static str)> {
    PALETTE_CSS
        .lines()
        .filter_map(|line| line.trim().strip_prefix("--seat-")?.strip_suffix(';')?.split_once(": "))
}

pub fn seat_colour(seat: u8) -> Option<&'static str> {
    seat_colours().nth(seat.into()).map(|(_, colour)| colour)
}
