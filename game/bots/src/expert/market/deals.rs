//! Weighs and proposes private deals. A deal shuts out the competition, so it helps the side that has more of it.

use faracre_rules::{Deal, Input, Role, Seat};

use super::facts::units_short_of_need;
use super::quote::FloorNegotiator;
use crate::reputation::{goodwill_towards, is_known_staller};

/// Returns the answer to a proposal, or else a proposal of the bot's own, if there is either to send.
pub fn next_deal_input(negotiator: &FloorNegotiator) -> Option<Input> {
    let (view, seat, market) = (negotiator.view, negotiator.profile.seat, negotiator.view.market());
    if let Some(from) = market.proposer_to(seat) {
        return Some(Input::AnswerDeal { from, accept: should_accept(negotiator, from) });
    }
    // A deal sends both lines back to the start, so the bot proposes one only before it has moved.
    let may_propose = negotiator.trade_plan.manner.may_propose_deal
        && view.floor().clock.age <= view.rules().market.step_ticks
        && view.rules().market.collusion
        && market.deals.iter().all(|&deal| deal == Deal::Unused)
        && !market.good.is_mineral();
    may_propose.then(|| best_partner(negotiator)).flatten().map(Input::ProposeDeal)
}

fn should_accept(negotiator: &FloorNegotiator, from: Seat) -> bool {
    let (view, profile, scale) = (negotiator.view, negotiator.profile, negotiator.view.floor().scale);
    if profile.is_allied_with(view, from) {
        return true;
    }
    // By the time that a second deal began, the first might have left nothing to trade.
    let market = view.market();
    if market.private.is_some() || market.deals.iter().any(|deal| matches!(deal, Deal::Agreed(_))) {
        return false;
    }
    // The open floor's clock waits during a deal, but the walk across the scale must be made again afterwards.
    let has_time = view.floor().clock.time_left()
        > view.rules().market.step_ticks * (scale.steps + scale.buyers_below) * 3 / 2;
    let has_other_customers = counterparts(negotiator).any(|rival| rival != from);
    let goodwill = goodwill_towards(view, from, profile.seat);
    has_time
        && !is_known_staller(view, from)
        && (profile.is_kind()
            || (has_units_to_trade(negotiator) && goodwill >= i32::from(has_other_customers)))
}

/// Returns whom the bot would like to have to itself. That is worth asking only if others want the same units.
fn best_partner(negotiator: &FloorNegotiator) -> Option<Seat> {
    let (view, me) = (negotiator.view, negotiator.profile.seat);
    let ((offers, wants), store) = (negotiator.rivals_supply_and_demand(), negotiator.store_stock_for_sale());
    let lacking = units_short_of_need(view, me);
    let has_competition = match view.line(me).role {
        Role::Buyer => lacking > 0 && wants > 0 && wants + lacking > offers + store,
        _ => offers >= wants,
    };
    let liking = |&rival: &Seat| goodwill_towards(view, rival, me).min(goodwill_towards(view, me, rival));
    let is_worth_asking = |rival: &Seat| {
        negotiator.profile.is_allied_with(view, *rival) || (has_competition && liking(rival) >= 0)
    };
    counterparts(negotiator)
        .filter(is_worth_asking)
        .max_by_key(liking)
        .filter(|_| has_units_to_trade(negotiator))
}

fn has_units_to_trade(negotiator: &FloorNegotiator) -> bool {
    let (view, seat, plan) = (negotiator.view, negotiator.profile.seat, negotiator.trade_plan);
    let limit = plan.limit_price(view, seat);
    let price =
        if plan.role == Role::Seller { limit.max(plan.store_scale.top()) } else { plan.store_scale.low };
    view.line(seat).role == plan.role && plan.units_to_trade_at(view, seat, price) > 0
}

/// Lists the rivals on the other side of the market who have something to spare, or who lack something.
fn counterparts(negotiator: &FloorNegotiator) -> impl Iterator<Item = Seat> {
    let (view, market) = (negotiator.view, negotiator.view.market());
    let is_selling = view.line(negotiator.profile.seat).role == Role::Seller;
    negotiator.rivals_in_role(if is_selling { Role::Buyer } else { Role::Seller }).filter(move |&rival| {
        let spare = view.player(rival).stock[market.good] - market.statuses[rival].need;
        if is_selling { spare < 0 } else { spare > 0 }
    })
}
