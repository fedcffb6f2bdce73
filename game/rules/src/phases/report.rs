//! The report phase, which ends a round. It builds mules, scores and ranks the players, and decides whether the game
//! goes on.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;

use super::schedules::{Hook, PhaseSchedules};
use crate::economy;
use crate::entities::{Mules, Players, Plots, StoreMut};
use crate::good::PerGood;
use crate::luck::Purpose;
use crate::oracle::Oracle;
use crate::ruleset::Rules;
use crate::state::{Calendar, ColonyHistory, End, Outcome, Verdict};

pub(super) fn schedules() -> PhaseSchedules {
    PhaseSchedules::display_only().on(
        Hook::Enter,
        (build_mules, score_players, rank_players, decide_outcome, reveal_failed_fairness_check),
    )
}

fn build_mules(rules: Res<Rules>, mut store: StoreMut) {
    let table = &rules.store;
    let built = (table.builds_up_to - store.mules).clamp(0, store.stock.smithore / table.smithore_a_mule);
    store.mules += built;
    store.stock.smithore -= built * table.smithore_a_mule;
    store.mule_price = economy::mule_price(&rules, store.prices.smithore);
}

pub(super) fn score_players(
    rules: Res<Rules>,
    store: StoreMut,
    plots: Plots,
    mules: Mules,
    mut players: Players,
) {
    let land = plots.land(&mules);
    for seat in players.seats() {
        players[seat].score = economy::score(&rules, &players[seat], &land.estate(seat), &store.prices);
    }
}

pub(super) fn rank_players(rules: Res<Rules>, mut players: Players, mut oracle: ResMut<Oracle>) {
    let scores = rules.per_seat(|seat| players[seat].score.total());
    let mut order: Vec<_> = rules.seats().collect();
    order.sort_by_key(|&seat| Reverse(scores[seat]));
    for place in 0..order.len() {
        let tied = order[place..].iter().filter(|&&seat| scores[seat] == scores[order[place]]).count();
        order.swap(
            place,
            place + oracle.below(Purpose::RankTie.for_subject(place as u8), tied as i32) as usize,
        );
        players[order[place]].rank = place as u8 + 1;
    }
}

fn decide_outcome(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    store: StoreMut,
    players: Players,
    plots: Plots,
    mules: Mules,
    mut history: ResMut<ColonyHistory>,
) {
    let land = plots.land(&mules);
    let stock = PerGood::from_fn(|good| {
        store.stock[good] + players.seats().map(|seat| players[seat].stock[good]).sum::<i32>()
    });
    history.shortages = economy::shortages(&rules, calendar.round, &land, &store, &stock);

    let end =
        if calendar.round >= rules.rounds { Some(End::Ship) } else { economy::colony_failure(&land, &stock) };
    history.outcome = end.map(|end| {
        let scores = rules.per_seat(|seat| players[seat].score.total());
        let total = scores.into_iter().sum();
        let rating = if end == End::Ship { economy::rating(&rules, total) } else { 0 };
        let places = rules.per_seat(|seat| economy::place(&scores, seat));
        Outcome {
            end,
            total,
            rating,
            places,
            has_founder: end == End::Ship && rating >= rules.score.founder_rating,
        }
    });
}

/// Reveals which fairness check failed. That gives away something about the Crystite, so it waits for the end.
fn reveal_failed_fairness_check(
    rules: Res<Rules>,
    mut oracle: ResMut<Oracle>,
    mut history: ResMut<ColonyHistory>,
) {
    if history.outcome.is_some() && history.verdict == Some(Verdict::Failed(None)) {
        history.verdict = Some(Verdict::Failed(Some(oracle.worst_fairness_check(&rules))));
    }
}
