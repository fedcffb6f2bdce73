//! Moves the expert's bid line on the auction floor. It holds out for a good price while the others are still moving,
//! and goes to its limit when they stop or time is short.

mod facts;
mod ore;
mod staple;
mod trade_plan;

use faracre_rules::{Decision, Floor, Input, Line, Money, Role, Seat, Ticks, View};

use super::profile::BotProfile;
use crate::shared_moves::confirm_ready;
use facts::units_short_of_need;
pub use trade_plan::TradePlan;

pub(super) fn declare_role(view: View, profile: BotProfile, trade_plan: &TradePlan) -> Option<Input> {
    let hides =
        profile.style.hides_stock && view.rules().market.hiding && !view.player(profile.seat).hides_stock;
    let role = (view.line(profile.seat).role != trade_plan.role).then_some(Input::Declare(trade_plan.role));
    role.or(hides.then_some(Input::HideStock(true)))
}

pub(super) fn next_floor_move(view: View, profile: BotProfile, trade_plan: &TradePlan) -> Decision {
    let (seat, market, recheck_after) = (profile.seat, view.market(), view.rules().market.step_ticks);
    if let Some(from) = market.proposer_to(seat) {
        return Decision::send(Input::AnswerDeal {
            from,
            accept: profile.is_kind() || view.rules().are_teammates(from, seat),
        });
    }
    if market.run.is_some_and(|run| run.seats().any(|party| party == seat))
        || !market.traders().contains(&seat)
    {
        return Decision::WAIT_FOR_EVENT;
    }
    let (line, floor) = (view.line(seat), view.floor());
    let lines = view.lines();
    let negotiator = FloorNegotiator { view, profile, trade_plan, floor, lines };
    let quote = match line.role {
        Role::Seller if trade_plan.role == Role::Seller => negotiator.selling_quote(),
        Role::Buyer if trade_plan.role == Role::Buyer => negotiator.buying_quote(),
        _ => None,
    };
    let Some(PriceQuote { price, is_final }) = quote else {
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

struct PriceQuote {
    price: Money,
    /// The bot will go no further than this price unless somebody else moves.
    is_final: bool,
}

struct FloorNegotiator<'a> {
    view: View<'a>,
    profile: BotProfile,
    trade_plan: &'a TradePlan,
    floor: &'a Floor,
    lines: &'a [Line],
}

impl FloorNegotiator<'_> {
    fn rivals_in_role(&self, role: Role) -> impl Iterator<Item = Seat> {
        let traders = self.view.market().traders().iter().copied();
        traders.filter(move |&seat| seat != self.profile.seat && self.lines[seat].role == role)
    }

    /// Returns how many units the other sellers have to spare, and how many the other buyers lack.
    fn rivals_supply_and_demand(&self) -> (i32, i32) {
        let (view, market) = (self.view, self.view.market());
        let spare = |seat| (view.player(seat).stock[market.good] - market.statuses[seat].need).max(0);
        (
            self.rivals_in_role(Role::Seller).map(spare).sum(),
            self.rivals_in_role(Role::Buyer).map(|seat| units_short_of_need(view, seat)).sum(),
        )
    }

    fn store_stock_for_sale(&self) -> i32 {
        let (market, store) = (self.view.market(), self.view.store());
        if market.store_sells(store) { store.stock[market.good] } else { 0 }
    }

    /// Returns whether the bot must head for this price now, because time is short or the others have stopped moving.
    fn must_concede_now(&self, price: Money) -> bool {
        let (view, clock, scale) = (self.view, self.floor.clock, self.floor.scale);
        let (rules, line) = (view.rules(), &self.lines[self.profile.seat]);
        let steps = ((price - line.price) / scale.step).abs().min(scale.steps + scale.buyers_below);
        let are_done = view
            .market()
            .traders()
            .iter()
            .all(|&seat| seat == self.profile.seat || view.player(seat).is_ready);
        let patience = if are_done { rules.market.step_ticks * 2 } else { rules.time.still_after / 2 };
        line.target == Some(price)
            || clock.still_for >= patience
            || clock.time_left() <= rules.market.step_ticks * steps + Ticks::SECOND * 2
    }

    fn selling_quote(&self) -> Option<PriceQuote> {
        let (view, seat, scale) = (self.view, self.profile.seat, self.floor.scale);
        let (market, (offers, wants)) = (view.market(), self.rivals_supply_and_demand());
        let is_keen =
            |&buyer: &Seat| units_short_of_need(view, buyer) > 0 || self.lines[buyer].target.is_some();
        let buyer =
            self.rivals_in_role(Role::Buyer).filter(is_keen).max_by_key(|&buyer| self.lines[buyer].price);
        let mut least = self.trade_plan.limit_price(view, seat).max(scale.low);
        if let Some(buyer) =
            buyer.filter(|_| wants > offers + self.store_stock_for_sale() && !market.good.is_mineral())
        {
            let scarcity_price = self.trade_plan.scarcity_price[buyer]
                .min(view.player(buyer).cash / units_short_of_need(view, buyer).max(1));
            let is_past_hope = view.player(buyer).is_ready && market.store_buys(self.floor);
            if !is_past_hope {
                least = least.max(scale.low + (scarcity_price - scale.low).rounded_down_to(scale.step));
            }
        }
        let has_a_market = buyer.is_some() || (least == scale.low && market.store_buys(self.floor));
        if !has_a_market || self.trade_plan.units_to_trade_at(view, seat, least) == 0 {
            return None;
        }
        if buyer.is_none() || market.good.is_mineral() || self.must_concede_now(least) {
            return Some(PriceQuote { price: least, is_final: true });
        }
        let rival = self
            .rivals_in_role(Role::Seller)
            .map(|rival| self.lines[rival].price)
            .filter(|&ask| scale.contains(ask))
            .min();
        let price = match rival {
            _ if self.profile.is_kind() => view.store().prices[market.good],
            Some(ask) if offers + self.store_stock_for_sale() >= wants => ask - scale.step,
            _ if market.may_lift(view.rules(), view.store()) => scale.top() + scale.step * 2,
            _ => scale.top(),
        };
        Some(PriceQuote { price: price.max(least), is_final: false })
    }

    fn buying_quote(&self) -> Option<PriceQuote> {
        let (view, seat, scale) = (self.view, self.profile.seat, self.floor.scale);
        let market = view.market();
        let may_lift = market.may_lift(view.rules(), view.store()) && !market.good.is_mineral();
        let limit = self.trade_plan.limit_price(view, seat);
        let most = if may_lift { limit } else { limit.min(scale.top()) };
        if most < scale.low {
            return None;
        }
        let ((offers, wants), store_stock) = (self.rivals_supply_and_demand(), self.store_stock_for_sale());
        let shops = store_stock > 0 && most == scale.top();
        if offers == 0 && !shops {
            return None;
        }
        let is_scarce = offers < wants + self.trade_plan.units_to_trade_at(view, seat, most.min(scale.top()));
        let is_bidding = |&rival: &Seat| self.lines[rival].is_firm(scale);
        let rival =
            self.rivals_in_role(Role::Buyer).filter(is_bidding).map(|rival| self.lines[rival].price).max();
        let bid_to_lead =
            rival.filter(|_| is_scarce || market.good.is_mineral()).map_or(scale.low, |bid| bid + scale.step);
        // With no rival bidding, the bot lifts the scale only halfway to its limit. Otherwise a seller would only have
        // to wait.
        let top = self.trade_plan.store_scale.top();
        let alone = most.min(top + ((most - top) / 2).rounded_down_to(scale.step)).max(bid_to_lead).min(most);
        Some(match () {
            _ if market.good.is_mineral() && offers > 0 && !(shops && self.must_concede_now(most)) => {
                PriceQuote { price: bid_to_lead.min(most), is_final: !shops }
            }
            _ if (shops && is_scarce) || self.must_concede_now(alone) => {
                PriceQuote { price: alone, is_final: true }
            }
            _ => PriceQuote { price: bid_to_lead.max(self.lines[seat].price).min(most), is_final: false },
        })
    }
}
