//! The report phase, which ends a round. It builds mules, scores and ranks the players, and decides whether the game
//! goes on.

use std::cmp::Reverse;

use super::gifts;
use crate::economy;
use crate::entities::{Colony, Mules, Players, Plots};
use crate::good::{Good, PerGood};
use crate::luck::Purpose;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::state::Store;
use crate::state::{ColonyHistory, Conduct, End, Outcome, Verdict, add_to_count};
use crate::units::Money;

pub(super) fn systems() -> PhaseSystems {
    PhaseSystems::display_only()
        .on_enter(build_mules)
        .on_enter(score_players)
        .on_enter(rank_players)
        .on_enter(record_hoards)
        .on_enter(decide_outcome)
        .on_enter(reveal_failed_fairness_check)
        .on_matching_input(gifts::is_gift, gifts::apply_gifts)
}

fn build_mules(Step { rules, .. }: Step, mut store: Colony<Store>) {
    let table = &rules.store;
    let built = (table.builds_up_to - store.mules).clamp(0, store.stock.smithore / table.smithore_a_mule);
    store.mules += built;
    store.stock.smithore -= built * table.smithore_a_mule;
    store.mule_price = economy::mule_price(rules, store.prices.smithore);
}

pub(super) fn score_players(
    Step { rules, .. }: Step,
    store: Colony<Store>,
    plots: Plots,
    mules: Mules,
    mut players: Players,
) {
    let estates = plots.estates(rules, &mules);
    for seat in rules.seats() {
        players[seat].score = economy::score(rules, &players[seat], &estates[seat], &store.prices);
    }
}

pub(super) fn rank_players(Step { rules, oracle, .. }: Step, mut players: Players) {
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

/// Notes who ended the round with ore unsold, or with a hoard of what another player lacks.
fn record_hoards(
    Step { rules, calendar, .. }: Step,
    players: Players,
    plots: Plots,
    mules: Mules,
    mut history: Colony<ColonyHistory>,
) {
    let (estates, players) = (plots.estates(rules, &mules), players.all());
    for good in [Good::Food, Good::Energy] {
        let spare = rules.per_seat(|seat| {
            players[seat].stock[good] - economy::next_round_need(rules, calendar.round, good, &estates[seat])
        });
        for holder in rules.seats().filter(|&seat| spare[seat] > Conduct::PRUDENT_SPARE_UNITS) {
            let (hoard, starved) =
                (spare[holder] - Conduct::PRUDENT_SPARE_UNITS, &mut history.conduct[holder.index()].starved);
            rules
                .seats()
                .for_each(|seat| add_to_count(&mut starved[seat.index()], (-spare[seat]).clamp(0, hoard)));
        }
    }
    for (player, conduct) in players.iter().zip(&mut history.conduct) {
        add_to_count(&mut conduct.ore_kept, (player.stock.smithore + player.stock.crystite > 0).into());
    }
}

fn decide_outcome(
    Step { rules, calendar, .. }: Step,
    store: Colony<Store>,
    players: Players,
    plots: Plots,
    mules: Mules,
    mut history: Colony<ColonyHistory>,
) {
    let land = plots.land(rules, &mules);
    let stock = PerGood::from_fn(|good| {
        store.stock[good] + rules.seats().map(|seat| players[seat].stock[good]).sum::<i32>()
    });
    history.shortages = economy::shortages(rules, calendar.round, &land, &store, &stock);

    let is_last_round = history.is_last_round(rules, calendar.round);
    let failure =
        economy::colony_failure(&land, &stock).filter(|_| !is_last_round || rules.colony.can_fail_at_ship);
    let end = failure.or(is_last_round.then_some(End::Ship));
    history.outcome = end.map(|end| {
        let scores = rules.per_seat(|seat| players[seat].score.total());
        let total: Money = scores.into_iter().sum();
        let rating = if end == End::Ship { economy::rating(rules, total) } else { 0 };
        let has_founder = end == End::Ship && rating >= rules.score.founder_rating;
        let places = rules.per_seat(|seat| {
            economy::place(rules, &scores, seat) + u8::from(rules.cooperative && !has_founder)
        });
        Outcome { end, total, rating, places, has_founder }
    });
}

/// Reveals which fairness check failed. That gives away something about the Crystite, so it waits for the end.
fn reveal_failed_fairness_check(Step { rules, oracle, .. }: Step, mut history: Colony<ColonyHistory>) {
    if history.outcome.is_some() && history.verdict == Some(Verdict::Failed(None)) {
        history.verdict = Some(Verdict::Failed(Some(oracle.worst_fairness_check(rules))));
    }
}
