//! Improves a style by simultaneous perturbation (SPSA). Every value is nudged up or down at random, one game is played
//! with the nudges and one with their opposites, and the values move towards whichever did better.

use std::collections::BTreeMap;

use faracre_bots::odds::Playout;
use faracre_bots::{Aim, PlayStyle};
use faracre_rules::{Dice, End, Pilot, Rules, Seat, Setup};
use rayon::prelude::*;
use serde::Deserialize;
use toml::Table;

/// Tuning plays seeds from here up, so that no seed that the lab measures with has been tuned on.
const FIRST_SEED: u64 = 1 << 40;
const PAIRS_PER_UPDATE: u64 = 128;

/// Says what to tune, and against whom. The plans are in `game/bots/tuning`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// The games take turns among these tables.
    tables: Vec<TablePlan>,
    pub pairs: u64,
    /// At first, a pair of games moves a value by this share of its nudge for each whole win gained. It falls to zero.
    rate: f64,
    /// Each tuned key has the size of its nudge, its least value and its greatest.
    pub keys: BTreeMap<String, [i64; 3]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TablePlan {
    /// This is the text of a rule file.
    rules: String,
    /// A seat is `tuned`, or `self` for the same style without nudges, or a bot's name. If all are `tuned`, they play for
    /// the colony.
    seats: Vec<String>,
    /// A lead of this share of the mean score counts as most of a win. Weak rivals need a larger one, or nearly every
    /// game would count the same.
    clear_lead: f64,
}

pub type MakeOpponent = fn(&str, u64) -> Box<dyn Pilot>;

/// Returns the tuned keys' new values. `start` holds every key of a style.
pub fn tune(plan: &Plan, start: &Table, opponent: MakeOpponent) -> Table {
    let rules: Vec<Rules> = plan
        .tables
        .iter()
        .map(|table| Rules::from_toml(&table.rules).expect("the plan's rules are valid"))
        .collect();
    let mut values: Vec<f64> =
        plan.keys.keys().map(|key| start[key].as_integer().expect("only numbers are tuned") as f64).collect();
    let style = |values: &[f64]| -> PlayStyle {
        start
            .clone()
            .into_iter()
            .chain(rounded(plan, values))
            .collect::<Table>()
            .try_into()
            .expect("the plan names only a style's keys")
    };
    for first in (0..plan.pairs).step_by(PAIRS_PER_UPDATE as usize) {
        let present = style(&values);
        let try_pair = |pair: u64| -> Vec<f64> {
            let (mut dice, index) = (Dice::keyed(&[pair]), pair as usize % rules.len());
            let nudges: Vec<f64> = plan
                .keys
                .values()
                .map(|&[nudge, ..]| nudge as f64 * f64::from(2 * dice.below(2) - 1))
                .collect();
            let (mut playout, seats) = (
                Playout::new(rules[index].clone(), &Setup::bots_for(&rules[index])),
                &plan.tables[index].seats,
            );
            let turn = dice.below(seats.len() as i32) as usize;
            let name = |seat: Seat| seats[(seat.index() + turn) % seats.len()].as_str();
            let aim = if seats.iter().all(|name| name == "tuned") { Aim::Colony } else { Aim::Place };
            let [up, down] = [1.0, -1.0].map(|sign| {
                let nudged = style(&Vec::from_iter(
                    values.iter().zip(&nudges).map(|(value, nudge)| value + sign * nudge),
                ));
                let outcome = playout.play_whole_game(FIRST_SEED + pair, |seat, seed| match name(seat) {
                    "tuned" => nudged.pilot(seed, aim),
                    "self" => present.pilot(seed, aim),
                    other => opponent(other, seed),
                });
                let has_survived = outcome.is_some_and(|outcome| outcome.end == End::Ship);
                if has_survived {
                    success(&playout, plan.tables[index].clear_lead, |seat| name(seat) == "tuned")
                } else {
                    0.0
                }
            });
            nudges.iter().map(|nudge| nudge * (up - down)).collect()
        };
        let gradients: Vec<Vec<f64>> =
            (first..first + PAIRS_PER_UPDATE).into_par_iter().map(try_pair).collect();
        let rate = plan.rate * (1.0 - first as f64 / plan.pairs as f64);
        for (index, (value, &[_, least, most])) in values.iter_mut().zip(plan.keys.values()).enumerate() {
            let gradient: f64 = gradients.iter().map(|gradient| gradient[index]).sum();
            *value = (*value + rate * gradient).clamp(least as f64, most as f64);
        }
    }
    rounded(plan, &values)
}

fn rounded(plan: &Plan, values: &[f64]) -> Table {
    let entry = |((key, &[_, least, most]), value): ((&String, &[i64; 3]), &f64)| {
        (key.clone(), (value.round() as i64).clamp(least, most).into())
    };
    plan.keys.iter().zip(values).map(entry).collect()
}

/// Rates the last game for the tuned seats. A smooth measure of the lead says more in one game than a win or a loss does.
fn success(playout: &Playout, clear_lead: f64, is_tuned: impl Fn(Seat) -> bool) -> f64 {
    let scores = playout.final_scores().map(|score| score.0 as f64);
    let mean = scores.iter().sum::<f64>() / scores.len() as f64;
    let best = |tuned: bool| {
        scores.seats().filter(|&seat| is_tuned(seat) == tuned).map(|seat| scores[seat]).reduce(f64::max)
    };
    match best(true).zip(best(false)) {
        Some((ours, theirs)) => {
            let lead = (ours - theirs) / (mean * clear_lead);
            // This curve needs only a square root, which is the same on every machine.
            0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
        }
        // At this scale, a tenth more score counts as much as a third of a win.
        None => mean / 10_000.0,
    }
}
