//! Decides the expert's bids in a land auction. It stays just ahead and follows a rival back down, so a bluff costs it
//! nothing.

use faracre_rules::{Decision, Input, Lot, Money, Phase, Role, Seat, Talent, Ticks, View};

use super::arithmetic::percent_of;
use super::crystite::CrystiteEstimate;
use super::forecast::ColonyModel;
use super::income::IncomeModel;
use super::profile::{BotProfile, Choice};
use super::risk::RiskAttitude;
use super::tactics::bluffers_max_bid;
use crate::Aim;
use crate::shared_moves::confirm_ready;

const PAUSE_LENGTH: Ticks = Ticks(40);
/// While it has time to spare, the bot pauses in one period of that length in this many.
const PERIODS_PER_PAUSE: i32 = 5;

pub fn max_bid(view: View, profile: &BotProfile, crystite_estimate: &CrystiteEstimate) -> Money {
    let Some(lot) = view.land_sales().lot else { return Money::ZERO };
    let (colony, rules, style) = (ColonyModel::new(view, profile), view.rules(), &profile.style);
    let gain =
        IncomeModel::new(&colony, crystite_estimate).plot_worth_function()(lot.plot) - rules.score.plot;
    let share = colony.by_round(style.early_land_bid, style.late_land_bid)
        * (100 + 2 * RiskAttitude::new(&colony).boldness)
        / 100;
    let mules = (colony.count_plots_without_mule(profile.seat) + 1).min(3);
    let mule = view.store().mule_price + rules.store.outfits[colony.best_paying_mineral()];
    let (cash, reserve) = (view.player(profile.seat).cash, percent_of(mule * mules, style.mule_reserve));
    if profile.aim == Aim::Colony {
        // Money paid for land leaves the colony, so with this aim the bot never raises the price.
        return lot.opening.min(percent_of(rules.score.plot + gain, share)).min(cash - reserve);
    }
    let worth = rules.score.plot + percent_of(gain, share);
    let worth = worth + Money(style.shelter_worth) * i32::from(buys_shelter(view, profile.seat, worth));
    let rebate =
        if lot.seller.is_none() { view.talents().strength(profile.seat, Talent::LandRebate) } else { 0 };
    let limit = (worth * 100 / (100 - rebate.min(75))).min(cash - reserve);
    let whim =
        profile.dice(Choice::LandLimit, view.calendar().phase_began.0).below(20 * style.whim as i32 + 1);
    (limit + limit * (whim - 10 * style.whim as i32) / 1000).min(cash)
}

/// Returns whether paying this price would drop the bot from the ranks that can have bad luck to those that can't.
fn buys_shelter(view: View, seat: Seat, price: Money) -> bool {
    let (score, exposed) = (
        |seat: Seat| view.player(seat).score.total(),
        usize::from(view.rules().personal.no_bad_from_rank).saturating_sub(1),
    );
    let after = score(seat) - price + view.rules().score.plot;
    let ahead = view.seats().filter(|&rival| rival != seat && score(rival) > after).count();
    usize::from(view.player(seat).rank) <= exposed && ahead >= exposed
}

/// Returns the lowest bid that would lead, and would still lead after any rival's next step.
pub fn bid_to_lead(view: View, profile: &BotProfile, lot: Lot) -> Money {
    if view.phase() != Phase::Bidding {
        return lot.opening;
    }
    let (seat, scale) = (profile.seat, view.floor().scale);
    let to_beat = |rival: Seat| {
        let (line, wins_ties) = (view.line(rival), view.player(rival).rank > view.player(seat).rank);
        let is_bidding = rival != seat && line.role == Role::Buyer && scale.contains(line.price);
        (is_bidding && !profile.is_allied_with(view, rival))
            .then(|| line.price + scale.step * (1 + i32::from(wins_ties)))
    };
    view.seats().filter_map(to_beat).max().unwrap_or(scale.low)
}

pub fn next_bid_move(view: View, profile: &BotProfile, limit: Money) -> Decision {
    let (seat, line, recheck_after) = (profile.seat, view.line(profile.seat), view.rules().market.step_ticks);
    let Some(lot) = view.land_sales().lot.filter(|_| line.role == Role::Buyer) else {
        return confirm_ready(view, seat);
    };
    let limit = if profile.style.land_bluff > 0 { bluffers_max_bid(view, profile, limit) } else { limit };
    let (wanted, scale) = (bid_to_lead(view, profile, lot), view.floor().scale);
    let highest = scale.low + (limit - scale.low).rounded_down_to(scale.step);
    let target = (highest >= scale.low).then(|| wanted.min(highest));
    let is_rising = target.is_some_and(|target| target > line.price);
    match target {
        _ if target == line.target && is_rising => Decision::wait(recheck_after),
        _ if target == line.target => confirm_ready(view, seat).then_wait(recheck_after),
        _ if is_rising && is_pausing(view, profile, highest) => Decision::wait(recheck_after),
        Some(price) => Decision::send(Input::Offer { price, units: 1 }).then_wait(recheck_after),
        None => Decision::send(Input::StepOff).then_wait(recheck_after),
    }
}

/// A bot pauses now and then, as a person does, but only while it could still walk to its limit afterwards.
fn is_pausing(view: View, profile: &BotProfile, limit: Money) -> bool {
    let (floor, seat) = (view.floor(), profile.seat);
    let walk = view.rules().market.step_ticks * ((limit - view.line(seat).price) / floor.scale.step);
    // A bot that has said that it is done must answer at once, or the auction would close.
    !view.player(seat).is_ready
        && floor.clock.time_left() > walk + PAUSE_LENGTH * 3
        && profile.dice(Choice::PauseInBidding, view.tick().0 / PAUSE_LENGTH.0).below(PERIODS_PER_PAUSE) == 0
}
