//! Holds the tricks that a style can switch on: hoarding, setting mules free, bluffing, stalling and paying a partner.
//! A veteran follows its trick blindly, and the master hoards when its playouts say that it pays.

use faracre_rules::{Deal, Decision, Good, Input, Money, Role, Scale, Seat, Ticks, View};

use super::arithmetic::percent_of;
use super::forecast::ColonyModel;
use super::profile::BotProfile;
use crate::shared_moves::confirm_ready;

fn are_tactics_on(colony: &ColonyModel) -> bool {
    let style = &colony.profile.style;
    (style.tactics_first_round..=style.tactics_last_round).contains(&colony.view.round().into())
}

/// Raises the worths of a staple's units so that the bot fills its hoard from the store, and keeps it.
pub fn add_hoard_to_worths(colony: &ColonyModel, good: Good, scale: Scale, worths: &mut Vec<Money>) {
    let (style, stock) = (&colony.profile.style, colony.view.player(colony.profile.seat).stock[good]);
    let hoard = if good == Good::Food { style.food_hoard } else { style.energy_hoard } as usize;
    if !are_tactics_on(colony) {
        return;
    }
    worths.resize(worths.len().max(hoard), Money::ZERO);
    for (worth, unit) in worths[..hoard].iter_mut().zip(1..) {
        let premium = Money(if unit <= stock {
            style.hoard_asking_price.max(style.hoard_bidding_price)
        } else {
            style.hoard_bidding_price
        });
        *worth = (*worth).max(scale.top() + scale.step + premium);
    }
}

pub fn is_hoarding_smithore(colony: &ColonyModel) -> bool {
    let is_wanted =
        colony.free_plots > 0 || colony.view.seats().any(|seat| colony.count_plots_without_mule(seat) > 0);
    colony.store.prices.smithore < Money(colony.profile.style.smithore_hoard_until)
        && is_wanted
        && i64::from(colony.view.round()) >= colony.profile.style.tactics_first_round
}

/// Returns whether the bot holds enough ore, and the corral is low enough, for freeing mules to pay.
pub fn should_free_mules(colony: &ColonyModel) -> bool {
    let (rules, me) = (colony.rules, colony.profile.seat);
    let ore = colony.view.player(me).stock.smithore + colony.estates[me].output.smithore;
    i64::from(colony.store.mules) < colony.profile.style.frees_mules_below
        && rules.turn.miss_loses_mule
        && ore >= rules.goods.minerals_keep / 4
        && is_hoarding_smithore(colony)
}

/// The bluffer outbids rivals for as long as they keep raising. Once they stop, or time is short, it withdraws.
pub fn bluffers_max_bid(view: View, profile: &BotProfile, limit: Money) -> Money {
    let (clock, player, line) = (view.floor().clock, view.player(profile.seat), view.line(profile.seat));
    let is_called = clock.still_for > view.rules().market.step_ticks || clock.units_left < clock.units / 3;
    match () {
        _ if player.is_ready && line.target.is_none() => Money::ZERO,
        _ if is_called && line.price > limit => Money::ZERO,
        _ if is_called => limit,
        _ => percent_of(limit, profile.style.land_bluff).min(player.cash),
    }
}

/// Returns the side that a trick needs the bot to take in this market, if one does.
pub fn role_for_trick(view: View, profile: &BotProfile) -> Option<Role> {
    let (me, market) = (profile.seat, view.market());
    if let Some((payer, _)) = payer_and_payee(view, profile) {
        return Some(if payer == me { Role::Buyer } else { Role::Seller });
    }
    let has_spare = market.statuses[me].after >= market.statuses[me].need.max(1);
    match market.good.is_mineral() {
        _ if profile.style.stalling < 2 => None,
        true => (market.statuses[me].after == 0).then_some(Role::Buyer),
        false => has_spare.then_some(Role::Seller),
    }
}

/// Walks into the other side's lines, and steps back just before a unit would change hands.
pub fn next_stalling_move(view: View, seat: Seat) -> Decision {
    const LAST_MOMENT: Ticks = Ticks(2);
    let (line, scale) = (view.line(seat), view.floor().scale);
    if let Some(run) = view.market().run.filter(|run| run.seats().any(|party| party == seat)) {
        return if run.timer <= LAST_MOMENT {
            Decision::send(Input::StepOff)
        } else {
            Decision::wait(run.timer - LAST_MOMENT)
        };
    }
    let is_victim = |rival: Seat| {
        ![Role::Out, line.role].contains(&view.line(rival).role) && !view.player(rival).is_ready
    };
    let price = if line.role == Role::Buyer { scale.top() - scale.step } else { scale.low + scale.step };
    match (line.role != Role::Out && view.seats().any(is_victim), line.target) {
        (true, None) => {
            Decision::send(Input::Offer { price, units: (line.traded + 1).min(u8::MAX.into()) as u8 })
        }
        (true, Some(_)) => Decision::wait(view.rules().market.step_ticks),
        (false, Some(_)) => Decision::send(Input::StepOff),
        (false, None) => confirm_ready(view, seat),
    }
}

/// Returns the two colluders, the one who is behind first, if this is the market in which that one pays the other.
fn payer_and_payee(view: View, profile: &BotProfile) -> Option<(Seat, Seat)> {
    if profile.style.pays_partner == 0 || !view.is_last_round() || view.market().good != Good::Crystite {
        return None;
    }
    let (me, partner) = (profile.seat, view.seats().find(|&rival| profile.colludes_with(view, rival))?);
    Some(if view.player(me).rank > view.player(partner).rank { (me, partner) } else { (partner, me) })
}

/// Moves one colluder's cash to the other, by trading the last Crystite in private at the highest price they can reach.
pub fn next_paying_move(view: View, profile: &BotProfile) -> Option<Decision> {
    /// A private deal's clock allows about this many lifts.
    const MAX_LIFTS: i32 = 90;
    let ((payer, payee), me, market) = (payer_and_payee(view, profile)?, profile.seat, view.market());
    if me == payer && market.deals[me] == Deal::Unused && view.line(payee).role == Role::Seller {
        return Some(Decision::send(Input::ProposeDeal(payee)));
    }
    let (scale, units) = (market.suspended.scale, market.statuses[payee].after.max(1));
    Some(match view.line(me) {
        line if market.private != Some([payer, payee]) || line.traded > 0 => confirm_ready(view, me),
        line if line.target.is_some() => Decision::WAIT_FOR_EVENT,
        _ => {
            let price = (view.player(payer).cash / units).rounded_down_to(scale.step);
            let price = price.clamp(scale.low, scale.top() + scale.step * MAX_LIFTS);
            Decision::send(Input::Offer { price, units: units.min(u8::MAX.into()) as u8 })
        }
    })
}
