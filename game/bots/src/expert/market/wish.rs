//! What the expert wants from a market: a worth for each unit that it might hold when the market closes.

use faracre_rules::economy::market_scale;
use faracre_rules::{Good, Money, PerSeat, Phase, Role, Scale, Seat, View};

use super::{ore, staple};
use crate::Hint;
use crate::expert::Mind;
use crate::expert::forecast::Colony;
use crate::expert::stakes::Stakes;

pub struct Wish {
    pub role: Role,
    /// The first unit's worth, the second's and so on, never rising. Any more are worthless.
    worths: Vec<Money>,
    /// The cash that it won't spend.
    reserve: Money,
    /// The least at which it will help each rival out of a shortage that nobody else can mend.
    pub ransom: PerSeat<Money>,
}

impl Wish {
    pub(in crate::expert) fn new(view: View, mind: Mind) -> Self {
        let (colony, good) = (Colony::new(view, mind), view.market().good);
        let nothing =
            Self { role: Role::Buyer, worths: vec![], reserve: Money::ZERO, ransom: PerSeat::default() };
        // The last round's goods are scored at the store's price, so there is nothing to gain.
        if colony.rounds_left() == 0 {
            return nothing;
        }
        let (stakes, stock) = (Stakes::new(&colony), view.player(mind.seat).stock[good]);
        let mut wish = match good {
            Good::Food | Good::Energy => {
                let (worths, ransom) = staple::worths(&colony, &stakes, good);
                Self { worths, ransom, reserve: staple::reserve(&colony, good), ..nothing }
            }
            _ => Self {
                worths: ore::worths(&colony, &stakes, good),
                reserve: ore::reserve(&colony),
                ..nothing
            },
        };
        for unit in 1..wish.worths.len() {
            wish.worths[unit] = wish.worths[unit].min(wish.worths[unit - 1]);
        }
        let scale = scale(view);
        let is_wanted = !good.is_mineral() && colony.rivals().any(|seat| super::shortfall(view, seat) > 0);
        let hoped_for = if is_wanted { scale.top() } else { scale.low };
        let is_buying = view.store().stock[good] > 0 && wish.worth(stock + 1) > scale.top();
        let has_spare = stock > view.market().statuses[mind.seat].need || view.rules().market.sell_below_need;
        if stock > 0 && has_spare && !is_buying && wish.worth(stock) < hoped_for {
            wish.role = Role::Seller;
        }
        if matches!(view.phase(), Phase::Trading(_)) {
            wish.role = view.line(mind.seat).role;
        }
        wish
    }

    /// Of the nth unit, counting from 1.
    pub fn worth(&self, unit: i32) -> Money {
        self.worths.get((unit - 1) as usize).copied().unwrap_or_default()
    }

    /// The best price at which it would trade one more unit: the highest for a buyer, the lowest for a seller.
    pub fn limit(&self, view: View, seat: Seat) -> Money {
        let (player, scale) = (view.player(seat), scale(view));
        let stock = player.stock[view.market().good];
        let on_scale = |price: Money| scale.low + (price - scale.low).rounded_down_to(scale.step);
        match self.role {
            Role::Seller => on_scale(self.worth(stock)).max(scale.low - scale.step) + scale.step,
            _ => on_scale((self.worth(stock + 1) - Money(1)).min(player.cash - self.reserve)),
        }
    }

    /// How many more it would trade at a price.
    pub fn units(&self, view: View, seat: Seat, price: Money) -> i32 {
        let (player, market) = (view.player(seat), view.market());
        let stock = player.stock[market.good];
        match self.role {
            Role::Seller => {
                let kept = self.worths.partition_point(|&worth| worth >= price) as i32;
                (stock - kept).min(market.saleable(view.rules(), seat, stock))
            }
            _ => {
                let wanted =
                    (self.worths.partition_point(|&worth| worth > price) as i32).min(view.rules().goods.most);
                (wanted - stock).min((player.cash - self.reserve) / price.max(Money(1)))
            }
        }
        .max(0)
    }

    pub fn hint(&self, view: View, seat: Seat) -> Hint {
        let (good, scale, limit) = (view.market().good, scale(view), self.limit(view, seat));
        let (player, store_sells) = (view.player(seat), view.market().store_sells(view.store()));
        let has_sellers =
            Seat::ALL.iter().any(|&other| other != seat && view.line(other).role == Role::Seller);
        let is_on_offer = limit >= scale.low && (has_sellers || (store_sells && limit >= scale.top()));
        let price = if self.role == Role::Buyer { limit.min(scale.top()) } else { limit };
        match (self.role, self.units(view, seat, price)) {
            (Role::Seller, units @ 1..) => Hint::Sell { good, units, least: price },
            (Role::Buyer, units @ 1..) if is_on_offer && store_sells => {
                Hint::Buy { good, units, most: price }
            }
            (Role::Buyer, units @ 1..) if is_on_offer => {
                let last = self.worth(player.stock[good] + units) - Money(1);
                Hint::Buy { good, units, most: last.min((player.cash - self.reserve) / units) }
            }
            _ => Hint::SitOut,
        }
    }
}

/// The store's two lines, before any lifting.
pub fn scale(view: View) -> Scale {
    market_scale(view.rules(), view.market().good, view.store().prices[view.market().good])
}
