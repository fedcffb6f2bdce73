//! Works out what a rated game does to its players' scores. `docs/playing/community.md` gives the formulas.

mod career;
mod duel;
pub mod meetings;
mod rated_player;
mod rating;
mod standing;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use rated_player::{Rival, mean_weight, rivals_of};

pub use meetings::RecentMeetings;
pub use rated_player::RatedPlayer;
pub use standing::Standing;

/// Returns each contender's standing after a game, and the game's weight for them. A game is a duel if its only other
/// players are the server's bots.
pub fn standings_after(
    rated_players: &[RatedPlayer],
    meetings: &RecentMeetings,
    is_duel: bool,
    ended_at: i64,
) -> Vec<(Standing, f64)> {
    let after = |(index, own): (usize, &RatedPlayer)| {
        let rivals = rivals_of(rated_players, index, meetings);
        let mut after = Standing {
            games: own.before.games + 1,
            career: (own.before.career + career::career_score_change(rated_players, own, &rivals))
                .max(Standing::MIN_CAREER_SCORE),
            points: own.before.points + points_earned(own, &rivals),
            ..own.before
        };
        (after.mu, after.sigma) = rating::new_mu_and_sigma(own, &rivals, rating::SIGMA_ADDED_PER_GAME);
        if let ([rival], true) = (&rivals[..], is_duel) {
            (after.duel_rank, after.duel_index) = duel::new_rank_and_index(own, rival, ended_at);
            after.duelled_at = Some(ended_at);
        }
        (after, mean_weight(&rivals))
    };
    rated_players.iter().enumerate().map(after).collect()
}

fn points_earned(own: &RatedPlayer, rivals: &[Rival]) -> f64 {
    let ending = match rivals.iter().map(|rival| rival.outcome).min() {
        // Abandoning always costs a whole point, however often the players have met.
        _ if own.has_abandoned => -1.0,
        Some(Ordering::Less) => 0.0,
        Some(Ordering::Equal) => 0.25 * mean_weight(rivals),
        _ => mean_weight(rivals),
    };
    ending + rivals.iter().map(|rival| rival.weight * f64::from(rival.outcome as i8) / 2.0).sum::<f64>()
}
