//! Lets teammates hand each other goods.

use super::step::Step;
use crate::entities::Players;
use crate::event::{Event, Refusal};
use crate::input::Input;

/// This runs only on the screens between a round's markets and the next development. At other times one unit of Food
/// or Energy could be passed round to serve a whole team.
pub(super) fn apply_gifts(Step { rules, inputs, events, .. }: Step, mut players: Players) {
    for &(from, input) in inputs {
        let Input::Give { to, good, units } = input else { continue };
        let room = rules.goods.most - players[to].stock[good];
        let units = i32::from(units).min(players[from].stock[good]).min(room);
        if rules.are_teammates(from, to) && units > 0 {
            players[from].stock[good] -= units;
            players[to].stock[good] += units;
            events.emit(Event::Gave { from, to, good, units });
        } else {
            events.emit(Event::Refused { seat: from, why: Refusal::NoGift });
        }
    }
}

pub(super) fn is_gift(input: Input) -> bool {
    matches!(input, Input::Give { .. })
}
