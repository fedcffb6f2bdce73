//! Paints the tag on a player's card that says that they are away, or which device is theirs.

use bevy::prelude::*;
use faracre_rules::Seat;
use faracre_ui::Canvas;

use crate::context::{ConnectionStatus, Scene};
use crate::palette::*;

/// Paints the tag if the seat needs one, and returns whether it did.
pub fn paint_away_or_device_tag(c: &mut Canvas, scene: Scene, seat: Seat, at: Vec2) -> bool {
    let device =
        scene.as_seen_by_local_player(seat).and_then(|(person, _)| c.devices.keymap.device_name_for(person));
    let (word, fill, ink) = match (scene.connection_status(seat), device) {
        (ConnectionStatus::StandIn, _) => (t!("mark-stand-in"), AMBER, INK),
        (ConnectionStatus::Away, _) => (t!("mark-away"), BERRY, CREAM),
        (ConnectionStatus::Present, Some(device)) => (device, INK, CREAM),
        (ConnectionStatus::Present, None) => return false,
    };
    c.paint_text_pill(word, at, c.wide_or_compact(13.0, 12.0), fill, ink);
    true
}
