//! Asks the expert bot what it would do. Only a local game has hints, because online they would be cheating.

use bevy::prelude::*;
use faracre_bots::{Hint, hint};
use faracre_core::FrameSet;
use faracre_ui::{Action, Actions};

use crate::local_game::LocalGame;
use crate::local_seats::LocalSeats;
use crate::presentation::{Notice, NoticeTone};
use crate::words;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_requested_hints.in_set(FrameSet::HandleActions));
}

/// Asks what the expert bot would do in this seat now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RequestHint;

impl Action for RequestHint {}

fn show_requested_hints(
    mut actions: Actions<RequestHint>,
    game: If<Res<LocalGame>>,
    mut local_seats: If<ResMut<LocalSeats>>,
) {
    for _ in actions.read() {
        let seat = local_seats.active_controller(game.view()).seat;
        let hint = hint(game.view().seen_by(seat), seat);
        local_seats.presentation.hinted = hint.and_then(Hint::plot);
        let text = hint.map_or_else(|| t!("no-hint"), hint_text);
        local_seats.presentation.add_notice(Notice { seat: Some(seat), text, tone: NoticeTone::Coach });
    }
}

fn hint_text(hint: Hint) -> String {
    let key = format!("hint-{}", hint.key());
    match hint {
        Hint::Bid { most } => t!(key, price = words::format_money(most)),
        Hint::Install { good, .. } | Hint::Refit { good, .. } => t!(key, good = words::good_name(good)),
        Hint::Buy { good, units, most: price } | Hint::Sell { good, units, least: price } => {
            t!(key, good = words::good_name(good), units = units, price = words::format_money(price))
        }
        _ => t!(key),
    }
}
