//! The career score, which grows with play and gives titles.

use super::{Contender, Standing};

pub const LEAST: f64 = 10.0;

/// What the winner of a pair gains, and the loser loses. Each comes with their number of allies.
pub fn stakes(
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

pub fn change(table: &[Contender], index: usize) -> f64 {
    let side = |index: usize| {
        let own = &table[index];
        let team = table.iter().filter(|other| own.team.is_some() && other.team == own.team).count();
        (&own.before, team.saturating_sub(1) as u32)
    };
    let (own, rivals) = (&table[index], (0..table.len()).filter(|&rival| rival != index));
    let loss_to = |rival| stakes(side(rival), side(index)).1.min(own.before.career - LEAST);
    if own.has_abandoned {
        return -rivals.map(loss_to).fold(0.0, f64::max);
    }
    let against = |rival: usize| match own.rank().cmp(&table[rival].rank()) {
        std::cmp::Ordering::Less => stakes(side(index), side(rival)).0,
        std::cmp::Ordering::Equal => 0.0,
        std::cmp::Ordering::Greater => -loss_to(rival),
    };
    rivals.map(against).sum::<f64>() / 3.0
}
