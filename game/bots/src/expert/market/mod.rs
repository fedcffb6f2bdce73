//! How the expert walks the auction floor. It holds out for a good price while the others are still moving, and
//! goes to its limit when they stop or time is short.

mod ore;
mod staple;
mod wish;

use faracre_rules::{Deal, Decision, Floor, Input, Line, Money, PerSeat, Role, Seat, Ticks, View};

use super::Mind;
use crate::habits::be_done;
pub use wish::Wish;

/// What a player lacks of next round's need.
fn shortfall(view: View, seat: Seat) -> i32 {
    (view.market().statuses[seat].need - view.player(seat).stock[view.market().good]).max(0)
}

pub(super) fn declare(view: View, mind: Mind, wish: &Wish) -> Option<Input> {
    let hides = mind.temper.hides_stock && view.rules().market.hiding && !view.player(mind.seat).hides_stock;
    let role = (view.line(mind.seat).role != wish.role).then_some(Input::Declare(wish.role));
    role.or(hides.then_some(Input::HideStock(true)))
}

pub(super) fn trade(view: View, mind: Mind, wish: &Wish) -> Decision {
    let (seat, market, watch) = (mind.seat, view.market(), view.rules().market.step_ticks);
    if let Some(from) = Seat::ALL.into_iter().find(|&from| market.deals[from] == Deal::Proposed(seat)) {
        return Decision::send(Input::AnswerDeal { from, accept: mind.is_kind() });
    }
    if market.run.is_some_and(|run| run.seats().any(|party| party == seat))
        || !market.traders().contains(&seat)
    {
        return Decision::REST;
    }
    let (line, floor) = (view.line(seat), view.floor());
    let lines = PerSeat::from_fn(|seat| view.line(seat));
    let haggler = Haggler { view, mind, wish, floor, lines };
    let stand = match line.role {
        Role::Seller if wish.role == Role::Seller => haggler.ask(),
        Role::Buyer if wish.role == Role::Buyer => haggler.bid(),
        _ => None,
    };
    let Some(Stand { price, is_last }) = stand else {
        return if line.target.is_some() { Decision::send(Input::StepOff) } else { be_done(view, seat) };
    };
    // The units are those for its next step, since it trades with whoever it meets on the way.
    let step = floor.scale.step * (price - line.price).0.signum() as i32;
    let next = (line.price + step).max(floor.scale.low);
    let next = if line.role == Role::Seller && !floor.scale.holds(next) { price } else { next };
    let units = (line.traded + wish.units(view, seat, next)).min(u8::MAX.into());
    match () {
        _ if units <= line.traded => be_done(view, seat),
        _ if line.target != Some(price) || line.most_units != units => {
            Decision::send(Input::Offer { price, units: units as u8 }).then_wait(watch)
        }
        _ if is_last && line.price == price => be_done(view, seat).then_wait(watch),
        _ => Decision::wait(watch),
    }
}

struct Stand {
    price: Money,
    /// It will go no further unless somebody else moves.
    is_last: bool,
}

struct Haggler<'a> {
    view: View<'a>,
    mind: Mind,
    wish: &'a Wish,
    floor: &'a Floor,
    lines: PerSeat<&'a Line>,
}

