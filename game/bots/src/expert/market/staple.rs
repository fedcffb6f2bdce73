//! What each unit of Food or Energy is worth keeping.

use faracre_rules::economy::{food_need, market_scale};
use faracre_rules::{Good, Money, PerSeat};

use super::shortfall;
use super::wish::scale;
use crate::estimate::outlook;
use crate::expert::forecast::{Colony, Larder};
use crate::expert::percent;
use crate::expert::stakes::Stakes;
use crate::expert::temper::Trick;

/// The chance in 100 that a refit or an auction gives it one more mule to power than it expects.
const ONE_MORE_MULE: i64 = 22;
/// The percentage of a rivalry that it acts on when a rival is short. All of it would spoil too many sales.
const SPITE: i64 = 70;
/// The return that it wants from buying up Food or Energy, as a percentage of what it wants from Smithore.
const PERISHABLE: i64 = 180;
/// It weighs keeping at most this many beyond its need.
const MOST_SPARE: i32 = 12;

/// Each unit's worth, and what it asks of each rival who has nobody else to turn to.
pub fn worths(colony: &Colony, stakes: &Stakes, good: Good) -> (Vec<Money>, PerSeat<Money>) {
    let (view, me, scale) = (colony.view, colony.mind.seat, scale(colony.view));
    let need = need(colony, good);
    let hardship = |seat, missing| colony.hardship(seat, good, 0, missing);
    let mut worths: Vec<_> =
        (0..need).rev().map(|missing| hardship(me, missing + 1) - hardship(me, missing)).collect();

    // The others will have bought what they lack and sold what they don't need.
    let statuses = &view.market().statuses;
    let others: i32 = colony.rivals().map(|seat| statuses[seat].after - statuses[seat].need).sum();
    let mut larder = Larder::new(colony, good);
    (larder.shelf, larder.carried) = ((larder.shelf + others).max(0), PerSeat::default());
    let spare = spare_worths(colony, larder, good);
    let least = spare.first().copied().unwrap_or_default();
    worths.iter_mut().for_each(|worth| *worth = (*worth).max(least));
    if good == Good::Energy {
        worths.push(least.max(percent(colony.mine_income[me], ONE_MORE_MULE)));
    }
    worths.extend(
        spare.into_iter().map(|worth| if colony.mind.is_kind() { worth.min(scale.low) } else { worth }),
    );

    let harm = PerSeat::from_fn(|seat| hardship(seat, shortfall(view, seat)) / shortfall(view, seat).max(1));
    if buys_up_store(colony, stakes, larder, good, &harm) {
        let all = view.player(me).stock[good] + colony.store.stock[good];
        worths.resize(worths.len().max(all as usize), Money::ZERO);
        worths[..all as usize].iter_mut().for_each(|worth| *worth = (*worth).max(scale.top() + scale.step));
    }
    // Selling at this price gains it as much as the rival's relief costs it.
    let ransom = |seat| {
        let rivalry = stakes.rivalry[seat] * SPITE / 100;
        Money((100 * least.0 + rivalry * harm[seat].0) / (100 + rivalry))
    };
    (worths, if colony.mind.is_kind() { PerSeat::default() } else { PerSeat::from_fn(ransom) })
}

/// For next round, with Energy for the mules that it will put to work then.
fn need(colony: &Colony, good: Good) -> i32 {
    let me = colony.mind.seat;
    match good {
        Good::Food => food_need(colony.rules, colony.round),
        _ => colony.estates[me].powered_mules() + (colony.idle_plots(me) + colony.new_plots(0).min(1)).min(3),
    }
}

/// What each unit beyond its need will save or fetch in next round's market, if it hasn't spoiled.
fn spare_worths(colony: &Colony, larder: Larder, good: Good) -> Vec<Money> {
    let flow = larder.flow(colony.mind.seat);
    let incomes: Vec<_> = (-2..=MOST_SPARE + 2).map(|kept| larder.income(flow + kept, 1)).collect();
    let divisor = spoil_divisor(colony, good);
    let worth = |unit: i32| {
        let kept = (unit - unit / divisor) as usize;
        // Taken across five outputs, since luck will move it.
        let gain = (incomes[kept + 4] - incomes[kept - 1]) / 5;
        if unit < divisor { gain } else { gain * (divisor - 1) / divisor }
    };
    (1..=MOST_SPARE).filter(|&unit| unit > unit / divisor).map(worth).collect()
}

fn spoil_divisor(colony: &Colony, good: Good) -> i32 {
    let table = &colony.rules.goods;
    if good == Good::Food { table.food_spoil_divisor } else { table.energy_spoil_divisor }
}

/// Whether emptying the store pays, in what the rivals go without now and in what it can charge next round.
fn buys_up_store(
    colony: &Colony,
    stakes: &Stakes,
    larder: Larder,
    good: Good,
    harm: &PerSeat<Money>,
) -> bool {
    let (view, me, temper, shelf) =
        (colony.view, colony.mind.seat, colony.mind.temper, colony.store.stock[good]);
    let cost = scale(view).top() * shelf;
    if shelf == 0 || cost > view.player(me).cash - reserve(colony, good) || colony.mind.is_kind() {
        return false;
    }
    if good == Good::Food && temper.trick == Some(Trick::CornerFood) {
        return true;
    }
    let statuses = &view.market().statuses;
    let offers: i32 = colony.rivals().map(|seat| (statuses[seat].after - statuses[seat].need).max(0)).sum();
    let wants: i32 = colony.rivals().map(|seat| shortfall(view, seat)).sum();
    let at_stake: Money =
        colony.rivals().map(|seat| percent(harm[seat] * shortfall(view, seat), stakes.rivalry[seat])).sum();
    let denied = at_stake * (wants - offers).clamp(0, shelf) / wants.max(1);

    let (flow, rounds) = (larder.flow(me), colony.horizon().min(2));
    let own = (need(colony, good) - view.player(me).stock[good]).clamp(0, shelf);
    let mut emptied = larder;
    emptied.shelf = (offers - wants).max(0);
    emptied.carried[me] = shelf - own - (shelf - own) / spoil_divisor(colony, good);
    let gain = emptied.income(flow, rounds) - larder.income(flow, rounds) + denied;
    let cost = cost - scale(view).top() * own;
    temper.corners_at.is_some_and(|margin| gain > percent(cost, margin * PERISHABLE / 100 - stakes.daring))
}

/// Next round's mule, and in the Food market the Energy that it will lack.
pub fn reserve(colony: &Colony, good: Good) -> Money {
    let (rules, store) = (colony.rules, colony.store);
    if good == Good::Energy {
        return Money::ZERO;
    }
    let lacking = need(colony, Good::Energy) - outlook(colony.view, colony.mind.seat, Good::Energy).after;
    market_scale(rules, Good::Energy, store.prices.energy).top() * lacking.max(0)
}
