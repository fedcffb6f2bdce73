//! Decides the classic bot's bids in a land auction.

use faracre_rules::{Decision, Input, Lot, Money, Role, Ticks, View};

use super::crystite::Deductions;
use super::dice::{RollPurpose, RoundDice};
use super::rating::{GoodWeights, PlotRater, crystite_base_weight};
use crate::memo::Memo;
use crate::shared_moves::confirm_ready;

fn max_bid(view: View, rolls: RoundDice, deductions: &mut Deductions, lot: Lot) -> Money {
    let (rules, seat, land) = (view.rules(), rolls.seat, &mut deductions.land(view));
    let (cash, mules) = (view.player(seat).cash, land.estate(seat).mules);
    let weights =
        GoodWeights { food: 3, energy: 2, smithore: 6, crystite: crystite_base_weight(view.round()) };
    let rating = PlotRater { rules, land, seat, weights, mules }.rate(lot.plot).best(rules).0;
    let mut dice = rolls.dice_for(RollPurpose::LandValue, lot.plot.index(), 0);
    let value = Money(8) * (rating + dice.below(8)) * (view.rules().rounds - view.round());
    let reserve = Money(400) + Money(1) * dice.below(256);
    let is_bargain = lot.opening < Money(256) && lot.opening <= cash / 4;
    value.min(match () {
        _ if cash >= reserve => cash - reserve,
        _ if is_bargain => lot.opening,
        _ => Money::ZERO,
    })
}

pub fn next_bid_move(
    view: View,
    rolls: RoundDice,
    deductions: &mut Deductions,
    memo: &mut Memo<(Ticks, Money), Money>,
) -> Decision {
    let (seat, sales, scale) = (rolls.seat, view.land_sales(), view.floor().scale);
    let line = view.line(seat);
    let Some(lot) = sales.lot.filter(|_| line.role == Role::Buyer) else { return confirm_ready(view, seat) };
    let to_lead = match sales.leader {
        None => scale.low,
        Some(leader) if leader == seat => line.price,
        Some(leader) if view.rules().are_teammates(leader, seat) => return confirm_ready(view, seat),
        Some(leader) if view.player(leader).rank < view.player(seat).rank => view.line(leader).price,
        Some(leader) => view.line(leader).price + scale.step,
    };
    let recheck_after = view.rules().market.step_ticks;
    let limit = *memo
        .get_or_compute((view.calendar().phase_began, lot.opening), || max_bid(view, rolls, deductions, lot));
    if line.target != Some(to_lead) && (sales.leader == Some(seat) || to_lead <= limit) {
        Decision::send(Input::Offer { price: to_lead, units: 1 }).then_wait(recheck_after)
    } else if line.target.is_some_and(|target| target > line.price) {
        Decision::wait(recheck_after)
    } else {
        confirm_ready(view, seat).then_wait(recheck_after)
    }
}
