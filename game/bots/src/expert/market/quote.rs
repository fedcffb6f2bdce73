//! Chooses the price that the expert's line heads for. It holds out for a good price while the others are still moving,
//! and gives ground when they stop or time is short.

use faracre_rules::{Floor, Line, Money, Role, Seat, Ticks, View};

use super::TradePlan;
use super::facts::units_short_of_need;
use crate::expert::profile::BotProfile;
use crate::reputation::is_known_staller;

pub struct PriceQuote {
    pub price: Money,
    /// The bot will go no further than this price unless somebody else moves.
    pub is_final: bool,
}

pub struct FloorNegotiator<'a> {
    pub view: View<'a>,
    pub profile: &'a BotProfile,
    pub trade_plan: &'a TradePlan,
    floor: &'a Floor,
    lines: &'a [Line],
}

impl<'a> FloorNegotiator<'a> {
    pub fn new(view: View<'a>, profile: &'a BotProfile, trade_plan: &'a TradePlan) -> Self {
        Self { view, profile, trade_plan, floor: view.floor(), lines: view.lines() }
    }

    /// Returns `None` if the bot has nothing more to trade, or nobody to trade with.
    pub fn quote(&self) -> Option<PriceQuote> {
        match self.lines[self.profile.seat].role {
            role if role != self.trade_plan.role => None,
            Role::Seller => self.selling_quote(),
            _ => self.buying_quote(),
        }
    }

    pub fn rivals_in_role(&self, role: Role) -> impl Iterator<Item = Seat> {
        let traders = self.view.market().traders().iter().copied();
        traders.filter(move |&seat| seat != self.profile.seat && self.lines[seat].role == role)
    }

    /// Returns how many units the other sellers have to spare, and how many the other buyers lack.
    pub fn rivals_supply_and_demand(&self) -> (i32, i32) {
        let (view, market) = (self.view, self.view.market());
        let spare = |seat| (view.player(seat).stock[market.good] - market.statuses[seat].need).max(0);
        (
            self.rivals_in_role(Role::Seller).map(spare).sum(),
            self.rivals_in_role(Role::Buyer).map(|seat| units_short_of_need(view, seat)).sum(),
        )
    }

    pub fn store_stock_for_sale(&self) -> i32 {
        let (market, store) = (self.view.market(), self.view.store());
        if market.store_sells(store) { store.stock[market.good] } else { 0 }
    }

    /// Returns whether the other buyers lack more than the store and the other sellers have. A private deal doesn't
    /// change that, since the buyer can go back to them afterwards.
    fn is_short_on_open_floor(&self) -> bool {
        let (view, market) = (self.view, self.view.market());
        let lacking = |seat: Seat| {
            let lacking = market.statuses[seat].need - view.player(seat).stock[market.good];
            match self.lines[seat].role {
                Role::Buyer => lacking.max(0),
                Role::Seller => lacking.min(0),
                Role::Out => 0,
            }
        };
        let rivals = view.seats().filter(|&seat| seat != self.profile.seat);
        rivals.map(lacking).sum::<i32>()
            > view.store().stock[market.good] * i32::from(market.store_began_stocked)
    }

    /// Returns whether the bot has no time to lose in reaching this price. A staller can slow its walk to a crawl.
    fn is_time_short(&self, price: Money) -> bool {
        let (view, seat, scale) = (self.view, self.profile.seat, self.floor.scale);
        let steps =
            ((price - self.lines[seat].price) / scale.step).abs().min(scale.steps + scale.buyers_below);
        self.floor.clock.time_left() <= view.rules().market.step_ticks * steps + Ticks::SECOND * 2
            || view.seats().any(|rival| rival != seat && is_known_staller(view, rival))
    }

    fn has_lost_patience(&self, has_conceded: bool) -> bool {
        let (view, seat) = (self.view, self.profile.seat);
        let are_done =
            view.market().traders().iter().all(|&rival| rival == seat || view.player(rival).is_ready);
        self.floor.clock.still_for
            >= if are_done {
                view.rules().market.step_ticks * 2
            } else {
                self.trade_plan.manner.patience * (2 + i32::from(has_conceded)) / 2
            }
    }

