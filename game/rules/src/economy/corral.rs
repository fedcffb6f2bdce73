//! Shares out a short supply of mules among players who develop at once.

use super::land::Land;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Player, Stage, Store, Turn};

/// With a mule for everybody, nobody has to wait for one.
#[inline]
pub(crate) fn is_corral_shared(rules: &Rules, store: &Store) -> bool {
    rules.turn.shares_scarce_mules && rules.simultaneous && store.mules < rules.seat_count_i32()
}

/// Returns how many mules the corral would sell to a seat. It keeps one for each worse-ranked player who could still
/// use one this turn, which gives them the advantage that going first would.
pub(crate) fn mules_for_sale(
    rules: &Rules,
    store: &Store,
    players: &[Player],
    turns: &[Turn],
    land: &Land,
    leads_mule: impl Fn(Seat) -> bool,
    buyer: Seat,
) -> i32 {
    let has_claim = |&seat: &Seat| {
        players[seat].rank > players[buyer].rank
            && turns[seat].stage != Stage::Done
            && players[seat].cash >= store.mule_price
            && !leads_mule(seat)
            && land.owned_by(seat).any(|plot| land[plot].mule.is_none())
    };
    (store.mules - rules.seats().filter(has_claim).count() as i32).max(0)
}
