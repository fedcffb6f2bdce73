//! Scales the inherited keys that assume a number of seats or a size of map, so that every size plays like four seats.

use toml::{Table, Value};

use super::limits::allowed_range_of;
use crate::grid::Grid;
use crate::seat::SeatCount;

/// The number of seats and the map's size, on which the meaning of other keys depends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GameSize {
    pub seats: SeatCount,
    pub grid: Grid,
}

#[derive(Clone, Copy)]
pub enum Scaling {
    /// The key counts something of which each player needs their share.
    BySeats,
    /// The key names the first rank of a group, so what scales is the number of ranks before it.
    ByRanksBefore,
    /// The key counts something that is spread over the land.
    ByPlots,
    /// The switch turns on above four seats, where taking turns would mean too much waiting.
    OnAboveFour,
}

pub const SCALED_KEYS: [(&str, Scaling); 17] = [
    ("simultaneous", Scaling::OnAboveFour),
    ("planet.deposits", Scaling::ByPlots),
    ("planet.crystite_total", Scaling::ByPlots),
    ("store.stock.food", Scaling::BySeats),
    ("store.stock.energy", Scaling::BySeats),
    ("store.stock.smithore", Scaling::BySeats),
    ("store.mules", Scaling::BySeats),
    ("store.restock_mules", Scaling::BySeats),
    ("store.builds_up_to", Scaling::BySeats),
    ("land.offered", Scaling::BySeats),
    ("turn.scarce_mules", Scaling::BySeats),
    ("turn.shares_scarce_mules", Scaling::OnAboveFour),
    ("personal.no_good_above_rank", Scaling::ByRanksBefore),
    ("personal.no_bad_from_rank", Scaling::ByRanksBefore),
    ("colony.leading_ranks", Scaling::BySeats),
    ("prices.most_mules_wanted", Scaling::BySeats),
    ("score.band", Scaling::BySeats),
];

/// `key` is a dotted key that the table has.
pub fn value_mut<'t>(table: &'t mut Table, key: &str) -> &'t mut Value {
    let mut names = key.split('.');
    let top = &mut table[names.next().unwrap_or_default()];
    names.fold(top, |value, name| &mut value[name])
}

/// Rewrites a whole rule set that was meant for one size so that it suits another.
pub fn rescale(table: &mut Table, from: GameSize, to: GameSize) {
    let seats = [from, to].map(|size| size.seats.get() as i64);
    let plots = [from, to].map(|size| size.grid.plot_count() as i64);
    for (key, scaling) in SCALED_KEYS.into_iter().filter(|_| from != to) {
        match (value_mut(table, key), allowed_range_of(key)) {
            (Value::Boolean(is_on), _) => {
                *is_on |= from.seats <= SeatCount::STANDARD && to.seats > SeatCount::STANDARD
            }
            (Value::Integer(number), Some(range)) => {
                let scaled = match scaling {
                    Scaling::ByPlots => in_proportion(*number, plots),
                    Scaling::ByRanksBefore => 1 + in_proportion(*number - 1, seats),
                    Scaling::BySeats | Scaling::OnAboveFour => in_proportion(*number, seats),
                };
                *number = scaled.clamp(*range.start(), *range.end());
            }
            _ => {}
        }
    }
}

/// Rounds to the nearest whole number, but never down to none.
fn in_proportion(count: i64, [from, to]: [i64; 2]) -> i64 {
    ((2 * count * to + from) / (2 * from)).max(count.min(1))
}