    fn must_concede_now(&self, limit: Money) -> bool {
        self.lines[self.profile.seat].target == Some(limit)
            || self.has_lost_patience(false)
            || self.is_time_short(limit)
    }

    /// Returns the next stop on the way from `opening` to `limit`, or `None` while the bot still holds out.
    fn concession(&self, opening: Money, limit: Money) -> Option<PriceQuote> {
        let (line, step) = (&self.lines[self.profile.seat], self.floor.scale.step);
        let first_stop =
            opening + step * ((limit - opening) / step * self.trade_plan.manner.first_concession / 100);
        let has_conceded = (line.price - first_stop).0 * (limit - opening).0.signum() >= 0;
        let price = match () {
            _ if line.target == Some(limit) || self.is_time_short(limit) => limit,
            _ if self.has_lost_patience(has_conceded) => {
                if has_conceded {
                    limit
                } else {
                    first_stop
                }
            }
            _ => line.target.filter(|&target| target == first_stop)?,
        };
        Some(PriceQuote { price, is_final: price == limit })
    }

    fn selling_quote(&self) -> Option<PriceQuote> {
        let (view, seat, scale) = (self.view, self.profile.seat, self.floor.scale);
        let (market, (offers, wants)) = (view.market(), self.rivals_supply_and_demand());
        let is_keen = |&buyer: &Seat| {
            units_short_of_need(view, buyer) > 0 || self.lines[buyer].price > scale.resting_price(Role::Buyer)
        };
        let buyer =
            self.rivals_in_role(Role::Buyer).filter(is_keen).max_by_key(|&buyer| self.lines[buyer].price);
        let mut least = self.trade_plan.limit_price(view, seat).max(scale.low);
        if let Some(buyer) = buyer.filter(|_| !market.good.is_mineral() && self.is_short_on_open_floor()) {
            let scarcity_price = self.trade_plan.scarcity_price[buyer]
                .min(view.player(buyer).cash / units_short_of_need(view, buyer).max(1));
            let is_past_hope = view.player(buyer).is_ready && self.floor.lifts == 0;
            if !is_past_hope {
                least = least.max(scale.low + (scarcity_price - scale.low).rounded_down_to(scale.step));
            }
        }
        let has_a_market = buyer.is_some() || (least == scale.low && market.store_buys(self.floor));
        if !has_a_market || self.trade_plan.units_to_trade_at(view, seat, least) == 0 {
            return None;
        }
        if buyer.is_none() || market.good.is_mineral() {
            return Some(PriceQuote { price: least, is_final: true });
        }
        if let Some(quote) = self.concession(scale.top().max(least), least) {
            return Some(quote);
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
        // In a private deal the store is out of sight, but it will sell again afterwards.
        let has_store_in_reserve = market.store_began_stocked && view.store().stock[market.good] > 0;
        let most = if may_lift && !has_store_in_reserve { limit } else { limit.min(scale.top()) };
        if most < scale.low {
            return None;
        }
        let ((offers, wants), store_stock) = (self.rivals_supply_and_demand(), self.store_stock_for_sale());
        let shops = store_stock > 0 && most == scale.top();
        if offers == 0 && !shops {
            return None;
        }
        let is_scarce = offers < wants + self.trade_plan.units_to_trade_at(view, seat, most.min(scale.top()));
        let is_bidding = |&rival: &Seat| scale.contains(self.lines[rival].price);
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
            _ if shops && is_scarce => PriceQuote { price: alone, is_final: true },
            _ => self
                .concession(scale.low, alone)
                .filter(|quote| quote.price >= bid_to_lead.min(most))
                .unwrap_or(PriceQuote {
                    price: bid_to_lead.max(self.lines[seat].price).min(most),
                    is_final: false,
                }),
        })
    }
}
