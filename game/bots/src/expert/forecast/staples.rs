//! Forecasts the colony's Food or Energy, and what a surplus will earn or a shortage cost.

use faracre_rules::economy::{
    Balance, demand_adjusted_price, food_need, market_scale, next_round_need, stock_status,
};
use faracre_rules::{Good, Money, PerSeat, Seat};

use super::ColonyModel;
use crate::expert::arithmetic::percent_of;

/// This is the assumed chance that a fire, or a rival who buys up the store, leaves nothing to buy.
const EMPTY_STORE_CHANCE_PERCENT: i64 = 9;

#[derive(Clone, Copy)]
pub struct StapleForecast<'a> {
    colony: &'a ColonyModel<'a>,
    good: Good,
    pub store_stock: i32,
    price: Money,
    /// Each player will have this much left after the next use and spoilage.
    pub carried: PerSeat<i32>,
}

impl<'a> StapleForecast<'a> {
    pub fn new(colony: &'a ColonyModel<'a>, good: Good) -> Self {
        let carried = colony.view.per_seat(|seat| {
            let stock = colony.view.player(seat).stock[good];
            let status = stock_status(colony.rules, colony.round, good, stock, &colony.estates[seat]);
            status.before - status.used - status.spoiled
        });
        Self {
            colony,
            good,
            store_stock: colony.store.stock[good],
            price: colony.store.prices[good],
            carried,
        }
    }

    /// Returns what a player makes in a round beyond the next round's need. A shortage is negative.
    pub fn surplus_per_round(&self, seat: Seat) -> i32 {
        let (colony, estate) = (self.colony, &self.colony.estates[seat]);
        estate.output[self.good] - next_round_need(colony.rules, colony.round, self.good, estate)
    }

    /// Estimates what the bot earns or pays over `rounds` rounds with this surplus in each.
    pub fn expected_income(mut self, surplus: i32, rounds: i32) -> Money {
        let (colony, good, me) = (self.colony, self.good, self.colony.profile.seat);
        let surpluses =
            colony.view.per_seat(|seat| if seat == me { surplus } else { self.surplus_per_round(seat) });
        let mut income = Money::ZERO;
        for later in 0..rounds {
            let mut spare =
                colony.view.per_seat(|seat| surpluses[seat] + std::mem::take(&mut self.carried[seat]));
            let demand = match good {
                Good::Food => {
                    let [first, this] =
                        [0, later].map(|later| food_need(colony.rules, colony.round + later + 1));
                    spare.iter_mut().for_each(|spare| *spare += first - this);
                    colony.seat_count() * this
                }
                _ => colony.estates.iter().map(|estate| next_round_need(colony.rules, 0, good, estate)).sum(),
            };
            income += self.simulate_market(later, spare, demand);
        }
        income
    }

    fn simulate_market(&mut self, later: i32, spare: PerSeat<i32>, demand: i32) -> Money {
        let (colony, rules, good, me) = (self.colony, self.colony.rules, self.good, self.colony.profile.seat);
        let offers: i32 = colony.rivals().map(|seat| spare[seat].max(0)).sum();
        let wants: i32 = colony.rivals().map(|seat| (-spare[seat]).max(0)).sum();
        let (own_spare, pool) = (spare[me], self.store_stock + offers);
        let left = pool - wants + own_spare;

        let [least, most] =
            if good == Good::Food { rules.prices.food_range } else { rules.prices.energy_range };
        let balance = Balance { supply: (demand + left).max(0), demand };
        self.price = demand_adjusted_price(rules, good, self.price, balance).max(least).min(most);
        if colony.round + later >= rules.rounds {
            return self.price * own_spare;
        }
        let (price, scale) = (self.price, market_scale(rules, good, self.price));
        // Once the store is empty, buyers lift the scale.
        let lifted = scale.top() + scale.step * (i32::from(rules.market.lifting) * scale.steps);
        self.store_stock = left.clamp(0, rules.goods.most);
        self.price = if left < 0 { lifted } else { price };
        if own_spare >= 0 {
            let (dear, wanted) = (own_spare.min(wants - pool).max(0), own_spare.min(wants - offers).max(0));
            let takings = if left < 0 { lifted } else { scale.top() } * dear
                + price * (wanted - dear)
                + scale.low * (own_spare - wanted);
            return percent_of(takings, colony.profile.style.income_bias[good]);
        }
        let shortage_cost = |missing| colony.shortage_cost(me, good, later + 1, missing);
        let got = (-own_spare).min(pool * -own_spare / (wants - own_spare));
        let buying = if left < 0 { lifted } else { scale.top() } * got + shortage_cost(-own_spare - got);

        -(percent_of(buying, 100 - EMPTY_STORE_CHANCE_PERCENT)
            + percent_of(shortage_cost(-own_spare), EMPTY_STORE_CHANCE_PERCENT))
        .min(shortage_cost(-own_spare))
    }
}
