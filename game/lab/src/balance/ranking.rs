//! Ranks a generation in few games, by heats: all candidates play the same seeds, and only the better half go on to
//! play as many again.

use faracre_bots::odds::PER_MILLE;
use faracre_rules::{PerSeat, Rules, Seat};
use rayon::prelude::*;

use super::measurement::{BalanceMeasurement, GameResults, GameRunner};
use super::space::Genome;
use super::state::{Candidate, Generation};

const HEATS_PER_GENERATION: u32 = 3;
/// A candidate plays few duels, so its generation's mean skill is mixed in with the weight of this many.
const SKILL_PRIOR_WEIGHT_IN_DUELS: f64 = 8.0;

/// Returns for each heat how many candidates play, and how many games each has played by its end.
fn candidates_and_games_per_heat(candidates: usize, first: u32) -> impl Iterator<Item = (usize, u32)> {
    (0..HEATS_PER_GENERATION).map(move |heat| (candidates.div_ceil(1 << heat), first << heat))
}

pub fn games_per_generation(candidates: usize, first: u32) -> u64 {
    candidates_and_games_per_heat(candidates, first)
        .map(|(left, games)| left as u64 * u64::from(games - games / 2).max(first.into()))
        .sum()
}

pub fn rank_by_heats(
    runner: &GameRunner,
    candidates: Vec<(Genome, Rules)>,
    seed: u64,
    first: u32,
) -> Generation {
    let mut contenders: Vec<_> = candidates
        .into_iter()
        .map(|(genome, rules)| {
            let results = GameResults::new(rules.seats);
            ((genome, rules), 0.0, results)
        })
        .collect();
    for (left, games) in candidates_and_games_per_heat(contenders.len(), first) {
        contenders[..left].par_iter_mut().for_each(|((_, rules), _, results)| {
            results.merge(runner.play_games_and_duels(rules, seed, results.measurement.games..games));
        });
        let usual =
            contenders[..left].iter().map(|(.., results)| skill_fraction(&results.measurement)).sum::<f64>()
                / left as f64;
        contenders[..left].iter_mut().for_each(|(_, value, results)| *value = smoothed_merit(results, usual));
        contenders[..left].sort_by(|one, other| other.1.total_cmp(&one.1));
    }
    let thousandths = |value: f64| (value * f64::from(PER_MILLE)).round() as i32;
    let candidate = |((genome, _), smoothed_merit, results): (_, _, GameResults)| Candidate {
        genome,
        decided: results.scores.len() as u32,
        shares: smoothed_win_shares(&results).map(thousandths),
        smoothed_merit: thousandths(smoothed_merit),
    };
    contenders.into_iter().map(candidate).collect()
}

fn skill_fraction(measurement: &BalanceMeasurement) -> f64 {
    f64::from(measurement.skill_estimate().value) / f64::from(PER_MILLE)
}

/// Estimates a candidate's merit with less noise than counting the wins in a few dozen games would give.
fn smoothed_merit(results: &GameResults, usual_skill: f64) -> f64 {
    let GameResults { measurement, scores } = results;
    let duels = f64::from(measurement.duels);
    let skill = (skill_fraction(measurement) * duels + usual_skill * SKILL_PRIOR_WEIGHT_IN_DUELS)
        / (duels + SKILL_PRIOR_WEIGHT_IN_DUELS);
    let mut shares = smoothed_win_shares(results).to_vec();
    shares.sort_by(f64::total_cmp);
    shares[0] / shares[shares.len() - 1].max(f64::MIN_POSITIVE) * scores.len() as f64
        / f64::from(measurement.games)
        * skill
}

/// Returns each seat's share of the wins, with each win split among the seats that came close. This can rank two rule
/// sets in which some seat never wins. Closeness is relative to how much the results vary, so a seat that always loses
/// by $1 gets nothing.
fn smoothed_win_shares(results: &GameResults) -> PerSeat<f64> {
    let (games, seats) = (&results.scores, results.measurement.wins.seat_count());
    let (count, seat_count) = (games.len().max(1) as f64, seats.get() as f64);
    let leads = |scores: &PerSeat<f64>| scores.map(|score| score - scores.iter().sum::<f64>() / seat_count);
    let variance = |seat: Seat| {
        let mean = games.iter().map(|scores| leads(scores)[seat]).sum::<f64>() / count;
        games.iter().map(|scores| square(leads(scores)[seat] - mean)).sum::<f64>() / count
    };
    let reach = 2.0 * (seats.iter().map(variance).sum::<f64>() / seat_count).sqrt().max(1e-3);
    let mut shares = PerSeat::filled(seats, 0.0);
    for scores in games {
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        let weights = scores.map(|score| square(square(reach / (reach + best - score))));
        seats.iter().for_each(|seat| shares[seat] += weights[seat] / weights.iter().sum::<f64>());
    }
    shares.map(|share| share / count)
}

/// This gives the same bits on every machine, which `powi` doesn't.
fn square(value: f64) -> f64 {
    value * value
}
