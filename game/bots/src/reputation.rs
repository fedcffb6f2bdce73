//! Judges a rival by the public record of their conduct, so that a bot's opinions survive a save.

use faracre_rules::{Good, Seat, View};

/// Goodwill and grudges stop growing at this many units, so that either can be reversed within a game.
const MAX_GOODWILL: i32 = 6;
/// A player who has bought this many units for a hoard is known as a hoarder.
const UNITS_THAT_MARK_A_HOARDER: u8 = 4;
/// Anybody may step back from a run by mistake, so only this many times marks a staller.
const RUNS_THAT_MARK_A_STALLER: u8 = 3;

/// Returns the units by which a rival has helped a seat, less those by which they have starved it.
pub fn goodwill_towards(view: View, rival: Seat, seat: Seat) -> i32 {
    let conduct = view.conduct(rival);
    (i32::from(conduct.helped[seat.index()]) - i32::from(conduct.starved[seat.index()]))
        .clamp(-MAX_GOODWILL, MAX_GOODWILL)
}

pub fn is_known_hoarder(view: View, seat: Seat, good: Good) -> bool {
    view.conduct(seat).hoarded[good] >= UNITS_THAT_MARK_A_HOARDER
}

pub fn is_known_staller(view: View, seat: Seat) -> bool {
    view.conduct(seat).runs_abandoned >= RUNS_THAT_MARK_A_STALLER
}

/// Estimates what percentage of their surplus a rival will offer. `trust` is the figure for a stranger, and `distrust`
/// is the weight of a unit withheld, as a percentage of the weight of a unit sold.
pub fn share_of_surplus_offered(view: View, rival: Seat, trust: i64, distrust: i64) -> i64 {
    /// The figure for a stranger has the weight of this many units.
    const PRIOR_UNITS: i64 = 8;
    let (conduct, total) =
        (view.conduct(rival), |counts: &[u8]| counts.iter().copied().map(i64::from).sum::<i64>());
    let (sold, withheld) = (total(&conduct.helped), total(&conduct.starved) * distrust / 100);
    (trust * PRIOR_UNITS + 100 * sold) / (PRIOR_UNITS + sold + withheld)
}
