//! Guesses how each rival plays from what they have been seen to do.

use faracre_rules::{Good, Seat, View};

use crate::expert::PlayStyle;
use crate::expert::arithmetic::percent_of;
use crate::expert::style_files::style_named;
use crate::reputation::is_known_hoarder;

/// A player who has kept no ore back by this round is taken never to do so.
const ROUNDS_TO_JUDGE_SPECULATION: i32 = 5;

/// Returns the expert's style, with the habits that this rival has shown.
pub fn style_of_rival(view: View, rival: Seat) -> PlayStyle {
    let stock = view.player(rival).stock;
    let hoard = |good: Good| if is_known_hoarder(view, rival, good) { i64::from(stock[good]) } else { 0 };
    let smithore_peak = percent_of(view.rules().prices.smithore_range[1], 70);
    PlayStyle {
        speculates: view.conduct(rival).ore_kept > 0 || view.round() < ROUNDS_TO_JUDGE_SPECULATION,
        food_hoard: hoard(Good::Food),
        energy_hoard: hoard(Good::Energy),
        smithore_hoard_until: if hoard(Good::Smithore) > 0 { smithore_peak.0 } else { 0 },
        ..style_named("expert")
    }
}
