//! Asking `expert` what it would do. Only in a local game: online it would be playing for somebody.

use bevy::prelude::*;
use faracre_bots::{Hint, hint};

use super::show::{Notice, Tone};
use super::{LocalGame, Seated};
use crate::controls::{Command, Menu};
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, give.in_set(Step::Obey));
}

fn give(mut commands: MessageReader<Command>, game: If<Res<LocalGame>>, mut seated: If<ResMut<Seated>>) {
    for _ in commands.read().filter(|&&command| command == Menu::Hint.into()) {
        let seat = seated.leading_hands(game.view()).seat;
        let hint = hint(game.view().seen_by(seat), seat);
        seated.show.hinted = hint.and_then(Hint::plot);
        let text = hint.map_or_else(|| t!("no-hint"), say);
        seated.show.post(Notice { seat: Some(seat), text, tone: Tone::Coach });
    }
}

fn say(hint: Hint) -> String {
    let key = format!("hint-{}", hint.key());
    match hint {
        Hint::Bid { most } => t!(key, price = words::money(most)),
        Hint::Install { good, .. } | Hint::Refit { good, .. } => t!(key, good = words::good(good)),
        Hint::Buy { good, units, most: price } | Hint::Sell { good, units, least: price } => {
            t!(key, good = words::good(good), units = units, price = words::money(price))
        }
        _ => t!(key),
    }
}
