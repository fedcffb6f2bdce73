//! Builds the players' cards. The player's own is always whole, and a rival's shrinks to a chip where room is short.

mod chip;
mod stock;
mod whole;

use bevy::prelude::*;
use faracre_session::PlayerIntent;
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_ui::AnyAction;
use faracre_ui::layout::{Element, column, equal_columns, row};

use crate::context::Scene;
use crate::top_bar::GAME_GAP;

pub use chip::{rival_chips, spectator_chips_height};
pub use whole::{CARD_HEIGHT, away_or_device_tag, player_card, slim_card};

/// A whole card needs this width.
pub const CARD_WIDTH: f32 = 246.0;
/// When people share a screen, each one's card needs this much more height for their prompt and clock.
const PROMPT_HEIGHT: f32 = 40.0;

pub fn card_height(scene: Scene) -> f32 {
    CARD_HEIGHT + if scene.people.len() > 1 { PROMPT_HEIGHT } else { 0.0 }
}

/// Returns how many columns of whole cards to show in this room, or `None` if they don't all fit.
pub fn columns_of_whole_cards(scene: Scene, room: Vec2) -> Option<usize> {
    let fitting = ((room + GAME_GAP + 0.5) / (vec2(CARD_WIDTH, card_height(scene)) + GAME_GAP)).as_uvec2();
    let seats = scene.rules.seats.get();
    (fitting.element_product() as usize >= seats).then(|| (fitting.x as usize).min(seats))
}

/// Shows every player, with as much of each as this room allows.
pub fn all_players(scene: Scene<'_>, room: Vec2) -> Element<'_> {
    let card = |seat| {
        // When people share the screen, a press on one's own card asks for the pointer.
        let action = match scene.as_seen_by_local_player(seat) {
            Some(_) => AnyAction::from(PlayerIntent::Lead(seat)),
            None => OpenLog(LogFilter::Seat(seat)).into(),
        };
        player_card(scene, seat).height(card_height(scene)).pressable(action)
    };
    match columns_of_whole_cards(scene, room) {
        Some(columns) => equal_columns(columns).rigid().gap(GAME_GAP).children(scene.view.seats().map(card)),
        None if scene.is_spectating() => rival_chips(scene, room),
        None if room.x > 2.0 * room.y => {
            let chips = rival_chips(scene, vec2(room.x - CARD_WIDTH - GAME_GAP, room.y));
            row().stretch_children().gap(GAME_GAP).child(card(scene.me).width(CARD_WIDTH)).child(chips.grow())
        }
        None => {
            let chips = rival_chips(scene, room - vec2(0.0, card_height(scene) + GAME_GAP));
            column().gap(GAME_GAP).min_height(0.0).child(card(scene.me)).child(chips)
        }
    }
}