impl Haggler<'_> {
    fn others(&self, role: Role) -> impl Iterator<Item = Seat> {
        let traders = self.view.market().traders().iter().copied();
        traders.filter(move |&seat| seat != self.mind.seat && self.lines[seat].role == role)
    }

    /// What the other sellers have to spare, and what the other buyers lack.
    fn offers_and_wants(&self) -> (i32, i32) {
        let (view, market) = (self.view, self.view.market());
        let spare = |seat| (view.player(seat).stock[market.good] - market.statuses[seat].need).max(0);
        (
            self.others(Role::Seller).map(spare).sum(),
            self.others(Role::Buyer).map(|seat| shortfall(view, seat)).sum(),
        )
    }

    fn shelf(&self) -> i32 {
        let (market, store) = (self.view.market(), self.view.store());
        if market.store_sells(store) { store.stock[market.good] } else { 0 }
    }

    /// Whether it must set off now for a price, or has nobody left to wait for.
    fn is_closing(&self, price: Money) -> bool {
        let (view, clock, scale) = (self.view, self.floor.clock, self.floor.scale);
        let (rules, line) = (view.rules(), self.lines[self.mind.seat]);
        let steps = ((price - line.price) / scale.step).abs().min(scale.steps + scale.buyers_below);
        let are_done =
            view.market().traders().iter().all(|&seat| seat == self.mind.seat || view.player(seat).is_ready);
        let patience = if are_done { rules.market.step_ticks * 2 } else { rules.time.still_after / 2 };
        line.target == Some(price)
            || clock.still >= patience
            || clock.time_left() <= rules.market.step_ticks * steps + Ticks::SECOND * 2
    }

    fn ask(&self) -> Option<Stand> {
        let (view, seat, scale) = (self.view, self.mind.seat, self.floor.scale);
        let (market, (offers, wants)) = (view.market(), self.offers_and_wants());
        let is_keen = |&buyer: &Seat| shortfall(view, buyer) > 0 || self.lines[buyer].target.is_some();
        let buyer = self.others(Role::Buyer).filter(is_keen).max_by_key(|&buyer| self.lines[buyer].price);
        let mut least = self.wish.limit(view, seat).max(scale.low);
        if let Some(buyer) = buyer.filter(|_| wants > offers + self.shelf() && !market.good.is_mineral()) {
            let ransom = self.wish.ransom[buyer].min(view.player(buyer).cash / shortfall(view, buyer).max(1));
            let is_past_hope = view.player(buyer).is_ready && market.store_buys(self.floor);
            if !is_past_hope {
                least = least.max(scale.low + (ransom - scale.low).rounded_down_to(scale.step));
            }
        }
        let has_a_market = buyer.is_some() || (least == scale.low && market.store_buys(self.floor));
        if !has_a_market || self.wish.units(view, seat, least) == 0 {
            return None;
        }
        if buyer.is_none() || market.good.is_mineral() || self.is_closing(least) {
            return Some(Stand { price: least, is_last: true });
        }
        let rival = self
            .others(Role::Seller)
            .map(|rival| self.lines[rival].price)
            .filter(|&ask| scale.holds(ask))
            .min();
        let price = match rival {
            _ if self.mind.is_kind() => view.store().prices[market.good],
            Some(ask) if offers + self.shelf() >= wants => ask - scale.step,
            _ if market.may_lift(view.rules(), view.store()) => scale.top() + scale.step * 2,
            _ => scale.top(),
        };
        Some(Stand { price: price.max(least), is_last: false })
    }

    fn bid(&self) -> Option<Stand> {
        let (view, seat, scale) = (self.view, self.mind.seat, self.floor.scale);
        let (market, (offers, wants), shelf) = (view.market(), self.offers_and_wants(), self.shelf());
        let may_lift = market.may_lift(view.rules(), view.store()) && !market.good.is_mineral();
        let limit = self.wish.limit(view, seat);
        let most = if may_lift { limit } else { limit.min(scale.top()) };
        let shops = shelf > 0 && most == scale.top();
        if most < scale.low || (offers == 0 && !shops) {
            return None;
        }
        let is_scarce = offers < wants + self.wish.units(view, seat, most.min(scale.top()));
        let is_bidding = |&rival: &Seat| self.lines[rival].is_firm(scale);
        let rival = self.others(Role::Buyer).filter(is_bidding).map(|rival| self.lines[rival].price).max();
        let to_lead =
            rival.filter(|_| is_scarce || market.good.is_mineral()).map_or(scale.low, |bid| bid + scale.step);
        // On its own it lifts the scale only halfway to its limit, or a seller need only wait.
        let top = wish::scale(view).top();
        let alone = most.min(top + ((most - top) / 2).rounded_down_to(scale.step)).max(to_lead).min(most);
        Some(match () {
            _ if market.good.is_mineral() && offers > 0 && !(shops && self.is_closing(most)) => {
                Stand { price: to_lead.min(most), is_last: !shops }
            }
            _ if (shops && is_scarce) || self.is_closing(alone) => Stand { price: alone, is_last: true },
            _ => Stand { price: to_lead.max(self.lines[seat].price).min(most), is_last: false },
        })
    }
}
