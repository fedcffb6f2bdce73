//! Works out the rating that players are matched by, using Weng and Lin's model.

use std::cmp::Ordering;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::rated_player::{RatedPlayer, Rival, mean_weight};

/// This is added to the uncertainty before each game, so that a veteran's rating can still move.
pub const SIGMA_ADDED_PER_GAME: f64 = 25.0 / 300.0;

/// The model is a sum over pairs, so each pair is rated by itself and then weighted.
pub fn new_mu_and_sigma(own: &RatedPlayer, rivals: &[Rival], drift: f64) -> (f64, f64) {
    let (config, drift) = (WengLinConfig::new(), drift * drift * mean_weight(rivals));
    let drifted = |RatedPlayer { before, .. }: &RatedPlayer| WengLinRating {
        rating: before.mu,
        uncertainty: (before.sigma * before.sigma + drift).sqrt(),
    };
    let start = drifted(own);
    let start_variance = start.uncertainty * start.uncertainty;
    let (mut mu, mut variance) = (start.rating, start_variance);
    for rival in rivals {
        let [own_rank, rivals_rank] = [Ordering::Less, Ordering::Greater]
            .map(|loss| MultiTeamOutcome::new((rival.outcome == loss).into()));
        let sides = [(start, rival.side_mus[0]), (drifted(rival.player), rival.side_mus[1])];
        let [own_side, rivals_side] = sides.map(|(player, rating)| WengLinRating { rating, ..player });
        let pair =
            weng_lin_multi_team(&[(&[own_side], own_rank), (&[rivals_side], rivals_rank)], &config)[0][0];
        mu += rival.weight * (pair.rating - own_side.rating);
        variance -= rival.weight * (start_variance - pair.uncertainty * pair.uncertainty);
    }
    // The shown rating rises when σ falls, so σ is left alone for a player who abandons.
    let sigma = if own.has_abandoned {
        own.before.sigma
    } else {
        variance.max(start_variance * config.uncertainty_tolerance).sqrt()
    };
    (mu, sigma)
}
