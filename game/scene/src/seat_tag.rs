//! Paints the tag on a player's card that says that they are away, or which device is theirs.

use bevy::prelude::*;
use faracre_rules::Seat;
use faracre_ui::Canvas;

use crate::context::{Attendance, Scene};
use crate::palette::*;

/// Paints the tag if the seat needs one, and returns whether it did.
pub fn paint(c: &mut Canvas, scene: Scene, seat: Seat, at: Vec2) -> bool {
    let device =
        scene.as_seen_by_local_player(seat).and_then(|(person, _)| c.devices.keymap.device_name_for(person));
    let (word, fill, ink) = match (scene.attendance(seat), device) {
        (Attendance::StandIn, _) => (t!("mark-stand-in"), AMBER, INK),
        (Attendance::Away, _) => (t!("mark-away"), BERRY, CREAM),
        (Attendance::Present, Some(device)) => (device, INK, CREAM),
        (Attendance::Present, None) => return false,
    };
    c.pill(word, at, c.by_layout(13.0, 12.0), fill, ink);
    true
}
