//! Draws a link as a QR code.

use std::fmt::Write;
use std::sync::Mutex;

use faracre_scene::palette::{CREAM, INK};
use faracre_ui::layout::{Element, drawing};
use qrcode::{Color, EcLevel, QrCode};

const QUIET_ZONE_MODULES: usize = 3;

/// Returns `None` if the link is too long for a QR code.
pub fn qr_code<'a>(link: &str, size: f32) -> Option<Element<'a>> {
    // Encoding takes milliseconds, and the same code is asked for in every frame.
    static LAST: Mutex<(String, f32, Option<String>)> = Mutex::new((String::new(), 0.0, None));
    let mut last = LAST.lock().ok()?;
    if (last.0.as_str(), last.1) != (link, size) {
        *last = (link.into(), size, encode_as_svg(link, size));
    }
    let picture = last.2.clone()?;
    Some(drawing(|c, area| _ = c.picture(picture, area.min)).size(size, size).rigid())
}

fn encode_as_svg(link: &str, size: f32) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let mut path = String::new();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        let [x, y] = [index % code.width(), index / code.width()].map(|place| QUIET_ZONE_MODULES + place);
        write!(path, "M{x} {y}h1v1h-1z").ok()?;
    }
    let (scale, cream, ink) =
        (size / (code.width() + 2 * QUIET_ZONE_MODULES) as f32, CREAM.to_hex(), INK.to_hex());
    Some(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {size} {size}\">\
         <rect width=\"{size}\" height=\"{size}\" rx=\"10\" fill=\"{cream}\"/>\
         <path transform=\"scale({scale})\" fill=\"{ink}\" d=\"{path}\"/></svg>"
    ))
}
