//! Moves the expert's line on the auction floor.

mod deals;
mod facts;
mod manner;
mod ore;
mod quote;
mod staple;
mod trade_plan;

use faracre_rules::{Decision, Input, Role, View};

use super::profile::BotProfile;
use super::tactics;
use crate::shared_moves::confirm_ready;
use quote::{FloorNegotiator, PriceQuote};
pub use trade_plan::TradePlan;

pub(super) fn declare_role(view: View, profile: &BotProfile, trade_plan: &TradePlan) -> Option<Input> {
    let hides =
        profile.style.hides_stock && view.rules().market.hiding && !view.player(profile.seat).hides_stock;
    let role = tactics::role_for_trick(view, profile).unwrap_or(trade_plan.role);
    (view.line(profile.seat).role != role)
        .then_some(Input::Declare(role))
        .or(hides.then_some(Input::HideStock(true)))
}

pub(super) fn next_floor_move(view: View, profile: &BotProfile, trade_plan: &TradePlan) -> Decision {
    let (seat, market, recheck_after) = (profile.seat, view.market(), view.rules().market.step_ticks);
    let negotiator = FloorNegotiator::new(view, profile, trade_plan);
    if let Some(input) = deals::next_deal_input(&negotiator) {
        return Decision::send(input);
    }
    if !market.traders().contains(&seat) {
        return Decision::WAIT_FOR_EVENT;
    }
    if let Some(decision) = tactics::next_paying_move(view, profile) {
        return decision;
    }
    if profile.style.stalling > 0 && negotiator.quote().is_none() {
        return tactics::next_stalling_move(view, seat);
    }
    if market.run.is_some_and(|run| run.seats().any(|party| party == seat)) {
        return Decision::WAIT_FOR_EVENT;
    }
    let (line, floor) = (view.line(seat), view.floor());
    let Some(PriceQuote { price, is_final }) = negotiator.quote() else {
        return if line.target.is_some() {
            Decision::send(Input::StepOff)
        } else {
            confirm_ready(view, seat)
        };
    };
    // The bot offers the units that suit its next step's price, since it trades with whoever it meets on the way.
    let step = floor.scale.step * (price - line.price).0.signum() as i32;
    let next = (line.price + step).max(floor.scale.low);
    let next = if line.role == Role::Seller && !floor.scale.contains(next) { price } else { next };
    let units = (line.traded + trade_plan.units_to_trade_at(view, seat, next)).min(u8::MAX.into());
    match () {
        _ if units <= line.traded => confirm_ready(view, seat),
        _ if line.target != Some(price) || line.most_units != units => {
            Decision::send(Input::Offer { price, units: units as u8 }).then_wait(recheck_after)
        }
        _ if is_final && line.price == price => confirm_ready(view, seat).then_wait(recheck_after),
        _ => Decision::wait(recheck_after),
    }
}
