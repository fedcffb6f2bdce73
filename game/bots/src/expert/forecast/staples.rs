//! Forecasts the colony's Food or Energy, and what a surplus will earn or a shortage cost.

use faracre_rules::economy::{
    Balance, demand_adjusted_price, food_need, market_scale, next_round_need, stock_status,
};
use faracre_rules::{Good, Money, PerSeat, Seat};

use super::ColonyModel;
use crate::expert::arithmetic::percent_of;
use crate::reputation::{is_known_hoarder, share_of_surplus_offered};

#[derive(Clone, Copy)]
pub struct StapleForecast<'a> {
    colony: &'a ColonyModel<'a>,
    good: Good,
    pub store_stock: i32,
    price: Money,
    /// This is the chance, as a percentage, that there will be nothing to buy.
    empty_store_chance: i64,
    /// Each player will have this much left after the next use and spoilage.
    pub carried: PerSeat<i32>,
}

/// What one of the coming markets holds, whatever the bot makes.
struct ComingMarket {
    /// The market comes this many rounds after the next production.
    later: i32,
    /// The rivals have this many units to spare.
    offers: i32,
    /// The rivals lack this many units.
    wants: i32,
    demand: i32,
    /// The bot has this many units to spare besides its surplus.
    own_extra: i32,
}

impl<'a> StapleForecast<'a> {
    pub fn new(colony: &'a ColonyModel<'a>, good: Good) -> Self {
        let carried = colony.view.per_seat(|seat| {
            let stock = colony.view.player(seat).stock[good];
            let status = stock_status(colony.rules, colony.round, good, stock, &colony.estates[seat]);
            status.before - status.used - status.spoiled
        });
        let style = &colony.profile.style;
        let has_hoarder = colony.rivals().any(|seat| is_known_hoarder(colony.view, seat, good));
        let usual_chance = if good == Good::Food { style.no_food_chance } else { style.no_energy_chance };
        Self {
            colony,
            good,
            empty_store_chance: (usual_chance + style.hoarder_alarm * i64::from(has_hoarder)).min(100),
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
    pub fn expected_income(self, surplus: i32, rounds: i32) -> Money {
        self.income_function(rounds)(surplus)
    }

    /// Returns [`Self::expected_income`] as a function of the surplus. What doesn't depend on that is worked out once.
    pub fn income_function(self, rounds: i32) -> impl Fn(i32) -> Money + use<'a> {
        let markets: Vec<_> = (0..rounds).map(|later| self.coming_market(later)).collect();
        move |surplus| {
            let mut store = (self.store_stock, self.price);
            markets.iter().map(|market| self.simulate_market(market, surplus, &mut store)).sum()
        }
    }

    fn coming_market(&self, later: i32) -> ComingMarket {
        let (colony, rules, good) = (self.colony, self.colony.rules, self.good);
        let (extra_need, demand) = match good {
            Good::Food => {
                let [first, this] = [0, later].map(|later| food_need(rules, colony.round + later + 1));
                (this - first, colony.seat_count() * this)
            }
            _ => (0, colony.estates.iter().map(|estate| next_round_need(rules, 0, good, estate)).sum()),
        };
        let extra = |seat: Seat| if later == 0 { self.carried[seat] } else { 0 } - extra_need;
        let (style, mut offered_hundredths, mut wants) = (&colony.profile.style, 0, 0);
        for seat in colony.rivals() {
            match self.surplus_per_round(seat) + extra(seat) {
                spare @ 1.. => {
                    offered_hundredths += spare
                        * share_of_surplus_offered(colony.view, seat, style.surplus_trust, style.distrust)
                            as i32
                }
                spare => wants -= spare,
            }
        }
        let offers = (offered_hundredths + 50) / 100;
        ComingMarket { later, offers, wants, demand, own_extra: extra(colony.profile.seat) }
    }

    /// Returns the bot's takings in one market, and moves the store's stock and price on to the next.
    fn simulate_market(
        &self,
        market: &ComingMarket,
        surplus: i32,
        (store_stock, store_price): &mut (i32, Money),
    ) -> Money {
        let (colony, rules, good, me) = (self.colony, self.colony.rules, self.good, self.colony.profile.seat);
        let &ComingMarket { later, offers, wants, demand, own_extra } = market;
        let (own_spare, pool) = (surplus + own_extra, *store_stock + offers);
        let left = pool - wants + own_spare;

        let [least, most] =
            if good == Good::Food { rules.prices.food_range } else { rules.prices.energy_range };
        let balance = Balance { supply: (demand + left).max(0), demand };
        let price = demand_adjusted_price(rules, good, *store_price, balance).max(least).min(most);
        if colony.round + later >= rules.rounds {
            *store_price = price;
            return price * own_spare;
        }
        let scale = market_scale(rules, good, price);
        // Once the store is empty, buyers lift the scale.
        let lifted = scale.top() + scale.step * (i32::from(rules.market.lifting) * scale.steps);
        *store_stock = left.clamp(0, rules.goods.most);
        *store_price = if left < 0 { lifted } else { price };
        if own_spare >= 0 {
            let (dear, wanted) = (own_spare.min(wants - pool).max(0), own_spare.min(wants - offers).max(0));
            let takings = if left < 0 { lifted } else { scale.top() } * dear
                + price * (wanted - dear)
                + scale.low * (own_spare - wanted);
            return percent_of(takings, colony.income_bias(good));
        }
        let shortage_cost = |missing| colony.shortage_cost(me, good, later + 1, missing);
        let got = (-own_spare).min(pool * -own_spare / (wants - own_spare));
        let still_missing = if got == -own_spare { Money::ZERO } else { shortage_cost(-own_spare - got) };
        let (buying, going_without) =
            (if left < 0 { lifted } else { scale.top() } * got + still_missing, shortage_cost(-own_spare));
        -(percent_of(buying, 100 - self.empty_store_chance)
            + percent_of(going_without, self.empty_store_chance))
        .min(going_without)
    }
}
