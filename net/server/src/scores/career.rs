//! Works out the career score, which grows with play and earns titles.

use std::cmp::Ordering;

use super::rated_player::{RatedPlayer, Rival};
use super::standing::Standing;
use crate::text;

/// A larger table moves a career no more than a table of four does.
const USUAL_RIVALS: usize = 3;

/// Returns what the winner of a pair gains and what the loser loses. Each standing comes with that player's number of
/// allies.
pub fn winner_gain_and_loser_loss(
    (winner, winners_allies): (&Standing, u32),
    (loser, losers_allies): (&Standing, u32),
) -> (f64, f64) {
    let ratio = |above: u32, below: u32| f64::from(above + 2) / f64::from(below + 2);
    let (quotient, allies) =
        (loser.career / winner.career, ratio(losers_allies, winners_allies).clamp(0.25, 4.0));
    let seniority = ratio(winner.games, loser.games);
    (
        10.0 * quotient.min(5.0) * allies * seniority.clamp(0.5, 1.0),
        10.0 * quotient.min(2.5) * allies * seniority.clamp(0.2, 1.0),
    )
}

pub fn career_score_change(table: &[RatedPlayer], own: &RatedPlayer, rivals: &[Rival]) -> f64 {
    let allies = |player: &RatedPlayer| {
        let team = |member: &RatedPlayer| member.team.as_deref().map(text::comparison_key);
        let is_ally = |other: &&RatedPlayer| {
            player.is_teammate_of(other) || player.team.is_some() && team(other) == team(player)
        };
        let mates = table.iter().filter(is_ally);
        mates.count().saturating_sub(1) as u32
    };
    let between = |winner: &RatedPlayer, loser: &RatedPlayer| {
        winner_gain_and_loser_loss((&winner.before, allies(winner)), (&loser.before, allies(loser)))
    };
    let loss_to =
        |rival: &Rival| between(rival.player, own).1.min(own.before.career - Standing::MIN_CAREER_SCORE);
    if own.has_abandoned {
        return -rivals.iter().map(loss_to).fold(0.0, f64::max);
    }
    let against = |rival: &Rival| match rival.outcome {
        Ordering::Greater => between(own, rival.player).0,
        Ordering::Equal => 0.0,
        Ordering::Less => -loss_to(rival),
    };
    rivals.iter().map(|rival| rival.weight * against(rival)).sum::<f64>()
        / rivals.len().max(USUAL_RIVALS) as f64
}
