//! Decides the expert's bids in a land auction. It stays just ahead and follows a rival back down, so a bluff costs it
//! nothing.

use faracre_rules::{Decision, Input, Line, Lot, Money, Phase, Role, Seat, Talent, View};

use super::arithmetic::percent_of;
use super::crystite::CrystiteEstimate;
use super::forecast::ColonyModel;
use super::income::IncomeModel;
use super::profile::BotProfile;
use super::risk::RiskAttitude;
use super::style::ScriptedTactic;
use crate::Aim;
use crate::shared_moves::confirm_ready;

pub fn max_bid(view: View, profile: BotProfile, crystite_estimate: &CrystiteEstimate) -> Money {
    let Some(lot) = view.land_sales().lot else { return Money::ZERO };
    let (colony, rules) = (ColonyModel::new(view, profile), view.rules());
    let gain =
        IncomeModel::new(&colony, crystite_estimate).plot_worth_function()(lot.plot) - rules.score.plot;
    let share = profile.style.land_bid_percent * (100 + 2 * RiskAttitude::new(&colony).boldness) / 100;
    let worth = match profile.aim {
        // Money paid for land leaves the colony, so with this aim the bot never raises the price.
        Aim::Colony => lot.opening.min(percent_of(rules.score.plot + gain, share)),
        _ => rules.score.plot + percent_of(gain, share),
    };
    let rebate =
        if lot.seller.is_none() { view.talents().strength(profile.seat, Talent::LandRebate) } else { 0 };
    let worth = if profile.aim == Aim::Colony { worth } else { worth * 100 / (100 - rebate.min(75)) };
    let mules = (colony.count_plots_without_mule(profile.seat) + 1).min(3);
    let reserve = (view.store().mule_price + rules.store.outfits[colony.best_paying_mineral()]) * mules;
    worth.min(view.player(profile.seat).cash - reserve)
}

/// Returns the lowest bid that would lead, and would still lead after any rival's next step.
pub fn bid_to_lead(view: View, seat: Seat, lot: Lot) -> Money {
    if view.phase() != Phase::Bidding {
        return lot.opening;
    }
    let scale = view.floor().scale;
    let to_beat = |rival: Seat| {
        let line = view.line(rival);
        let steps =
            i32::from(view.player(rival).rank > view.player(seat).rank) + i32::from(is_bid_rising(line));
        (view.rules().side_of(rival) != view.rules().side_of(seat)
            && line.role == Role::Buyer
            && scale.contains(line.price))
        .then(|| line.price + scale.step * steps)
    };
    view.seats().filter_map(to_beat).max().unwrap_or(scale.low)
}

fn is_bid_rising(line: &Line) -> bool {
    line.target.is_some_and(|target| target > line.price)
}

pub fn next_bid_move(view: View, profile: BotProfile, limit: Money) -> Decision {
    let (seat, line, recheck_after) = (profile.seat, view.line(profile.seat), view.rules().market.step_ticks);
    let Some(lot) = view.land_sales().lot.filter(|_| line.role == Role::Buyer) else {
        return confirm_ready(view, seat);
    };
    let limit = if profile.style.tactic == Some(ScriptedTactic::RunUpLand) {
        bluffers_max_bid(view, seat, limit)
    } else {
        limit
    };
    let (wanted, scale) = (bid_to_lead(view, seat, lot), view.floor().scale);
    let highest = scale.low + (limit - scale.low).rounded_down_to(scale.step);
    let target = (highest >= scale.low).then(|| wanted.min(highest));
    match target {
        _ if target == line.target && is_bid_rising(line) => Decision::wait(recheck_after),
        _ if target == line.target => confirm_ready(view, seat).then_wait(recheck_after),
        Some(price) => Decision::send(Input::Offer { price, units: 1 }).then_wait(recheck_after),
        None => Decision::send(Input::StepOff).then_wait(recheck_after),
    }
}

/// The bluffer outbids rivals for as long as they keep raising. Once they stop, or time is short, it withdraws.
fn bluffers_max_bid(view: View, seat: Seat, limit: Money) -> Money {
    let (clock, player) = (view.floor().clock, view.player(seat));
    let is_called = clock.still_for > view.rules().market.step_ticks || clock.units_left < clock.units / 3;
    let has_left = player.is_ready && view.line(seat).target.is_none();
    let is_cheap = view.line(seat).price <= limit / 2;
    match () {
        _ if has_left => Money::ZERO,
        _ if is_called && !is_cheap => Money::ZERO,
        _ => player.cash,
    }
}
