//! How the colony's Food or Energy will go, and what a surplus will fetch or a shortage cost.

use faracre_rules::economy::{Balance, food_need, market_scale, need, pressed_price, status};
use faracre_rules::{Good, Money, PerSeat, Seat};

use super::Colony;
use crate::expert::percent;

/// The chance in 100 that a fire, or somebody who buys up the store, leaves nothing to buy.
const RISK: i64 = 9;

#[derive(Clone, Copy)]
pub struct Larder<'a> {
    colony: &'a Colony<'a>,
    good: Good,
    /// The store's stock.
    pub shelf: i32,
    price: Money,
    /// What each player will have left after the next use and spoilage.
    pub carried: PerSeat<i32>,
}

impl<'a> Larder<'a> {
    pub fn new(colony: &'a Colony<'a>, good: Good) -> Self {
        let carried = PerSeat::from_fn(|seat| {
            let stock = colony.view.player(seat).stock[good];
            let status = status(colony.rules, colony.round, good, stock, &colony.estates[seat]);
            status.before - status.used - status.spoiled
        });
        Self { colony, good, shelf: colony.store.stock[good], price: colony.store.prices[good], carried }
    }

    /// What a player makes in a round beyond what the next one needs.
    pub fn flow(&self, seat: Seat) -> i32 {
        let (colony, estate) = (self.colony, &self.colony.estates[seat]);
        estate.output[self.good] - need(colony.rules, colony.round, self.good, estate)
    }

    /// What it earns or pays over so many rounds with this flow.
    pub fn income(mut self, flow: i32, rounds: i32) -> Money {
        let (colony, good, me) = (self.colony, self.good, self.colony.mind.seat);
        let flows = PerSeat::from_fn(|seat| if seat == me { flow } else { self.flow(seat) });
        let mut income = Money::ZERO;
        for later in 0..rounds {
            let mut spare = PerSeat::from_fn(|seat| flows[seat] + std::mem::take(&mut self.carried[seat]));
            let demand = match good {
                Good::Food => {
                    let [first, this] =
                        [0, later].map(|later| food_need(colony.rules, colony.round + later + 1));
                    spare.0.iter_mut().for_each(|spare| *spare += first - this);
                    Seat::COUNT * this
                }
                _ => colony.estates.0.iter().map(|estate| need(colony.rules, 0, good, estate)).sum(),
            };
            income += self.market(later, spare, demand);
        }
        income
    }

    fn market(&mut self, later: i32, spare: PerSeat<i32>, demand: i32) -> Money {
        let (colony, rules, good, me) = (self.colony, self.colony.rules, self.good, self.colony.mind.seat);
        let offers: i32 = colony.rivals().map(|seat| spare[seat].max(0)).sum();
        let wants: i32 = colony.rivals().map(|seat| (-spare[seat]).max(0)).sum();
        let (mine, pool) = (spare[me], self.shelf + offers);
        let left = pool - wants + mine;

        let [least, most] =
            if good == Good::Food { rules.prices.food_range } else { rules.prices.energy_range };
        let balance = Balance { supply: (demand + left).max(0), demand };
        self.price = pressed_price(rules, good, self.price, balance).max(least).min(most);
        if colony.round + later >= rules.rounds {
            return self.price * mine;
        }
        let (price, scale) = (self.price, market_scale(rules, good, self.price));
        // Once the store is empty, buyers lift the scale.
        let lifted = scale.top() + scale.step * (i32::from(rules.market.lifting) * scale.steps);
        self.shelf = left.clamp(0, rules.goods.most);
        self.price = if left < 0 { lifted } else { price };
        if mine >= 0 {
            let (dear, wanted) = (mine.min(wants - pool).max(0), mine.min(wants - offers).max(0));
            let takings = if left < 0 { lifted } else { scale.top() } * dear
                + price * (wanted - dear)
                + scale.low * (mine - wanted);
            return percent(takings, colony.mind.temper.taste[good]);
        }
        let hardship = |missing| colony.hardship(me, good, later + 1, missing);
        let got = (-mine).min(pool * -mine / (wants - mine));
        let buying = if left < 0 { lifted } else { scale.top() } * got + hardship(-mine - got);

        -(percent(buying, 100 - RISK) + percent(hardship(-mine), RISK)).min(hardship(-mine))
    }
}
