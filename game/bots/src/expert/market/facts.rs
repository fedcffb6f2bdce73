//! Reads two facts about the open market that every part of the expert's trading needs.

use faracre_rules::economy::market_scale;
use faracre_rules::{Scale, Seat, View};

/// Returns how many units a player lacks of next round's need.
pub fn units_short_of_need(view: View, seat: Seat) -> i32 {
    (view.market().statuses[seat].need - view.player(seat).stock[view.market().good]).max(0)
}

/// Returns the price scale between the store's buying and selling prices, before any buyer has lifted it.
pub fn store_price_scale(view: View) -> Scale {
    market_scale(view.rules(), view.market().good, view.store().prices[view.market().good])
}
