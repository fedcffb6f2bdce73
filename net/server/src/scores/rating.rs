//! The rating, for matching players: Weng and Lin's.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::Contender;

/// Keeps a veteran's rating able to move.
pub const DRIFT: f64 = 25.0 / 300.0;

/// Each contender's μ and σ.
pub fn after(contenders: &[Contender], drift: f64) -> Vec<(f64, f64)> {
    let alone = |Contender { before, .. }: &Contender| {
        [WengLinRating {
            rating: before.mu,
            uncertainty: (before.sigma * before.sigma + drift * drift).sqrt(),
        }]
    };
    let teams: Vec<_> = contenders.iter().map(alone).collect();
    let ranks = contenders.iter().map(|contender| MultiTeamOutcome::new(contender.rank().into()));
    let ranked: Vec<_> = teams.iter().map(|team| &team[..]).zip(ranks).collect();
    let rated = weng_lin_multi_team(&ranked, &WengLinConfig::new());
    rated.iter().flatten().map(|after| (after.rating, after.uncertainty)).collect()
}
